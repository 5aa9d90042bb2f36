import { best, distance, must } from "../../lib/index.js";
import type { ReadonlyGame } from "../game.js";
import type { Pack, Point } from "../model/index.js";
import type { PathQuery } from "./pathfinder.js";
import { floorOf, floorIndexOf } from "./floor-index.js";

/** A way over known tiles, and whether it is still worth following. */
export interface Route {
  cells: readonly number[];
  isStale: () => boolean;
}

/** How close to known packs a route may go: round sleepers' ears, round the packs themselves, or through them. */
type Care = "quiet" | "wary" | "bold";

/** How near to a gate counts as standing before them all. */
const AT_THE_GATES = 2;

const FRESH = (): boolean => false;

/** The way to the nearest known tile that meets the goal. It never crosses a known live trap, nor a gate but as its end. */
function findWay(game: ReadonlyGame, care: Care, goal: PathQuery["goal"]): readonly number[] | undefined {
  const floor = floorOf(game);
  const index = floorIndexOf(game);
  const { grid } = index;
  const end = typeof goal === "number" ? goal : -1;
  const shut: number[] = [];
  for (const { x, y } of floor.gates) if (grid.cell(x, y) !== end) shut.push(grid.cell(x, y));
  let met = -1;
  for (const pack of floor.packs) {
    if (pack.lastSeen === null) continue;
    // A flyer can be met over a pit.
    if (grid.cell(pack.x, pack.y) === end) met = end;
    // Those on patrol or in flight will be elsewhere soon. Turning back from one would forget it, and lead to it again for ever.
    if (care === "bold" || pack.mood === "patrolling" || pack.mood === "fleeing") continue;
    const reach = care === "quiet" && pack.mood === "asleep" ? game.content.rules.packs.wakeRadius : 0;
    for (let y = pack.y - reach; y <= pack.y + reach; y++)
      for (let x = pack.x - reach; x <= pack.x + reach; x++)
        if (grid.holds(x, y) && grid.cell(x, y) !== end) shut.push(grid.cell(x, y));
  }
  for (const { x, y, state } of floor.traps) if (state === "revealed") shut.push(grid.cell(x, y));
  return index.pathfinder.find({ from: grid.at(floor.position), goal, shut, met, learnt: index.learnt });
}

export function routeTo(game: ReadonlyGame, spot: Point): Route | undefined {
  const { grid } = floorIndexOf(game);
  if (!grid.holds(spot.x, spot.y)) return undefined;
  const end = grid.at(spot);
  const way = (care: Care): readonly number[] | undefined => findWay(game, care, end);
  const cells = way("quiet") ?? way("wary") ?? way("bold");
  return cells && { cells, isStale: FRESH };
}

/** `reach` is how far unseen ground may be. */
function routeToNews(game: ReadonlyGame, care: Care, reach = Infinity): Route | undefined {
  const index = floorIndexOf(game);
  const { grid } = index;
  const loot: number[] = [];
  for (const { x, y, seen, left } of floorOf(game).items) if (seen && !left) loot.push(grid.cell(x, y));
  for (const { x, y, seen, event } of floorOf(game).sights) if (seen && event) loot.push(grid.cell(x, y));
  const toLoot = loot.length > 0 ? findWay(game, care, loot) : undefined;
  if (toLoot) return { cells: toLoot, isStale: FRESH };
  const cells = findWay(game, care, "frontier");
  if (!cells || cells.length > reach) return undefined;
  return { cells, isStale: () => index.frontier[cells[cells.length - 1] as number] === 0 };
}

/** A pack in sight that is coming for the party or shooting at it. */
function threatInSight(game: ReadonlyGame): Pack | undefined {
  const { packs, position } = floorOf(game);
  const threats = packs.filter(
    (pack) =>
      pack.inSight &&
      pack.lastSeen !== null &&
      (pack.mood === "hunting" || (pack.mood === "idle" && pack.behaviour === "ranged")),
  );
  return best(threats, (pack) => -distance(pack, position));
}

/**
 * Exploring meets threats, gathers loot, then walks to the unknown, and disturbs sleepers only if no gate can be had without.
 * Once the gates are found it goes only a little out of its way, and ends in front of them.
 */
export function routeOnward(game: ReadonlyGame): Route | undefined {
  const threat = threatInSight(game);
  const toThreat = threat && routeTo(game, threat);
  if (toThreat) return { cells: toThreat.cells, isStale: () => true };
  const gates = floorOf(game).gates.filter(({ seen }) => seen);
  if (gates.length === 0) return routeAnywhereNew(game);
  return routeToNews(game, "quiet", game.content.rules.floor.detour) ?? routeToHall(game, gates);
}

/** Stops short, since which gate to take is a decision. */
function routeToHall(game: ReadonlyGame, gates: readonly Point[]): Route | undefined {
  const { position } = floorOf(game);
  if (gates.some((gate) => distance(gate, position) <= AT_THE_GATES)) return undefined;
  const cells = findWay(game, "quiet", floorIndexOf(game).grid.at(must(gates[gates.length >> 1])))?.slice(0, -1);
  return cells?.length ? { cells, isStale: () => true } : undefined;
}

export function routeAnywhereNew(game: ReadonlyGame): Route | undefined {
  return routeToNews(game, "quiet") ?? routeToNews(game, "wary") ?? routeToNews(game, "bold");
}
