import { distance, type Goal, must } from "../../lib/index.js";
import type { Scene } from "../game.js";
import type { Pack, Point } from "../model/index.js";
import { floorOf, surveyOf } from "./survey.js";

/** A way over known tiles, and whether it is still worth following. */
export interface Route {
  cells: number[];
  isStale: () => boolean;
}

/** How close to known packs a route may go: round sleepers' ears, round the packs themselves, or through them. */
type Care = "quiet" | "wary" | "bold";

const FRESH = (): boolean => false;

function knownPacks(scene: Scene): Pack[] {
  return floorOf(scene).packs.filter((pack) => pack.lastSeen !== null);
}

/** The way to the nearest known tile that meets the goal. It never crosses a known live trap, nor a gate but as its end. */
function findWay(scene: Scene, care: Care, goal: Goal): number[] | undefined {
  const floor = floorOf(scene);
  const survey = surveyOf(scene);
  const { grid } = survey;
  const open = survey.scratchCopy(survey.knownGround);
  for (const gate of floor.gates) open[grid.at(gate)] = 0;
  for (const pack of care === "bold" ? [] : knownPacks(scene)) {
    // These will be elsewhere soon. Turning back from one would forget it, and lead to it again for ever.
    if (pack.mood === "patrolling" || pack.mood === "fleeing") continue;
    const reach = care === "quiet" && pack.mood === "asleep" ? scene.content.rules.packs.wakeRadius : 0;
    for (let y = pack.y - reach; y <= pack.y + reach; y++) {
      for (let x = pack.x - reach; x <= pack.x + reach; x++) if (grid.holds(x, y)) open[grid.cell(x, y)] = 0;
    }
  }
  // A flyer can be met over a pit.
  if (typeof goal === "number")
    open[goal] = knownPacks(scene).some((pack) => grid.at(pack) === goal) ? 1 : must(survey.knownGround[goal]);
  for (const trap of floor.traps) if (trap.state === "revealed") open[grid.at(trap)] = 0;
  const { depth, found } = grid.flood(grid.at(floor.position), open, goal);
  return found < 0 ? undefined : grid.pathTo(found, depth);
}

export function routeTo(scene: Scene, spot: Point): Route | undefined {
  const { grid } = surveyOf(scene);
  if (!grid.holds(spot.x, spot.y)) return undefined;
  const end = grid.at(spot);
  const way = (care: Care): number[] | undefined => findWay(scene, care, end);
  const cells = way("quiet") ?? way("wary") ?? way("bold");
  return cells && { cells, isStale: FRESH };
}

function routeToNews(scene: Scene, care: Care): Route | undefined {
  const survey = surveyOf(scene);
  const { grid } = survey;
  const loot = floorOf(scene)
    .items.filter((item) => item.seen && !item.left)
    .map((item) => grid.at(item));
  const toLoot = loot.length > 0 ? findWay(scene, care, (cell) => loot.includes(cell)) : undefined;
  if (toLoot) return { cells: toLoot, isStale: FRESH };
  const cells = findWay(scene, care, survey.frontier);
  return cells && { cells, isStale: () => survey.frontier[cells[cells.length - 1] as number] === 0 };
}

/** A pack in sight that is coming for the party or shooting at it. */
function threatInSight(scene: Scene): Pack | undefined {
  const { position } = floorOf(scene);
  const threats = knownPacks(scene).filter(
    (pack) => pack.inSight && (pack.mood === "hunting" || (pack.mood === "idle" && pack.behaviour === "ranged")),
  );
  return threats.sort((a, b) => distance(a, position) - distance(b, position))[0];
}

/** Exploring meets threats, gathers loot, then walks to the unknown. It disturbs sleepers only if no gate can be had without. */
export function routeOnward(scene: Scene): Route | undefined {
  const threat = threatInSight(scene);
  const toThreat = threat && routeTo(scene, threat);
  if (toThreat) return { cells: toThreat.cells, isStale: () => true };
  const quiet = routeToNews(scene, "quiet");
  if (quiet || floorOf(scene).gates.some((gate) => gate.seen)) return quiet;
  return routeAnywhereNew(scene);
}

export function routeAnywhereNew(scene: Scene): Route | undefined {
  return routeToNews(scene, "quiet") ?? routeToNews(scene, "wary") ?? routeToNews(scene, "bold");
}
