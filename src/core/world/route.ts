// A round's branching map. No floor offers a kind of stage twice, so a floor and a kind name a stop, and the run stores nothing of it.

import { must } from "../../lib/index.js";
import { newDice, pick, pickWeighted, shuffled } from "../dice.js";
import {
  type Content,
  type Dice,
  type Dungeon,
  ELITE_DANGERS,
  type EliteDanger,
  type Prize,
  PRIZES,
  type Range,
  type RouteStop,
  type RunState,
  type StageKind,
} from "../model/index.js";
import type { Stage } from "./stages.js";

/** `next` holds lanes of the following step. */
export type Stop = Pick<RouteStop, "floor" | "kind" | "next">;

const MOST_LANES = 3;
/** Bounds the redraws, in case a pack's rules leave no fair way to join two floors. */
const REDRAWS = 40;

/** The round's steps, each a list of stops side by side. */
export function routeOf(content: Content, seed: string, dungeon: Dungeon): Stop[][] {
  if (dungeon.layout === "descent") return descentOf(dungeon);
  const dice = newDice(seed, "gates", dungeon.id);
  const plan = planRound(content, dice);
  const steps: Stop[][] = [];
  for (let floor = 1; floor <= dungeon.floors; floor++) {
    const extras = floor === 1 ? [] : (plan.get(floor) ?? ["elite" as const]);
    const kinds: StageKind[] = floor === dungeon.floors ? ["boss"] : ["battle", ...extras];
    steps.push(
      join(
        steps.at(-1) ?? [],
        kinds.map((kind) => ({ floor, kind, next: [] })),
        floor === dungeon.floors - 1,
        dice,
      ),
    );
  }
  return steps;
}

function descentOf({ floors, camps = [] }: Dungeon): Stop[][] {
  return Array.from({ length: floors }, (_, index) => index + 1).flatMap((floor) => {
    const kinds: StageKind[] = ["battle"];
    if (camps.includes(floor)) kinds.push("camp");
    if (floor === floors) kinds.push("boss");
    return kinds.map((kind) => [{ floor, kind, next: kind === "boss" ? [] : [0] }]);
  });
}

/** What each floor offers besides a Battle. No kind but Elite comes on two floors running, so no way can chain them. */
function planRound(content: Content, dice: Dice): Map<number, StageKind[]> {
  const plan = new Map<number, StageKind[]>();
  const offers = (floor: number): StageKind[] => plan.get(floor) ?? [];
  const offer = (kind: StageKind, [low, high]: Range): void => {
    const floors = Array.from({ length: high - low + 1 }, (_, step) => low + step);
    const clashes = (floor: number): boolean =>
      (kind === "elite" ? [floor] : [floor - 1, floor, floor + 1]).some((near) => offers(near).includes(kind));
    const free = floors.filter((floor) => offers(floor).length < MOST_LANES - 1 && !clashes(floor));
    const bare = free.filter((floor) => !plan.has(floor));
    if (free.length === 0) return;
    const floor = pick(dice, bare.length > 0 ? bare : free);
    plan.set(floor, [...offers(floor), kind]);
  };
  for (const kind of ["rest", "shop", "event", "elite"] as const)
    for (const range of content.rules.gates[kind]) offer(kind, range);
  return plan;
}

/** Puts a step's stops in order and leads the step before to them. No way forces an Elite, or misses the Rest before the boss. */
function join(before: Stop[], stops: Stop[], isLastChoice: boolean, dice: Dice): Stop[] {
  const needsRest = isLastChoice && stops.some(({ kind }) => kind === "rest");
  for (let tries = 0; ; tries++) {
    const lanes = shuffled(dice, stops);
    drawWays(before, lanes.length, dice);
    const isFair = ({ next }: Stop): boolean => {
      const kinds = next.map((lane) => must(lanes[lane]).kind);
      return needsRest ? kinds.includes("rest") : kinds.some((kind) => kind !== "elite");
    };
    if (before.every(isFair) || tries === REDRAWS) return lanes;
  }
}

/** A staircase from the first lanes to the last, so that every stop has a way in and out and no two ways cross. */
function drawWays(before: Stop[], lanes: number, dice: Dice): void {
  for (const stop of before) stop.next = [];
  const moves = [...before.slice(1).map(() => "from"), ...Array<string>(lanes - 1).fill("to")];
  let [from, to] = [0, 0];
  before[0]?.next.push(0);
  for (const move of shuffled(dice, moves)) {
    if (move === "from") from++;
    else to++;
    before[from]?.next.push(to);
  }
}

/** The kinds of stage that a stage's gates lead to; none after a run's last boss. A stage that is off the route leads anywhere. */
export function gatesFrom(content: Content, seed: string, { dungeon, floor }: Stage, kind: StageKind): StageKind[] {
  if (kind === "boss") return dungeon.next === undefined ? [] : ["battle"];
  const route = routeOf(content, seed, dungeon);
  const step = stepOf(route, floor, kind);
  const ahead = (route[step + 1] ?? route.at(-1) ?? []).map((stop) => stop.kind);
  return route[step]?.find((stop) => stop.kind === kind)?.next.map((lane) => must(ahead[lane])) ?? ahead;
}

/** A descent has several steps to a floor. */
export function stepOf(route: readonly Stop[][], floor: number, kind: StageKind): number {
  const exact = route.findIndex((step) => step.some((stop) => stop.floor === floor && stop.kind === kind));
  return exact >= 0 ? exact : route.findIndex(([stop]) => stop?.floor === floor);
}

/** A descent's camp and boss belong to the floor they lie behind. */
export function numberBehind({ dungeon, number }: Stage, gate: StageKind): number {
  return dungeon.layout === "descent" && gate !== "battle" ? number : number + 1;
}

/** How hard a stage's Elite is, and what it pays. The deadliest always pays a relic. */
export function eliteTerms({ rules }: Content, seed: string, number: number): { danger: EliteDanger; prize: Prize } {
  const dice = newDice(seed, "elite terms", number);
  const danger = pick(dice, ELITE_DANGERS);
  return {
    danger,
    prize: danger === "deadly" ? "relic" : pickWeighted(dice, PRIZES, (each) => rules.elites.prizes[each]),
  };
}

export function bossesOf({ boss }: Dungeon): string[] {
  return [boss].flat();
}

export function drawRound(seed: string, dungeon: Dungeon): RunState["round"] {
  return { seed, boss: pick(newDice(seed, "boss", dungeon.id), bossesOf(dungeon)) };
}

export function bossOf({ round }: RunState, dungeon: Dungeon): string {
  return round.boss ?? must(bossesOf(dungeon)[0]);
}
