import { distance, remove, sortOut } from "../../lib/index.js";
import { chance, pick } from "../dice.js";
import type { Content, Dice, FloorItem, Point, Trap } from "../model/index.js";
import type { Layout } from "./layout.js";
import type { Stage } from "./stages.js";

/** How far from treasure a trap still counts as guarding it. */
const NEAR = 2;
/** How far out of its way the party may have to go to pass a trap. */
const DETOUR = 4;

function trapCount(content: Content, floor: number): number {
  const { base, floorsPerExtra, max } = content.rules.floor.traps;
  return Math.min(max, base + Math.floor(floor / floorsPerExtra));
}

/** Hides a floor's traps on free tiles, some of them by treasure, and none where it would bar the way. A set piece's count among them. */
export function layTraps(
  content: Content,
  stage: Stage,
  layout: Layout,
  { items, free, snares }: { items: readonly FloorItem[]; free: readonly Point[]; snares: readonly Point[] },
  dice: Dice,
): Trap[] {
  const { grid, ground, gates, start } = layout;
  const {
    food,
    traps: { nearTreasure },
  } = content.rules.floor;
  const treasure = items.filter(({ id }) => id !== food.small && id !== food.big);
  const { near: byTreasure, far: elsewhere } = sortOut(sortOut(free, [grid.spot(start)], 1).far, treasure, NEAR);
  const safe = ground.slice();
  for (const gate of gates) safe[gate] = 0;
  const takeFrom = (spots: Point[]): Point | undefined => {
    while (spots.length > 0) {
      const spot = pick(dice, spots);
      remove(spots, spot);
      if (shutIfBypassed(layout, safe, spot)) return spot;
    }
    return undefined;
  };

  const kinds = [...content.traps.values()].filter(({ zones }) => zones?.includes(stage.dungeon.id) ?? true);
  const shown = [...snares];
  const traps: Trap[] = [];
  for (let left = kinds.length > 0 ? trapCount(content, stage.floor) : 0; left > 0; left--) {
    const snare = takeFrom(shown);
    const spot =
      snare ??
      takeFrom(chance(dice, nearTreasure) ? byTreasure : elsewhere) ??
      takeFrom(elsewhere) ??
      takeFrom(byTreasure);
    if (spot) traps.push({ x: spot.x, y: spot.y, kind: pick(dice, kinds).id, state: snare ? "revealed" : "hidden" });
  }
  return traps;
}

/** Takes a tile out of the `safe` ground if its neighbours reach each other nearby without it. */
function shutIfBypassed({ grid, gates }: Layout, safe: Uint8Array, spot: Point): boolean {
  const here = grid.at(spot);
  const around = grid.straightSteps.map((step) => here + step);
  if (around.some((cell) => gates.includes(cell))) return false;
  const sides = around.filter((cell) => safe[cell] === 1);
  safe[here] = 0;
  const isFar = (cell: number): boolean => distance(grid.spot(cell), spot) > DETOUR;
  const { depth } = grid.flood(sides[0] ?? here, safe, isFar, "straight");
  const isBypassed = sides.every((cell) => depth[cell] !== 0);
  if (!isBypassed) safe[here] = 1;
  return isBypassed;
}
