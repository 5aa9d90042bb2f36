import { best, must } from "../../lib/index.js";
import { pick, shuffled } from "../dice.js";
import { type Content, type Dice, MARK, type SetPiece, TILE } from "../model/index.js";
import { cellsOf, centreOf, dig, lay, type Room, shapeRoom, type Site, tileAt } from "./dig.js";
import type { Stage } from "./stages.js";
import { trim } from "./trim.js";

/** A dug floor with its way in and out. */
export interface Layout extends Site {
  start: number;
  gates: number[];
  /** The shortest way from the start to the first gate. */
  route: number[];
  /** The set piece, and what its rows ask to be put where. */
  piece: { id: string; event?: string; centre: number; marks: { cell: number; mark: string }[] } | null;
}

export const GUARD_MARK = "G";
const MARKS: string[] = [MARK.gear, MARK.supply, MARK.food, MARK.gold, MARK.trap, MARK.event, GUARD_MARK];
const MIN_ROOMS = 4;
const MAX_DIGS = 200;
/** After this many, a floor goes without a set piece that none of its rooms can hold. */
const DIGS_FOR_PIECE = 30;
/** A run's first floor is the way in, the set piece and the way out. */
const FIRST_FLOOR = { way: 3, aside: 0 };

export function layOut(
  content: Content,
  stage: Stage,
  gateCount: number,
  piece: SetPiece | undefined,
  dice: Dice,
): Layout {
  for (let digs = 0; digs < MAX_DIGS; digs++) {
    const layout = tryLayout(content, stage, gateCount, digs < DIGS_FOR_PIECE ? piece : undefined, dice);
    if (layout) return layout;
  }
  throw new Error(
    `The "dig" settings of ${stage.dungeon.id} give no floor with ${MIN_ROOMS} rooms and space for its gates`,
  );
}

function tryLayout(
  content: Content,
  { dungeon, number }: Stage,
  gateCount: number,
  wanted: SetPiece | undefined,
  dice: Dice,
): Layout | null {
  const site = dig(content.rules, dungeon, dice);
  const { grid, ground: open } = site;
  if (site.rooms.length < MIN_ROOMS) return null;

  const farthestFrom = (room: Room): Room => {
    const { depth } = grid.flood(grid.at(centreOf(room)), open);
    return must(best(site.rooms, (other) => depth[grid.at(centreOf(other))] ?? 0));
  };
  const entrance = farthestFrom(pick(dice, site.rooms));
  const keep = dungeon.dig.keep && (number === 1 && dungeon.layout === "ladder" ? FIRST_FLOOR : dungeon.dig.keep);
  const hall = keep ? trim(site, entrance, farthestFrom(entrance), keep) : farthestFrom(entrance);
  const gates = alcoves(site, hall, gateCount, dice);
  const others = site.rooms.filter((room) => room !== entrance && room !== hall);
  const home = wanted && others.find((room) => holds(room, wanted));
  if (!gates || (wanted && !home)) return null;

  for (const room of others) if (room !== home) shapeRoom(site, room, dungeon, dice);
  const piece = wanted && home ? stamp(site, home, wanted) : null;
  for (const gate of gates) lay(site, gate, TILE.floor);

  const start = grid.at(centreOf(entrance));
  const straight = grid.flood(start, open, undefined, "straight").depth;
  if (grid.cellsIn(open).some((cell) => straight[cell] === 0)) return null;
  const route = grid.pathTo(must(gates[0]), grid.flood(start, open).depth);
  return { grid, tiles: site.tiles, ground: open, rooms: site.rooms, start, gates, route, piece };
}

/** Gates are niches side by side in one wall, so they are seen together and nobody walks through one on the way elsewhere. */
function alcoves(site: Site, hall: Room, count: number, dice: Dice): number[] | undefined {
  const { grid } = site;
  const inside = new Set(cellsOf(grid, hall));
  const { left, top, right, bottom } = hall;
  const walls = shuffled(dice, [
    { left, right, top: top - 1, bottom: top - 1 },
    { left, right, top: bottom + 1, bottom: bottom + 1 },
    { top, bottom, left: left - 1, right: left - 1 },
    { top, bottom, left: right + 1, right: right + 1 },
  ]).map((wall) => cellsOf(grid, wall));
  const isNiche = (cell: number): boolean => {
    const { x, y } = grid.spot(cell);
    const backed = grid.steps.every((step) => inside.has(cell + step) || tileAt(site, cell + step) === TILE.wall);
    return backed && tileAt(site, cell) === TILE.wall && grid.holds(x - 1, y - 1) && grid.holds(x + 1, y + 1);
  };
  for (const spacing of [2, 1]) {
    for (const wall of walls) {
      const span = (count - 1) * spacing + 1;
      if (span > wall.length) continue;
      const first = (wall.length - span) >> 1;
      const niches = wall.slice(first, first + span).filter((_, index) => index % spacing === 0);
      if (niches.every(isNiche)) return niches;
    }
  }
  return undefined;
}

/** With a free tile all round it. */
function holds(room: Room, piece: SetPiece): boolean {
  return room.right - room.left > widthOf(piece) && room.bottom - room.top > piece.rows.length;
}

function widthOf(piece: SetPiece): number {
  return Math.max(...piece.rows.map((row) => row.length));
}

function stamp(site: Site, room: Room, piece: SetPiece): Layout["piece"] {
  const { grid } = site;
  const left = (room.left + room.right + 1 - widthOf(piece)) >> 1;
  const top = (room.top + room.bottom + 1 - piece.rows.length) >> 1;
  const marks: { cell: number; mark: string }[] = [];
  piece.rows.forEach((row, y) =>
    [...row].forEach((mark, x) => {
      const cell = grid.cell(left + x, top + y);
      if (MARKS.includes(mark)) marks.push({ cell, mark });
      else lay(site, cell, mark);
    }),
  );
  const heart = marks.find(({ mark }) => mark === MARK.event) ?? marks[0];
  return { id: piece.id, event: piece.event, centre: heart?.cell ?? grid.at(centreOf(room)), marks };
}
