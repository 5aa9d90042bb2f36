import { newDice, pick } from "../dice.js";
import { type Content, type Range, STAGE_KINDS, type StageKind } from "../model/index.js";
import type { Stage } from "./stages.js";

/** The kinds of stage that a stage's gates lead to; none after a run's last boss. */
export function gatesFrom(content: Content, seed: string, { dungeon, floor }: Stage, kind: StageKind): StageKind[] {
  if (kind === "boss") return dungeon.next === undefined ? [] : ["battle"];
  if (dungeon.layout === "descent") {
    if (kind !== "camp" && dungeon.camps?.includes(floor)) return ["camp"];
    return floor === dungeon.floors ? ["boss"] : ["battle"];
  }
  if (floor >= dungeon.floors - 1) return ["boss"];
  const offered = planRound(content, seed, dungeon.id).get(floor + 1);
  // Whatever the plan left bare is a choice between the two kinds of fight.
  return STAGE_KINDS.filter((to) => to === "battle" || (offered?.includes(to) ?? to === "elite"));
}

/** A descent's camp and boss belong to the floor they lie behind. */
export function numberBehind({ dungeon, number }: Stage, gate: StageKind): number {
  return dungeon.layout === "descent" && gate !== "battle" ? number : number + 1;
}

/**
 * What each floor of a round offers besides a Battle. It is planned for the whole round, and no Shop or Rest is offered
 * on two floors running, so the promises about them hold on every path.
 */
function planRound(content: Content, seed: string, dungeon: string): Map<number, StageKind[]> {
  const dice = newDice(seed, "gates", dungeon);
  const plan = new Map<number, StageKind[]>();
  const offers = (floor: number): StageKind[] => plan.get(floor) ?? [];
  const offer = (kind: StageKind, [low, high]: Range): void => {
    const floors = Array.from({ length: high - low + 1 }, (_, step) => low + step);
    const clashes = (floor: number): boolean =>
      (kind === "elite" ? [floor] : [floor - 1, floor, floor + 1]).some((near) => offers(near).includes(kind));
    const free = floors.filter((floor) => offers(floor).length < 2 && !clashes(floor));
    if (free.length === 0) return;
    const floor = pick(dice, free);
    plan.set(floor, [...offers(floor), kind]);
  };
  for (const kind of ["rest", "shop", "elite"] as const)
    for (const range of content.rules.gates[kind]) offer(kind, range);
  return plan;
}
