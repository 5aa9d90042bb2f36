import { FRONT_ROW } from "../../core/index.js";
import type { Coach } from "../scene/index.js";
import { incoming } from "./figures.js";
import type { Entry } from "./panel/strip.js";
import type { Telling } from "./telling.js";

export type Lesson = [id: string, text: string];

/** The most pressing hint whose moment is now. */
export function lessonOf(telling: Telling, entries: readonly Entry[], coach: Coach): Lesson | null {
  const { t, plan, keyLabel } = telling;
  const { battle, actor, view, options } = plan;
  const threat = incoming(battle.foes, actor.id);
  const ready = entries.filter(({ key, closed }) => key === "skill" && !closed);
  const moments = {
    risks: plan.action === "attack",
    "last-stand": ready.some(({ lastStand }) => lastStand),
    "back-row": actor.slot >= FRONT_ROW && actor.troop !== "archer",
    jeer: battle.jeer > 0,
    intent: threat > 0,
    skill: ready.length > 0,
    targets: plan.targets.length > 1,
    interrupt: options.some(({ interrupts }) => interrupts.length > 0),
    focus: actor.focus,
    defend: threat * 8 >= actor.hp && entries.some(({ action, closed }) => action === "defend" && !closed),
    trivial: battle.trivial,
    edge: Boolean(plan.marked?.edge),
    inspect: [...view.party, ...battle.foes].some(({ statuses }) => statuses.length > 0),
    auto: view.tally.battles > 3,
    why: view.tally.battles > 4,
  };
  const due = (Object.keys(moments) as (keyof typeof moments)[]).find(
    (id) => moments[id] && coach.wants(`battle.${id}`),
  );
  if (!due) return null;
  const keys = {
    safe: keyLabel("safe"),
    normal: keyLabel("normal"),
    risky: keyLabel("risky"),
    confirm: keyLabel("confirm"),
    left: keyLabel("left"),
    right: keyLabel("right"),
    skill: keyLabel("skill"),
    defend: keyLabel("defend"),
    swap: keyLabel("swap"),
    inspect: keyLabel("inspect"),
    why: keyLabel("why"),
    auto: keyLabel("auto"),
    speed: keyLabel("speed"),
    points: telling.content.rules.battle.focus,
    limit: battle.turnLimit,
  };
  return [`battle.${due}`, t(`battle.hint.${due}`, keys)];
}
