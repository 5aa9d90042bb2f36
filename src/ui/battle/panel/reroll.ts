import { must } from "../../../lib/index.js";
import { optionOdds } from "../../../text/index.js";
import { type Canvas, padEnd } from "../../app/index.js";
import { bold, drawWithin, span } from "../../scene/index.js";
import { drawRule } from "../../widgets/index.js";
import type { PanelRows } from "../layout.js";
import type { BattleTextContext } from "../text-context.js";

/** In place of the options: the blow that missed, and what the Favour is worth if it is kept. */
export function drawReroll(
  panel: Canvas,
  context: BattleTextContext,
  rows: PanelRows,
  answer: (rollsAgain: boolean) => void,
): void {
  const { t, plan, keyLabel } = context;
  const { blow, worth = 0 } = must(plan.view.choices[0]);
  drawRule(panel, 0, bold(t("choice.title.reroll"), "crit"));
  const height = rows.option > 1 ? 3 : 1;
  const top = Math.min(panel.height - 2 * height, rows.actions + rows.about + Number(height > 1));
  const hint = span(t("choice.hint.reroll"), "dim");
  drawWithin(panel.region(0, 1, panel.width, top - 1), [
    [bold(`${context.name(plan.actor.id)}  `, "hero"), hint],
    hint,
  ]);
  const answers = [
    ["roll-again", bold(padEnd(t("battle.reroll.again"), 15), "risky"), optionOdds(context, plan.view, must(blow))],
    [
      "let-stand",
      bold(padEnd(t("battle.reroll.keep"), 15), "gold"),
      worth > 0 ? t("battle.reroll.purse", { gold: worth }) : t("battle.reroll.no-purse"),
    ],
  ] as const;
  answers.forEach(([action, label, outcome], index) => {
    const row = panel.region(0, top + index * height, panel.width, height);
    const end = row.text(0, 0, [span(`  ${keyLabel(action)} `, "key"), label]);
    drawWithin(height > 1 ? row.region(4, 1) : row.region(end, 0), [outcome]);
    row.onClick(() => answer(action === "roll-again"));
  });
}
