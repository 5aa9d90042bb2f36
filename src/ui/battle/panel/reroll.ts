import { must } from "../../../lib/index.js";
import { optionOdds } from "../../../text/index.js";
import { type Line, padEnd, truncate } from "../../canvas/index.js";
import { bold, span } from "../../scene/index.js";
import type { BattleTextContext } from "../text-context.js";
import type { Panel } from "./panel.js";

/** In place of the options: the blow that missed, and what the Favour is worth if it is kept. */
export function rerollPanel(context: BattleTextContext, width: number, answer: (rollsAgain: boolean) => void): Panel {
  const { t, plan, keyLabel } = context;
  const { blow, worth = 0 } = must(plan.view.choices[0]);
  const odds = optionOdds(context, plan.view, must(blow));
  const lines: Line[] = [
    [bold(` ${t("choice.title.reroll")} `, "crit")],
    [bold(context.name(plan.actor.id), "hero"), span(`  ${t("choice.hint.reroll")}`, "dim")],
    [span(`  ${keyLabel("roll-again")} `, "key"), bold(padEnd(t("battle.reroll.again"), 15), "risky"), span(odds)],
    [
      span(`  ${keyLabel("let-stand")} `, "key"),
      bold(padEnd(t("battle.reroll.keep"), 15), "gold"),
      span(t("battle.reroll.purse", { gold: worth })),
    ],
  ];
  return {
    labels: lines.map((line, y) => ({ x: 0, y, line: truncate(line, width) })),
    rows: [true, false].map((again, row) => ({ y: 2 + row, marked: false, click: () => answer(again) })),
  };
}
