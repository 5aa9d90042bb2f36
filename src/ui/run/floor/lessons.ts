import { FRONT_ROW, type View } from "../../../core/index.js";
import type { Action } from "../../app/index.js";
import type { Session } from "../../scene/index.js";

const inSight = (view: View, asleep: boolean): boolean =>
  view.packs.some((pack) => pack.inSight && (pack.mood === "asleep") === asleep);

const hunters = ({ packs }: View): View["packs"] => packs.filter(({ mood }) => mood === "hunting");

/** Each lesson, the key it teaches and its moment; the most pressing first. */
const LESSONS = [
  ["start", "explore", () => true],
  ["foe", "explore", (view) => inSight(view, false)],
  ["hunger", "eat", (view) => view.hunger !== "fed"],
  ["sleepers", "gates", (view) => inSight(view, true)],
  ["lure", "look", (view) => view.traps.length > 0 && hunters(view).length > 0],
  [
    "corridor",
    "wait",
    (view) => view.party.length < FRONT_ROW && hunters(view).some(({ foes }) => foes.length >= FRONT_ROW),
  ],
  ["event", "gates", (view) => view.sights.some(({ event }) => event !== null)],
  ["belly", "eat", (view) => view.turn > 0],
  ["trap", "search", (view) => view.traps.length + view.spentTraps.length > 0],
  ["hurt", "rest", (view) => view.party.some(({ hp, maxHp }) => hp > 0 && hp < maxHp / 2) && !inSight(view, false)],
  ["resume", "confirm", (_, bound) => bound],
  ["gate", "gates", (view) => view.gates.length > 0],
  ["route", "route", (view) => view.gates.length > 1],
  ["formation", "formation", (view) => view.party.length > 1],
  ["alone", "route", (view) => view.party.length === 1 && view.tally.battles > 0],
  ["loot", "explore", (view) => view.items.length > 0],
] as const satisfies readonly (readonly [string, Action, (view: View, bound: boolean) => boolean])[];

const WORDS = {
  explore: "floor.key.explore",
  eat: "floor.key.eat",
  look: "floor.key.look",
  wait: "floor.key.wait",
  gates: "floor.key.gates",
  search: "floor.key.search",
  rest: "floor.key.rest",
  confirm: "floor.key.go",
  route: "run.key.route",
  formation: "run.tab.bag",
} as const;

/** `bound`: the party is on its way to a gate. */
export function teachFloor({ ui, coach }: Session, view: View, bound: boolean): void {
  for (const [name, action, isDue] of LESSONS) {
    const id = `floor.${name}`;
    if (coach.wants(id) && isDue(view, bound))
      coach.offer(id, ui.t(`floor.hint.${name}`, { key: coach.name(action, ui.t(WORDS[action])) }));
  }
}
