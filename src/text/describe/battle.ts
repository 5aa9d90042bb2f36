import type { Breakdown, Factor, FoeView, Follow, IntentView, OptionView, View } from "../../core/index.js";
import { unitNames } from "../cast.js";
import { decimal, nameOf, signed, spanText, type TableName, type Voice } from "../voice.js";
import { commas, present } from "./description.js";

type Names = (id: string) => string;

function followText(say: Voice, { status: id, chance, dose, turns }: Follow): string {
  const { t } = say;
  const status = nameOf(say, "statuses", id);
  const text = dose > 0 ? t("about.unit.dosed", { status, dose, turns }) : status;
  return chance < 100 ? t("effect.chance", { chance, text }) : text;
}

function blowSentences(say: Voice, names: Names, who: string, intent: IntentView): string[] {
  const { t } = say;
  const { chance, charge, follows } = intent;
  const hits = intent.hits.length > 0 || intent.target === null ? intent.hits : [{ ...intent, target: intent.target }];
  const blows = t.list(
    hits.map(({ target, damage }) => t("odds.blow", { whom: names(target), damage })),
    "series",
  );
  const skill = intent.skill ? nameOf(say, "skills", intent.skill) : null;
  const way = intent.action === "wind-up" ? "wind-up" : skill ? "skill" : "attack";
  const odds = commas(t(`terms.risk.${intent.risk}`), `${chance}%`, intent.crit && t("odds.critical"));
  return present([
    hits.length > 0
      ? t(`odds.intent.${way}`, { who, skill: skill ?? "", blows, odds })
      : t(way === "wind-up" ? "odds.intent.prepare" : "odds.intent.support", { who, skill: skill ?? "" }),
    charge && t("odds.intent.charge", { through: charge.through, whom: names(charge.target), damage: charge.damage }),
    follows.length > 0 && t("odds.intent.follows", { statuses: t.list(follows.map((each) => followText(say, each))) }),
    intent.interruptible && t("odds.intent.interruptible"),
  ]);
}

/** What a foe will do next, in sentences; empty once it has fallen or fled. */
export function describeIntent(say: Voice, view: View, foe: FoeView): string {
  const { t } = say;
  const { intent } = foe;
  if (!intent) return "";
  const names = unitNames(say, view);
  const who = names(foe.id);
  if (intent.stunned) return t("odds.intent.stunned", { who });
  switch (intent.action) {
    case "wait":
    case "flee":
      return t(`odds.intent.${intent.action}`, { who });
    case "defend":
      return t("odds.intent.defend", { who, block: intent.block, chance: intent.chance });
    default:
      return blowSentences(say, names, who, intent).join(" ");
  }
}

/** What an option brings besides its numbers: "gains Focus", "interrupts Net Throw". */
export function optionNotes(
  say: Voice,
  view: View,
  option: Pick<OptionView, "command" | "chance" | "max" | "charge" | "interrupts">,
): string[] {
  const { t } = say;
  const { command, charge } = option;
  const names = (id: string): string => unitNames(say, view)(id);
  if (command.type === "defend") {
    const actor = view.party.find((hero) => hero.id === view.battle?.actor);
    return present([
      actor?.troop === "infantry" && t("odds.note.infantry", { factor: say.content.rules.troops.infantryDefence }),
      command.risk === "risky" && t("odds.note.counter"),
    ]);
  }
  const blow = option.max > 0;
  const stopped = option.interrupts.map((id) => {
    const skill = view.battle?.foes.find((foe) => foe.id === id)?.intent?.skill;
    return skill ? nameOf(say, "skills", skill) : names(id);
  });
  return present([
    blow && command.risk === "safe" && t("odds.note.focus"),
    stopped.length > 0 && t("odds.note.interrupts", { what: t.list([...new Set(stopped)]) }),
    charge &&
      t("odds.note.charge", {
        through: charge.through,
        whom: names(charge.target),
        damage: spanText(say, charge.min, charge.max),
      }),
    blow &&
      command.risk === "risky" &&
      option.chance < 100 &&
      t("odds.note.exposed", { status: nameOf(say, "statuses", "vulnerable") }),
  ]);
}

/** "Attack Slime A", "Green Dragon Slash on Stump", "Defend". */
export function actionName(say: Voice, view: View, { command }: OptionView): string {
  const { t } = say;
  const names = unitNames(say, view);
  if (command.type === "defend") return t("odds.action.defend");
  if (command.type === "attack") return t("odds.action.attack", { whom: names(command.target) });
  const skill = nameOf(say, "skills", command.skill);
  return command.target ? t("odds.action.skill", { skill, whom: names(command.target) }) : skill;
}

/** An option's risk, chance, numbers and notes, without the action: "Safe, 100%: 13–16 damage, gains Focus". */
export function optionOdds(say: Voice, view: View, option: OptionView): string {
  const { t } = say;
  const { command, hits } = option;
  if (command.type !== "defend" && option.max === 0) return t("odds.sure");
  const damage = spanText(
    say,
    Math.min(option.min, ...hits.map(({ min }) => min)),
    Math.max(option.max, ...hits.map(({ max }) => max)),
  );
  const gain =
    command.type === "defend"
      ? t("about.unit.block", { block: option.block })
      : hits.length > 1
        ? t("odds.damage-each", { damage, count: hits.length })
        : t("odds.damage", { damage });
  const risk = t(`terms.risk.${command.risk ?? "normal"}`);
  return `${risk}, ${option.chance}%: ${commas(gain, ...optionNotes(say, view, option))}`;
}

const SOURCES: Partial<Record<Factor["label"], TableName>> = {
  skill: "skills",
  passive: "skills",
  status: "statuses",
  item: "items",
  synergy: "synergies",
  modifier: "modifiers",
};

function factorLabel(say: Voice, names: Names, breakdown: Breakdown, { label, id, of }: Factor): string {
  const { t } = say;
  const table = SOURCES[label];
  const who = names(breakdown[of]);
  if (table && id) return t("odds.why.owned", { who, what: nameOf(say, table, id) });
  switch (label) {
    case "risk":
      return t("odds.why.risk", { risk: t(`terms.risk.${breakdown.chance.risk}`) });
    case "defence":
      return t(`odds.why.soak.${breakdown.damage}`, { who: names(breakdown.target), soak: decimal(breakdown.soak) });
    case "troop":
    case "element":
    case "charge":
    case "infantry":
    case "jeer":
    case "crit":
    case "counter":
      return t(`odds.why.${label}`);
    default:
      return t("odds.why.other");
  }
}

/** Why this number: the rows multiply out to the damage, and the last ones give the chance. */
export function describeBreakdown(say: Voice, view: View, breakdown: Breakdown): { label: string; value: string }[] {
  const { t } = say;
  const names = unitNames(say, view);
  const { min, max, chance, crit } = breakdown;
  const { variance, crit: critRule } = say.content.rules.formulas;
  const times = (factor: number | string): string => t("odds.why.times", { factor });
  const parts = present([
    `${t(`terms.risk.${chance.risk}`)} ${chance.base}`,
    chance.luck && `${t("terms.stat.luck")} ${signed(chance.luck)}`,
    chance.focus && `${t("terms.focus")} ${signed(chance.focus)}`,
  ]);
  const rows: [string | false, string][] = [
    [t(`odds.why.power.${breakdown.damage}`, { who: names(breakdown.source) }), decimal(breakdown.power)],
    ...breakdown.factors.map((factor): [string | false, string] => [
      (factor.value !== 1 || factor.label === "risk") && factorLabel(say, names, breakdown, factor),
      times(decimal(factor.value)),
    ]),
    [
      min !== max && t("odds.why.variance"),
      times(t("terms.span", { min: decimal(1 - variance), max: decimal(1 + variance) })),
    ],
    [t("odds.why.damage", { whom: names(breakdown.target) }), spanText(say, min, max)],
    [t("odds.why.chance", { parts: parts.join(", ") }), `${chance.total}%`],
    [crit > 0 && t("odds.why.crit-chance", { factor: critRule.factor }), `${decimal(crit)}%`],
  ];
  return rows.flatMap(([label, value]) => (label ? [{ label, value }] : []));
}
