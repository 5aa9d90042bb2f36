import { type Breakdown, movesOf, type OptionView } from "../../../core/index.js";
import type { ReadonlyRun } from "../../../session/index.js";
import {
  actionName,
  decimal,
  describeBreakdown,
  describeIntent,
  describeParts,
  describeSkill,
  explainStatuses,
  optionOdds,
  summary,
} from "../../../text/index.js";
import { type Line, spansOf, widthOf } from "../../app/index.js";
import { unitSprite } from "../../art/index.js";
import { span } from "../../scene/index.js";
import { hanging } from "../../widgets/index.js";
import type { BattleTextContext } from "../text-context.js";
import type { Page } from "./paged-dialog.js";

interface Sum {
  label: string;
  value: string;
}

/** Why each number is what it is: a page for each risk of the chosen action, then one for each intent. */
export function whyPages(context: BattleTextContext, run: ReadonlyRun): Page[] {
  const { t, content, plan } = context;
  const { view, actor } = plan;
  const sums = (breakdown: Breakdown | null): Sum[] => (breakdown ? describeBreakdown(context, view, breakdown) : []);
  const options = plan.options.map((option): Page => {
    const { command } = option;
    return {
      unit: actor.id,
      title: t("battle.why.title", { what: actionName(context, view, option) }),
      lines: (width) => [
        span(optionOdds(context, view, option), command.risk ?? "safe"),
        ...explainStatuses(context, option.effects),
        ...(command.type === "skill" ? [span(summary(describeSkill(context, command.skill)), "dim")] : []),
        ...(command.type === "defend" && option.chance < 100 ? [t("battle.why.defence-fails")] : []),
        ...sumLines(command.type === "defend" ? defenceSums(context, option) : sums(run.explain(command)), width),
      ],
      sprite: unitSprite(content, actor),
    };
  });
  const intents = plan.battle.foes
    .filter(({ intent }) => intent)
    .map((foe): Page => ({
      unit: foe.id,
      title: t("battle.why.title", { what: context.name(foe.id) }),
      lines: (width) => [
        span(describeIntent(context, view, foe), "warning"),
        ...explainStatuses(
          context,
          movesOf(foe).flatMap(({ effects }) => effects),
        ),
        ...sumLines(sums(run.explainIntent(foe.id)), width),
      ],
      sprite: unitSprite(content, foe),
    }));
  return [...options, ...intents];
}

/** A gap, then each label with dots to its value. */
function sumLines(sums: readonly Sum[], width: number): Line[] {
  const lines = sums.flatMap(({ label, value }) => {
    const words = label.trimStart();
    const rows = hanging(" ".repeat(label.length - words.length), words, width - widthOf(value) - 3);
    const last = spansOf(rows.pop() ?? "");
    const leader = span(` ${"·".repeat(Math.max(0, width - widthOf(last) - widthOf(value) - 2))}`, "faint");
    return [...rows, [...last, leader, span(` ${value}`, "strong")]];
  });
  return lines.length > 0 ? ["", ...lines] : [];
}

function defenceSums(context: BattleTextContext, { command, block, chance, factor, parts }: OptionView): Sum[] {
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
  ];
}
