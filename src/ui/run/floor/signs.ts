// Where the names of gates are written on the map. All measures are in tiles.

import { type Point, TILE } from "../../../core/index.js";
import type { Rect } from "../../canvas/index.js";

/** A gate, and the length of its name. */
export interface Sign extends Point {
  width: number;
}

/** How far from its gate, above or below, a sign may stand. The nearest is just past a wall. */
const DISTANCES = [2, 3, 4];

/**
 * Where each sign starts, if its gate is in the window and there is room. Blank map is best, and walls will do;
 * open ground is never hidden. Gates that are close together get their signs on different rows.
 */
export function placeSigns(signs: readonly Sign[], terrain: readonly string[], window: Rect): (Point | undefined)[] {
  const placed: Sign[] = [];
  const isShown = ({ x, y }: Point, width: number): boolean =>
    x >= window.x && x + width <= window.x + window.width && y >= window.y && y < window.y + window.height;
  return signs.map((sign) => {
    const { width } = sign;
    if (!isShown(sign, 1)) return undefined;
    const free = spotsFor(sign, signs).filter(
      (spot) =>
        isShown(spot, width) &&
        placed.every((other) => other.y !== spot.y || other.x > spot.x + width || other.x + other.width < spot.x),
    );
    const over = (...tiles: string[]): Point | undefined =>
      free.find(({ x, y }) =>
        [...(terrain[y]?.slice(Math.max(0, x), Math.max(0, x + width)) ?? "")].every((tile) => tiles.includes(tile)),
      );
    const spot = over(TILE.unknown) ?? over(TILE.unknown, TILE.wall);
    if (spot) placed.push({ ...spot, width });
    return spot;
  });
}

/** The best first: past the wall to either side, then above or below. */
function spotsFor({ x, y, width }: Sign, signs: readonly Sign[]): Point[] {
  const centred = x - (width >> 1);
  // Off centre, a sign must not reach over the next gate, or it could be read as that one's.
  const others = signs.filter((gate) => gate.x !== x && Math.abs(gate.y - y) <= 2);
  const clear = [centred, x, x - width + 1].filter((start) =>
    others.every((gate) => gate.x < start - 1 || gate.x > start + width),
  );
  const around = (start: number, distance: number): Point[] => [
    { x: start, y: y - distance },
    { x: start, y: y + distance },
  ];
  return [
    { x: x + 2, y },
    { x: x - 1 - width, y },
    ...DISTANCES.flatMap((distance) => [...clear, centred].flatMap((start) => around(start, distance))),
    ...around(centred, 1),
  ];
}
