import type { View } from "../../../core/index.js";
import type { Action } from "../../app/index.js";
import type { Session } from "../../scene/index.js";

const inSight = (view: View, asleep: boolean): boolean =>
  view.packs.some((pack) => pack.inSight && (pack.mood === "asleep") === asleep);

/** Each lesson, the key it teaches and its moment; the most pressing first. */
const LESSONS = [
  ["start", "explore", () => true],
  ["foe", "explore", (view) => inSight(view, false)],
  ["hunger", "eat", (view) => view.hunger !== "fed"],
  ["sleepers", "look", (view) => inSight(view, true)],
  ["trap", "search", (view) => view.traps.length + view.spentTraps.length > 0],
  ["hurt", "rest", (view) => view.party.some(({ hp, maxHp }) => hp > 0 && hp < maxHp / 2) && !inSight(view, false)],
  ["resume", "confirm", (_, bound) => bound],
  ["gate", "gates", (view) => view.gates.length > 0],
  ["formation", "formation", (view) => view.party.length > 1],
  ["loot", "explore", (view) => view.items.length > 0],
] as const satisfies readonly (readonly [string, Action, (view: View, bound: boolean) => boolean])[];

/** `bound`: the party is on its way to a gate. */
export function teachFloor({ ui, coach }: Session, view: View, bound: boolean): void {
  for (const [name, action, isDue] of LESSONS) {
    const id = `floor.${name}`;
    if (coach.wants(id) && isDue(view, bound))
      coach.offer(id, ui.t(`floor.hint.${name}`, { key: ui.keyLabel(action) }));
  }
}
