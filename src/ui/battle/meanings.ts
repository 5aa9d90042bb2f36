// What looking up says of the battle screen's shorthand, with the units and numbers of the moment.

import {
  elementFactor,
  type FoeView,
  incoming,
  movesOf,
  type OptionView,
  STATUS,
  troopFactor,
} from "../../core/index.js";
import {
  actionName,
  capitalise,
  describeElement,
  describeExperience,
  describeIntent,
  describeSkill,
  describeStatus,
  describeUnit,
  describeWord,
  type Description,
  nameOf,
  note,
  optionOdds,
  present,
  unitConditions,
} from "../../text/index.js";
import type { Meaning } from "../canvas/index.js";
import { type ActionId, outOfReach, skillOf } from "./orders.js";
import type { BattleTextContext } from "./text-context.js";

function foeIn({ plan }: BattleTextContext, id: string): FoeView | undefined {
  return plan.battle.foes.find((foe) => foe.id === id);
}

/** What felling this foe pays. */
export function experienceLine(context: BattleTextContext, foe: FoeView): string | null {
  if (foe.kind === null) return null;
  return context.isSummoned(foe.id)
    ? context.t("about.monster.gives-none")
    : describeExperience(context, context.plan.view, foe.kind, foe.level);
}

/** The unit itself, where the glossary knows only its kind. */
export function unitMeaning(context: BattleTextContext, id: string): Meaning {
  const { view, battle } = context.plan;
  const foe = foeIn(context, id);
  const unit = foe ?? view.party.find((hero) => hero.id === id);
  if (!unit) return null;
  return () => {
    const about = describeUnit(context, unit, context.name(id), battle.foes);
    const isBehind = outOfReach(context.plan).some((each) => each.id === id);
    const extras = present([isBehind && reachFact(context, id), foe && experienceLine(context, foe)]);
    return [{ ...about, facts: about.facts.toSpliced(2, 0, ...extras) }];
  };
}

/** All that is on a unit in words, then what each of `statuses` does. */
export function conditionsMeaning(context: BattleTextContext, id: string, statuses: readonly string[]): Meaning {
  const unit = foeIn(context, id) ?? context.plan.view.party.find((hero) => hero.id === id);
  if (!unit) return null;
  return () => [
    note(context.name(id), [unitConditions(context, unit).join(", ")]),
    ...statuses.map((status) =>
      describeStatus(
        context,
        status,
        unit.statuses.find((each) => each.id === status),
      ),
    ),
  ];
}

export function intentMeaning(context: BattleTextContext, id: string): Meaning {
  const { t, plan } = context;
  const foe = foeIn(context, id);
  if (!foe?.intent) return null;
  const moves = movesOf(foe);
  return () => [
    note(
      describeWord(context, "intent").title,
      present([
        describeIntent(context, plan.view, foe),
        moves.length > 1 && t("battle.means.then"),
        moves.some(({ interruptible }) => interruptible) && t("battle.means.interruptible"),
        moves.some(({ hits }) => hits.length > 0) && t("battle.means.intent", { why: context.keyLabel("why") }),
      ]),
    ),
  ];
}

interface EdgeCause {
  of: "troop" | "element";
  text: string;
  about: Description;
}

/** What makes the chosen blow do more or less to a foe. Troop and element may pull opposite ways. */
export function edgeCauses(context: BattleTextContext, id: string): EdgeCause[] {
  const { t, content, plan } = context;
  const foe = foeIn(context, id);
  if (!foe) return [];
  const causes: EdgeCause[] = [];
  const add = (of: EdgeCause["of"], factor: number, own: string, other: string, about: Description): void => {
    const text = t(`battle.cause.${of}`, { own, other, factor: Number(factor.toFixed(2)) });
    if (factor !== 1) causes.push({ of, text, about });
  };
  const skill = content.skills.get(skillOf(plan.action) ?? "");
  if (skill && skill.kind !== "passive" && skill.element) {
    const about = describeElement(context, skill.element);
    const others = foe.elements.map((element) => nameOf(context, "elements", element)).join("/");
    add("element", elementFactor(content, skill, foe), about.title, others, about);
  }
  const [own, other] = [t(`terms.troop.${plan.actor.troop}`), t(`terms.troop.${foe.troop}`)];
  add("troop", troopFactor(content, plan.actor, foe), own, other, describeWord(context, "troop"));
  return causes;
}

export function edgeMeaning(context: BattleTextContext, id: string, edge: NonNullable<OptionView["edge"]>): Meaning {
  const { t, name, plan } = context;
  return () => {
    const causes = edgeCauses(context, id);
    const params = { who: name(plan.actor.id), whom: name(id), causes: causes.map(({ text }) => text).join("; ") };
    return [
      note(capitalise(t(`terms.edge.${edge}`)), [t(`battle.means.${edge}`, params)]),
      ...causes.map(({ about }) => about),
    ];
  };
}

function reachFact({ t, name }: BattleTextContext, id: string): string {
  return t("battle.means.out-of-reach", { who: name(id) });
}

export function reachMeaning(context: BattleTextContext, id: string): Meaning {
  return () => [note(context.t("battle.out-of-reach"), [reachFact(context, id)]), describeWord(context, "rows")];
}

export function actionMeaning(context: BattleTextContext, action: ActionId): Meaning {
  const skill = skillOf(action);
  return () => [
    skill ? describeSkill(context, skill) : describeWord(context, action === "defend" ? "defend" : "attack"),
  ];
}

/** An option in full, for a row that had to leave some of it out. */
export function optionMeaning(context: BattleTextContext, option: OptionView): Meaning {
  const { view } = context.plan;
  return () => [note(actionName(context, view, option), [optionOdds(context, view, option)])];
}

/** Why more would come in after a Risky miss. */
export function exposureMeaning(context: BattleTextContext): Meaning {
  const { t, name, plan } = context;
  return () => {
    const about = describeStatus(context, STATUS.vulnerable);
    const { actor, battle } = plan;
    const before = incoming(battle.foes, actor.id);
    const fact = t("battle.means.exposed", { who: name(actor.id), damage: battle.exposed, before });
    return [{ ...about, kind: "", facts: [fact, ...about.facts] }];
  };
}
