// Where each unit stands. The party faces the foes from the left, and each has a plate with its numbers at its own edge.

import { clamp, must, sum } from "../../../lib/index.js";
import type { Size } from "../../app/index.js";
import { SPRITE } from "../../art/index.js";
import type { Rect } from "../../canvas/index.js";

export interface Stander {
  id: string;
  side: "party" | "foes";
  slot: number;
  isBoss: boolean;
}

export interface Place {
  plate: Rect;
  sprite: Rect | null;
}

export interface Formation {
  places: Map<string, Place>;
  /** Rows of spectators, at the top. */
  stands: number;
  /** What the sprites stand on. Null where there is room for plates alone. */
  ground: Rect | null;
  /** A side has one place for a sprite, which goes to whoever matters now. */
  isShared: boolean;
}

/** The rows that a plate needs to tell all that matters at once. */
export const PLATE_ROWS = 3;
const PLATE = { rows: 5, party: { least: 18, most: 32 }, foes: { least: 26, most: 46 }, duel: { least: 22, most: 36 } };
/** The party's share of the columns for plates: a foe's move takes more words. */
const PARTY_SHARE = 0.42;
const LEAST_GAP = 4;
/** The rows of a plate that has given one up to the sprites. */
const LOW_PLATE_ROWS = 2;

/** A unit's size and a boss's. */
type Scale = readonly [unit: Size, boss: Size];

const doubled = ({ width, height }: Size): Size => ({ width: 2 * width, height: 2 * height });
const LINE_ART = { width: 13, height: 5 };
const { small, big, huge } = SPRITE;
const SCALES: Record<"pixels" | "text", readonly Scale[]> = {
  pixels: [
    [doubled(big), doubled(huge)],
    [doubled(big), doubled(big)],
    [big, huge],
    [big, big],
    [small, big],
    [small, small],
  ],
  text: [
    [LINE_ART, LINE_ART],
    [small, small],
  ],
};

/** From the top. The back row stands in the gaps of the front row, so that five sprites need the rows of three. */
export function lineUp<Unit extends { slot: number }>(side: readonly Unit[], front: number): Unit[] {
  const rows = [true, false].map((isFront) =>
    side.filter(({ slot }) => slot < front === isFront).sort((a, b) => a.slot - b.slot),
  );
  return rows
    .flatMap((row) => row.map((unit, index) => ({ unit, height: (index + 0.5) / row.length })))
    .sort((a, b) => a.height - b.height)
    .map(({ unit }) => unit);
}

/** The largest sprites that leave every plate its room, and then the tallest stands. */
export function formationOf(
  units: readonly Stander[],
  front: number,
  field: Size,
  art: keyof typeof SCALES,
): Formation {
  const sideOf = (side: Stander["side"]): Stander[] =>
    lineUp(
      units.filter((unit) => unit.side === side),
      front,
    );
  const sides = [sideOf("party"), sideOf("foes")] as const;
  for (const scale of SCALES[art]) {
    for (const stands of [4, 2, 0]) {
      const room = { x: 0, y: stands, width: field.width, height: field.height - stands };
      const rows = PLATE_ROWS + Number(stands > 0);
      const placed = units.length === 2 ? duel(sides, room, scale, rows) : ranks(sides, front, room, scale, rows);
      if (placed) return { ...placed, stands, isShared: false };
    }
  }
  return spotlight(sides, field, SCALES[art]);
}

type Sides = readonly [party: Stander[], foes: Stander[]];
type Placed = Pick<Formation, "places" | "ground">;

function sizeOf({ isBoss }: Stander, [unit, boss]: Scale): Size {
  return isBoss ? boss : unit;
}

/** On the diagonal: the foe at the top right and the hero at the bottom left, each with its plate towards the middle. */
function duel([party, foes]: Sides, room: Rect, scale: Scale, leastRows: number): Placed | null {
  const [hero, foe] = [must(party[0]), must(foes[0])];
  const [near, far] = [sizeOf(hero, scale), sizeOf(foe, scale)];
  const span = Math.min(room.width, near.width + far.width + PLATE.duel.most);
  const plate = {
    width: Math.min(PLATE.duel.most, span - far.width - 1),
    height: Math.min(PLATE.rows, room.height - far.height, room.height >> 1),
  };
  if (plate.width < PLATE.duel.least || plate.height < leastRows || span < near.width + far.width) return null;
  const height = Math.min(room.height, Math.max(far.height, plate.height) + Math.max(plate.height, near.height - 2));
  const [left, top] = [(room.width - span) >> 1, room.y + ((room.height - height) >> 1)];
  const [right, bottom] = [left + span, top + height];
  const places = new Map<string, Place>([
    [
      foe.id,
      {
        sprite: { x: right - far.width, y: top, ...far },
        plate: { x: right - far.width - plate.width - 1, y: top, ...plate },
      },
    ],
    [
      hero.id,
      {
        sprite: { x: left, y: bottom - near.height, ...near },
        plate: { x: left + near.width + 1, y: bottom - plate.height, ...plate },
      },
    ],
  ]);
  const margin = Math.min(left, 8);
  return { places, ground: { ...room, x: left - margin, width: span + 2 * margin } };
}

/** Everyone in a band of its own, with the front rows face to face. */
function ranks(sides: Sides, front: number, room: Rect, scale: Scale, leastRows: number): Placed | null {
  const columns = sides.map((side) => {
    const widthOf = (isFront: boolean): number =>
      Math.max(0, ...side.filter(({ slot }) => slot < front === isFront).map((unit) => sizeOf(unit, scale).width));
    const [ahead, behind] = [widthOf(true), widthOf(false)];
    return { ahead, behind, width: ahead + behind };
  });
  const bodies = sum(columns, ({ width }) => width);
  const spare = room.width - bodies - LEAST_GAP;
  if (spare < PLATE.party.least + PLATE.foes.least) return null;
  const partyWidth = clamp(Math.floor((spare - 4) * PARTY_SHARE), PLATE.party.least, PLATE.party.most);
  const foesWidth = clamp(spare - 2 - partyWidth, PLATE.foes.least, PLATE.foes.most);
  const slack = spare - partyWidth - foesWidth;
  const gap = LEAST_GAP + Math.min(slack, scale[0].width);
  const air = Math.min(3, (slack + LEAST_GAP - gap) >> 1);
  const left = (room.width - partyWidth - foesWidth - bodies - gap - 2 * air) >> 1;
  const ground = { ...room, x: left + partyWidth, width: bodies + gap + 2 * air };

  const places = new Map<string, Place>();
  for (const [index, side] of sides.entries()) {
    const { ahead, behind, width } = must(columns[index]);
    const tallest = Math.max(...side.map((unit) => sizeOf(unit, scale).height));
    const band = Math.min(room.height / side.length, Math.max(PLATE.rows, tallest) + 1);
    if (band < leastRows || tallest > room.height) return null;
    const top = room.y + (room.height - band * side.length) / 2;
    // The row below the last sprite of the front row, and of the back row.
    const feet = [0, 0];
    let inFront = 0;
    for (const [at, unit] of side.entries()) {
      const size = sizeOf(unit, scale);
      const row = Number(unit.slot >= front);
      const middle = top + band * (at + 0.5);
      const y = Math.max(
        must(feet[row]),
        clamp(Math.round(middle - size.height / 2), room.y, room.y + room.height - size.height),
      );
      feet[row] = y + size.height;
      if (y + size.height > room.y + room.height) return null;
      // Every other one in front steps forward, or they would stand on each other's heads.
      const step = row === 0 && inFront++ % 2 === 1 ? Math.min(size.width >> 1, (gap - 2) >> 1) : 0;
      const depth = step + air + (row === 0 ? width - (ahead + size.width) / 2 : (behind - size.width) / 2);
      const x = index === 0 ? ground.x + depth : ground.x + ground.width - depth - size.width;
      const height = Math.min(PLATE.rows, Math.floor(band));
      const across = index === 0 ? { x: left, width: partyWidth } : { x: ground.x + ground.width, width: foesWidth };
      places.set(unit.id, {
        sprite: { x: Math.floor(x), y, ...size },
        plate: { ...across, y: Math.round(middle - height / 2), height },
      });
    }
  }
  return { places, ground };
}

/** Two columns of plates, and one of each side in whatever rows they leave. */
function spotlight(sides: Sides, field: Size, scales: readonly Scale[]): Formation {
  const sizes = scales.map(([unit]) => unit);
  const most = Math.max(...sides.map((side) => side.length));
  const rows = clamp(Math.floor(field.height / most), 1, PLATE_ROWS);
  const split = Math.round(field.width * PARTY_SHARE);
  const columns = [
    { x: 0, width: split },
    { x: split, width: field.width - split },
  ] as const;
  const [party, foes] = sides;
  const under = (index: 0 | 1, each: number): Rect => {
    const y = sides[index].length * each;
    return { ...columns[index], y, height: field.height - y };
  };
  const stacked = (index: 0 | 1, top: number, height: number, sprite: Rect | null): [string, Place][] =>
    sides[index].map(({ id }, at) => [id, { sprite, plate: { ...columns[index], y: top + at * height, height } }]);
  const pairIn = (room: Size, gap: number): Size | undefined =>
    sizes.find(({ width, height }) => height <= room.height && 2 * width + gap <= room.width);

  // Over the plates, from side to side.
  const size = pairIn({ width: field.width, height: field.height - most * rows }, LEAST_GAP);
  if (size && rows >= LOW_PLATE_ROWS) {
    const each = clamp(Math.floor((field.height - size.height - 2) / most), rows, PLATE_ROWS + 1);
    const above = field.height - each * most;
    const stands = [4, 2].find((height) => height <= above - size.height) ?? 0;
    const ground = { x: 0, y: stands, width: field.width, height: above - stands };
    const [hero, foe] = faceToFace(ground, size);
    const places = new Map([...stacked(0, above, each, hero), ...stacked(1, above, each, foe)]);
    return { places, stands, ground, isShared: true };
  }

  // Under the foes' plates, or else the party's. A hero's plate has less to say than a foe's, so it can spare a row.
  const corners = [
    { partyRows: rows, ground: under(party.length < foes.length ? 0 : 1, rows) },
    { partyRows: LOW_PLATE_ROWS, ground: under(0, LOW_PLATE_ROWS) },
  ];
  for (const { partyRows, ground } of corners) {
    const pair = pairIn(ground, 0);
    if (!pair) continue;
    const [hero, foe] = (ground.x > 0 && diagonal(ground, pair, sizes)) || faceToFace(ground, pair);
    const places = new Map([...stacked(0, 0, partyRows, hero), ...stacked(1, 0, rows, foe)]);
    return { places, stands: 0, ground, isShared: true };
  }
  const places = new Map([...stacked(0, 0, rows, null), ...stacked(1, 0, rows, null)]);
  return { places, stands: 0, ground: null, isShared: true };
}

/** Each in the middle of its half of the ground. */
function faceToFace(ground: Rect, size: Size): [hero: Rect, foe: Rect] {
  const margin = (ground.width - 2 * size.width) >> 2;
  const y = ground.y + ((ground.height - size.height + 1) >> 1);
  return [
    { x: ground.x + margin, y, ...size },
    { x: ground.x + ground.width - margin - size.width, y, ...size },
  ];
}

/** A larger foe over the hero, where the ground is tall enough for that. */
function diagonal(ground: Rect, near: Size, sizes: readonly Size[]): [hero: Rect, foe: Rect] | null {
  const far = sizes.find(({ width, height }) => width <= ground.width && height + near.height <= ground.height);
  if (!far || far === near) return null;
  const y = ground.y + ((ground.height - far.height - near.height) >> 1);
  return [
    { x: ground.x + 1, y: y + far.height, ...near },
    { x: ground.x + ground.width - far.width, y, ...far },
  ];
}
