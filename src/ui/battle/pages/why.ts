import type { Breakdown, OptionView } from "../../../core/index.js";
import type { ReadonlyRun } from "../../../session/index.js";
import {
  actionName,
  decimal,
  describeBreakdown,
  describeIntent,
  describeParts,
  describeSkill,
  optionOdds,
  summary,
} from "../../../text/index.js";
import { type Line, spansOf, truncate, widthOf } from "../../app/index.js";
import { span } from "../../scene/index.js";
import { portraitOf } from "../portraits.js";
import type { BattleTextContext } from "../text-context.js";
import type { Page } from "./paged-dialog.js";

const COLUMNS = { label: 44, value: 13 };

/** Why each number is what it is: a page for each risk of the chosen action, then one for each intent. */
export function whyPages(context: BattleTextContext, run: ReadonlyRun): Page[] {
  const { t, content, plan } = context;
  const { view, actor } = plan;
  const sums = (breakdown: Breakdown | null): Line[] =>
    breakdown ? ["", ...describeBreakdown(context, view, breakdown).map(sumLine)] : [];
  const options = plan.options.map((option): Page => {
    const { command } = option;
    return {
      unit: actor.id,
      title: t("battle.why.title", { what: actionName(context, view, option) }),
      lines: [
        span(optionOdds(context, view, option), command.risk ?? "safe"),
        ...(command.type === "skill" ? [span(summary(describeSkill(context, command.skill)), "dim")] : []),
        ...(command.type === "defend" ? ["", ...defenceSums(context, option)] : sums(run.explain(command))),
      ],
      portrait: portraitOf(content, { ...actor, side: "party" }),
    };
  });
  const intents = plan.battle.foes
    .filter(({ intent }) => intent)
    .map((foe): Page => ({
      unit: foe.id,
      title: t("battle.why.title", { what: context.name(foe.id) }),
      lines: [span(describeIntent(context, view, foe), "warning"), ...sums(run.explainIntent(foe.id))],
      portrait: portraitOf(content, { ...foe, side: "foes" }),
    }));
  return [...options, ...intents];
}

function sumLine({ label, value }: { label: string; value: string }): Line {
  const fitted = truncate(label, COLUMNS.label);
  const leader = span(
    ` ${"·".repeat(Math.max(0, COLUMNS.label + COLUMNS.value - widthOf(fitted) - widthOf(value) - 2))}`,
    "faint",
  );
  return [...spansOf(fitted), leader, span(` ${value}`, "strong")];
}

function defenceSums(context: BattleTextContext, { command, block, chance, factor, parts }: OptionView): Line[] {
  const { t, content, plan } = context;
  const { actor } = plan;
  const risk = command.risk ?? "normal";
  const sources = [
    `${t(`terms.risk.${risk}`)} ${content.rules.risks[risk].chance}`,
    ...(actor.totals.luck > 0 ? [`${t("terms.stat.luck")} +${actor.totals.luck}`] : []),
    ...(actor.focus ? [`${t("terms.focus")} +${plan.battle.focus}`] : []),
  ];
  return [
    { label: t("battle.why.block"), value: decimal(actor.totals.block) },
    {
      label: t("odds.why.risk", { risk: t(`terms.risk.${risk}`) }),
      value: t("odds.why.times", { factor: decimal(factor) }),
    },
    ...describeParts(context, parts, "factor", risk),
    { label: t("terms.stat.block"), value: String(block) },
    { label: t("odds.why.chance", { parts: sources.join(", ") }), value: `${chance}%` },
    ...describeParts(context, parts, "chance", risk),
  ].map(sumLine);
}
