import { type Content, FRONT_ROW, type GameEvent, incoming } from "../../core/index.js";
import type { Coach } from "../scene/index.js";
import { passivesOf } from "./field/tags.js";
import { isStanding } from "./figures.js";
import { EDGE_MARKS } from "./icons.js";
import { edgeCauses } from "./meanings.js";
import { type ActionId, isCramped, looksTrivial, outOfReach, type Plan, skillOf } from "./orders.js";
import type { BattleTextContext } from "./text-context.js";

const threatTo = ({ battle, actor }: Plan): number => incoming(battle.foes, actor.id);

function isLastStand(content: Content, action: ActionId): boolean {
  const skill = content.skills.get(skillOf(action) ?? "");
  return skill?.kind !== "passive" && skill?.lastStand === true;
}

/** A hero's opening has usually closed again by the next decision, so it is told from what just happened. */
function wasOpened({ view }: Plan, events: readonly GameEvent[]): boolean {
  return events.some(
    (event) =>
      event.type === "status" && event.status === "vulnerable" && view.party.some(({ id }) => id === event.target),
  );
}

function traitIn(context: BattleTextContext): { foe: string; trait: string } | undefined {
  return context.plan.battle.foes
    .filter(isStanding)
    .flatMap((foe) => passivesOf(context, foe).map((trait) => ({ foe: context.name(foe.id), trait })))[0];
}

/** Whether a passive changes the chance or the multiplier of the other side's bets. */
function bendsOdds(content: Content, id: string): boolean {
  const skill = content.skills.get(id);
  if (skill?.kind !== "passive" || !skill.against) return false;
  return skill.effects.some(({ type }) => type === "chance" || type === "factor");
}

function markedCauses(context: BattleTextContext): ReturnType<typeof edgeCauses> {
  return edgeCauses(context, context.plan.marked?.hits[0]?.target ?? "");
}

/** Each lesson's moment, the most pressing first. */
const MOMENTS = {
  risks: ({ action }) => action === "attack",
  opening: (plan, _, events) => wasOpened(plan, events),
  focus: ({ actor }) => actor.focus,
  favour: ({ view }) => view.favour.purse !== null,
  relics: ({ view }) => view.relics.length > 0,
  corridor: isCramped,
  boss: ({ battle }, { content }) =>
    battle.foes.some(
      (foe) => foe.rank === "boss" && isStanding(foe) && foe.skills.some((id) => bendsOdds(content, id)),
    ),
  "last-stand": ({ open }, { content }) => open.some((action) => isLastStand(content, action)),
  "back-row": ({ actor }) => actor.slot >= FRONT_ROW && actor.troop !== "archer",
  jeer: ({ battle }) => battle.jeer > 0,
  intent: (plan) => threatTo(plan) > 0,
  reach: (plan) => outOfReach(plan).length > 0,
  skill: ({ open }) => open.some((action) => skillOf(action) !== null),
  trait: (_, context) => traitIn(context) !== undefined,
  targets: ({ targets }) => targets.length > 1,
  interrupt: ({ options }) => options.some(({ interrupts }) => interrupts.length > 0),
  defend: (plan) => threatTo(plan) * 8 >= plan.actor.hp && plan.open.includes("defend"),
  trivial: (plan, { content }) => looksTrivial(content, plan),
  edge: ({ marked }, context) => Boolean(marked?.edge) && markedCauses(context).every(({ of }) => of === "troop"),
  element: ({ marked }, context) => Boolean(marked?.edge) && markedCauses(context).some(({ of }) => of === "element"),
  inspect: ({ view, battle }) => [...view.party, ...battle.foes].some(({ statuses }) => statuses.length > 0),
  turn: ({ battle }) => battle.turn > 1,
  auto: ({ view }) => view.tally.battles > 3,
  why: ({ view }) => view.tally.battles > 4,
} satisfies Record<string, (plan: Plan, context: BattleTextContext, events: readonly GameEvent[]) => boolean>;

const LESSONS = (Object.keys(MOMENTS) as (keyof typeof MOMENTS)[]).map((name) => ({
  name,
  id: `battle.${name}`,
  isDue: MOMENTS[name],
}));

/** Hints come thick in a player's first battles, and the last of them is about Why. */
export function isLearning(coach: Coach): boolean {
  return coach.wants("battle.why");
}

/** Offers the most pressing hint whose moment is now. `events` are those of the last command. */
export function teachBattle(context: BattleTextContext, coach: Coach, events: readonly GameEvent[]): void {
  const { t, plan, content, keyLabel } = context;
  const due = LESSONS.find(({ id, isDue }) => coach.wants(id) && isDue(plan, context, events));
  if (!due) return;
  const edge = plan.marked?.edge ?? "advantage";
  const keys = {
    safe: coach.name("safe", t("terms.risk.safe")),
    normal: coach.name("normal", t("terms.risk.normal")),
    risky: coach.name("risky", t("terms.risk.risky")),
    left: keyLabel("left"),
    right: keyLabel("right"),
    skill: coach.name("skill", t("battle.move.skill")),
    defend: coach.name("defend", t("battle.move.defend")),
    swap: coach.name("swap", t("battle.key.swap")),
    inspect: coach.name("inspect", t("battle.key.inspect")),
    why: coach.name("why", t("battle.key.why")),
    relics: coach.name("relics", t("battle.key.relics")),
    auto: coach.name("auto", t(plan.battle.trivial ? "battle.switch.finish" : "battle.switch.auto")),
    speed: coach.name("speed", "x2"),
    lookUp: coach.name("look-up", t("frame.look-up")),
    ...(traitIn(context) ?? { foe: "", trait: "" }),
    mark: EDGE_MARKS[edge],
    edge: t(`terms.edge.${edge}`),
    causes: markedCauses(context)
      .map(({ text }) => text)
      .join("; "),
    front: plan.battle.front,
    points: content.rules.battle.focus,
    limit: plan.battle.turnLimit,
  };
  coach.offer(due.id, t(`battle.hint.${due.name}`, keys));
}
