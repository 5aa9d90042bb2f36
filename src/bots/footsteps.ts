import { distance, Grid } from "../lib/index.js";
import { type Command, type Direction, isWalkable, type Point, TILE, type View } from "../core/index.js";

const COMPASS: Direction[][] = [
  ["nw", "n", "ne"],
  ["w", "n", "e"],
  ["sw", "s", "se"],
];

/** The first step over known tiles towards the nearest goal, keeping off traps, gates and, if `earshot` says so, sleepers. */
export function stepTowards(view: View, isGoal: (spot: Point) => boolean, earshot = -1): Command | undefined {
  const { terrain, position } = view;
  if (!position) return undefined;
  const grid = new Grid(terrain[0]?.length ?? 0, terrain.length);
  const open = grid.mask(terrain, isWalkable);
  for (const gate of view.gates) if (!isGoal(gate)) open[grid.at(gate)] = 0;
  for (const trap of view.traps) open[grid.at(trap)] = 0;
  for (const { x, y, mood } of view.packs) {
    for (let row = y - earshot; mood === "asleep" && row <= y + earshot; row++) {
      open.fill(0, Math.max(0, grid.cell(x - earshot, row)), Math.max(0, grid.cell(x + earshot + 1, row)));
    }
  }
  const { depth, found } = grid.flood(grid.at(position), open, (cell) => isGoal(grid.spot(cell)));
  const [first] = found < 0 ? [] : grid.pathTo(found, depth);
  if (first === undefined) return undefined;
  const { x, y } = grid.spot(first);
  const direction = COMPASS[y - position.y + 1]?.[x - position.x + 1];
  return direction && { type: "move", direction };
}

/** The first step of a command that would walk far, for a bot that wants to stop at every tile. */
export function firstStepOf(view: View, command: Command, earshot: number): Command | undefined {
  const at = (goal: Point) => (spot: Point) => distance(goal, spot) === 0;
  const gate = command.type === "gate" ? view.gates.find(({ n }) => n === command.n) : undefined;
  if (gate) return stepTowards(view, at(gate), earshot);
  if (command.type === "travel") return stepTowards(view, at(command));
  if (command.type !== "explore" || view.packs.some(({ inSight, mood }) => inSight && mood !== "asleep"))
    return undefined;
  const isNoGate = (spot: Point): boolean => !view.gates.some(at(spot));
  const isFrontier = ({ x, y }: Point): boolean =>
    [-1, 0, 1].some((dy) => view.terrain[y + dy]?.slice(Math.max(0, x - 1), x + 2).includes(TILE.unknown));
  return (
    stepTowards(view, (spot) => view.items.some(at(spot)), earshot) ??
    stepTowards(view, (spot) => isFrontier(spot) && isNoGate(spot), earshot)
  );
}
