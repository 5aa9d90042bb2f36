// Light is scenery: what the party can see is the rules' affair, and light only says how brightly.

import { isWalkable, type Point, TILE, type View } from "../../../core/index.js";
import { mix32 } from "../../../lib/index.js";

/** Remembered, far off, near the party, and beside a flame. Each band's edge costs bytes at every step, so they are few. */
export type Level = 0 | 1 | 2 | 3;

/** Squares of distances in tiles. */
const REACH = { party: 11, glare: 2, flame: 8 };
/** A stretch of wall has a brazier every so many tiles. */
const BRAZIER_GAP = 7;

export function tileAt({ terrain }: View, { x, y }: Point): string {
  return terrain[y]?.[x] ?? TILE.unknown;
}

/** The same number for a tile whenever it is asked, and another on each stage. */
export function tileDice({ stage }: View, x: number, y: number): number {
  return mix32(stage * 0x10000 + y * 256 + x + 1) >>> 0;
}

/** A wall that is seen from the front, since there is open ground below it. */
export function isFace({ terrain }: View, x: number, y: number): boolean {
  const below = terrain[y + 1]?.[x] ?? TILE.unknown;
  return terrain[y]?.[x] === TILE.wall && (isWalkable(below) || below === TILE.pit);
}

export function isBrazier(view: View, x: number, y: number): boolean {
  return (x + tileDice(view, 0, y)) % BRAZIER_GAP === 0 && isFace(view, x, y);
}

/** The level of each tile in sight, by its place in `view.lit`'s numbering. `fires` burn besides the braziers. */
export function lightOf(view: View, width: number, party: Point, fires: readonly Point[]): Map<number, Level> {
  const spots = view.lit.map((at) => ({ x: at % width, y: Math.floor(at / width), at }));
  const braziers = spots.filter(({ x, y }) => isBrazier(view, x, y));
  const flames = [...braziers, ...fires];
  const levels = new Map<number, Level>();
  for (const { x, y, at } of spots) {
    const from = (source: Point): number => (source.x - x) ** 2 + (source.y - y) ** 2;
    const nearest = flames.reduce((least, flame) => Math.min(least, from(flame)), Infinity);
    levels.set(
      at,
      nearest <= REACH.glare
        ? 3
        : nearest <= REACH.flame || (from(party) <= REACH.party && view.terrain[y]?.[x] !== TILE.wall)
          ? 2
          : 1,
    );
  }
  return levels;
}
