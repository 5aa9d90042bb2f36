import {
  type Amount,
  type Condition,
  type Effect,
  type EffectAction,
  GAUGES,
  type Hook,
  type Recipient,
  type Scale,
  type Words,
} from "../../core/index.js";
import { capitalise } from "../catalogue/index.js";
import { decimal, nameOf, packName, signed, type Voice } from "../voice.js";
import { commas, present } from "./description.js";

/** Who a deed's `target` is, where it stands. */
export type Addressee = Recipient | "targets" | "attacker" | "ally" | "hero" | "party";

/** For any other hook it is the owner itself. */
const OTHER_UNIT: Partial<Record<Hook, Addressee>> = {
  roll: "target",
  success: "target",
  failure: "target",
  interrupt: "target",
  hit: "target",
  miss: "target",
  kill: "target",
  struck: "attacker",
  blocked: "attacker",
  fall: "attacker",
};

export function describeAmount({ t }: Voice, { percent, of }: Amount, hook?: Hook): string {
  return t(`effect.amount.${of === "hit" && hook === "blocked" ? "blocked" : of}`, { percent: decimal(percent) });
}

const isGamble = (deed: EffectAction): boolean => (deed.chance ?? 100) < 100;

export type Affliction = Extract<EffectAction, { type: "afflict" }>;

/** The status as this deed gives it. */
export function termsOf(
  say: Voice,
  deed: Affliction,
): { status: string; does: string[]; dose?: Amount; turns: number } {
  const kind = say.content.statuses.get(deed.status);
  const status = nameOf(say, "statuses", deed.status);
  const dose = deed.dose ?? kind?.dose;
  const turns = deed.turns ?? kind?.turns ?? 1;
  // A status that passes on statuses is not unfolded here, or the sentence might never end.
  const effects = (kind?.effects ?? []).filter(
    (effect) => effect.type !== "on" || effect.deeds.every(({ type }) => type !== "afflict"),
  );
  const does = effects.map((effect) => effectText(say, effect)).filter((text) => text !== status);
  return { status, does, dose, turns };
}

function afflictionText(say: Voice, deed: Affliction, who: string): string {
  const { t } = say;
  const kind = say.content.statuses.get(deed.status);
  const { status, does, dose, turns } = termsOf(say, deed);
  const detail = commas(
    isGamble(deed) && t("effect.odds", { chance: deed.chance ?? 100 }),
    ...does,
    dose && t("effect.dose", { amount: describeAmount(say, dose) }),
    t("terms.turns", { turns }),
  );
  return t(kind?.harmful === false ? "effect.deed.bless" : "effect.deed.afflict", { status, who, detail });
}

function deedText(say: Voice, deed: EffectAction, addressee: Addressee, hook?: Hook): string {
  const { t } = say;
  const who = t(`effect.who.${!deed.to || deed.to === "target" ? addressee : deed.to}`);
  switch (deed.type) {
    case "afflict":
      return afflictionText(say, deed, who);
    case "heal":
    case "revive":
    case "block":
    case "hurt":
    case "pay":
      return t(`effect.deed.${deed.type}`, { who, amount: describeAmount(say, deed.amount, hook) });
    case "focus":
      return t("effect.deed.focus", { who, points: say.content.rules.battle.focus });
    case "gold":
      return scaled(say, t("effect.deed.gold", { gold: signed(deed.gold) }), deed.per);
    case "favour":
      return t("effect.deed.favour", { points: signed(deed.points) });
    case "count": {
      const change = commas(deed.set !== undefined && `= ${deed.set}`, deed.add && signed(deed.add));
      return t("effect.deed.count", { counter: counterName(say, deed.counter), change });
    }
    case "summon":
      return t("effect.deed.summon", { foe: packName(say, [deed.monster]) });
    case "feed":
      return deed.belly >= say.content.rules.belly.max
        ? t("effect.deed.fill")
        : t("effect.deed.feed", { belly: signed(deed.belly) });
    case "spikes":
    case "paralyse":
    case "confuse":
    case "hunger":
      return t(`effect.deed.${deed.type}`, deed);
    default:
      return t(`effect.deed.${deed.type}`, { who });
  }
}

function deedPhrase(say: Voice, deed: EffectAction, addressee: Addressee, hook?: Hook): string {
  const text = deedText(say, deed, addressee, hook);
  return isGamble(deed) && deed.type !== "afflict"
    ? say.t("effect.chance", { chance: deed.chance ?? 100, text })
    : text;
}

export function describeDeed(say: Voice, deed: EffectAction, addressee: Addressee = "target"): string {
  return capitalise(deedPhrase(say, deed, addressee));
}

function counterName({ t }: Voice, counter: string): string {
  const gauge = GAUGES.find((each) => each === counter);
  return gauge ? t(`effect.gauge.${gauge}`) : t.plain(counter);
}

function scaled(say: Voice, plain: string, per: Scale | undefined): string {
  if (!per) return plain;
  const { each = 1, counter } = per;
  const text = say.t(counter === "turn" ? "effect.per-turn" : "effect.per", {
    text: plain,
    each,
    counter: counterName(say, counter),
  });
  return per.max === undefined ? text : say.t("effect.up-to", { text, max: per.max });
}

function boundsText(say: Voice, name: string, { atLeast, atMost }: Condition): string {
  const { t } = say;
  const counter = counterName(say, name);
  if (name === "turn" && atLeast === undefined)
    return t(atMost === 1 ? "effect.when.first-turn" : "effect.when.until-turn", { count: atMost ?? 0 });
  return commas(
    atLeast !== undefined && t("effect.when.at-least", { counter, count: atLeast }),
    atMost !== undefined && t("effect.when.at-most", { counter, count: atMost }),
  );
}

function withCondition(say: Voice, text: string, when: Condition = {}): string {
  const { t } = say;
  const parts = present([
    when.risk && t("effect.when.risk", { risk: t(`terms.risk.${when.risk}`) }),
    when.roll && t(`effect.when.roll.${when.roll}`),
    when.skill && t("effect.when.skill", { skill: nameOf(say, "skills", when.skill) }),
    when.focus !== undefined && t(when.focus ? "effect.when.focus" : "effect.when.no-focus"),
    when.row && t(`effect.when.row.${when.row}`),
    when.targetRow && t(`effect.when.target-row.${when.targetRow}`),
    when.targetMenaces !== undefined && t(when.targetMenaces ? "effect.when.menaces" : "effect.when.no-menace"),
    when.weakness !== undefined && t(when.weakness ? "effect.when.weakness" : "effect.when.no-weakness"),
    when.counter && boundsText(say, when.counter, when),
    when.damage && t(`effect.when.${when.damage}`),
    when.foesAtLeast !== undefined && t("effect.when.foes", { count: when.foesAtLeast }),
    when.hpBelow !== undefined && t("effect.when.hp", { percent: when.hpBelow }),
    when.targetHpBelow !== undefined && t("effect.when.target-hp", { percent: when.targetHpBelow }),
    when.targetHas && t("effect.when.target-has", { status: nameOf(say, "statuses", when.targetHas) }),
    when.hasBlock !== undefined && t(when.hasBlock ? "effect.when.block" : "effect.when.no-block"),
  ]);
  return parts.length === 0 ? text : t("effect.if", { text, when: parts.join(", ") });
}

/** "After a Risky hit" says it better than "after a hit on a Risky roll". */
function occasionText(say: Voice, hook: Hook, when: Condition = {}): string {
  const { t } = say;
  const { risk, damage, ...rest } = when;
  const kind = present([risk && t(`terms.risk.${risk}`), damage && t(`effect.kind.${damage}`)]).join(" ");
  return kind && (hook === "hit" || hook === "struck")
    ? withCondition(say, t(`effect.hook.${hook}-as`, { kind }), rest)
    : withCondition(say, t(`effect.hook.${hook}`), when);
}

function effectText(say: Voice, effect: Effect): string {
  const { t } = say;
  switch (effect.type) {
    case "boost": {
      const change = t.list(
        present([effect.flat && signed(effect.flat), effect.percent && `${signed(effect.percent)}%`]),
      );
      const stat = t(`terms.stat.${effect.stat}`);
      // These go by the name of the total that they add to, but a percentage raises only their part of it.
      const isPart = Boolean(effect.percent) && ["weapon", "armor", "strategy"].includes(effect.stat);
      return `${isPart ? t("effect.from-gear", { stat }) : stat} ${change}`;
    }
    case "deal":
    case "take": {
      const change = signed(effect.percent);
      const text =
        effect.type === "deal"
          ? t(`effect.deal.${effect.damage ?? "physical"}`, { change })
          : t(`effect.take.${effect.damage ?? "any"}`, { change });
      return withCondition(say, text, effect.when);
    }
    case "chance":
    case "factor": {
      const { type, set, add } = effect;
      const change = commas(
        set !== undefined && t(`effect.bet.${type}.set`, { value: set }),
        add && t(`effect.bet.${type}.add`, { value: signed(add) }),
        type === "factor" && effect.times !== undefined && t("effect.bet.factor.times", { value: effect.times }),
      );
      return withCondition(say, scaled(say, change, effect.per), effect.when);
    }
    case "bend":
      return t(`effect.bend.${effect.what}`, { change: signed(effect.percent) });
    case "forbid":
      return t(`effect.forbid.${effect.what}`);
    case "resist": {
      const status = nameOf(say, "statuses", effect.status);
      return effect.percent >= 100
        ? t("effect.immune", { status })
        : t("effect.resist", { status, percent: effect.percent });
    }
    case "potency":
      return t("effect.potency", { status: nameOf(say, "statuses", effect.status), change: signed(effect.percent) });
    case "on": {
      const deeds = effect.deeds.map((deed) => deedPhrase(say, deed, OTHER_UNIT[effect.hook] ?? "self", effect.hook));
      return `${occasionText(say, effect.hook, effect.when)}: ${deeds.join("; ")}`;
    }
  }
}

export function describeEffect(say: Voice, effect: Effect): string {
  return capitalise(effectText(say, effect));
}

export function describeEffects(say: Voice, effects: readonly Effect[] = []): string[] {
  return effects.map((effect) => describeEffect(say, effect));
}

/** The author's words for what something does, or else its effects spelled out. */
export function summarise(say: Voice, { text, effects }: { text?: Words; effects: readonly Effect[] }): string[] {
  return text ? [say.t.words(text)] : describeEffects(say, effects);
}
