import type { OptionView } from "../../../core/index.js";
import type { Canvas, Line } from "../../app/index.js";
import { foldRows } from "../../canvas/index.js";
import { drawWithin } from "../../scene/index.js";
import type { PanelRows } from "../layout.js";
import type { BattleTextContext } from "../text-context.js";
import { type ActionClicks, drawActions, type Entry } from "./actions.js";
import { aboutLines, optionLines } from "./forecast.js";

export interface PanelClicks extends ActionClicks {
  take(option: OptionView): void;
}

/** The hero's actions, a word on the chosen one, and its three risks. `news` takes the place of the word. */
export function drawOptions(
  panel: Canvas,
  context: BattleTextContext,
  rows: PanelRows,
  entries: readonly Entry[],
  news: Line | null,
  clicks: PanelClicks,
): void {
  const { options, marked } = context.plan;
  drawActions(panel.region(0, 0, panel.width, rows.actions), context, entries, clicks);
  const about = panel.region(0, rows.actions, panel.width, rows.about);
  drawWithin(about, news ? [news] : aboutLines(context, about.width));
  const list = panel.region(0, rows.actions + rows.about);
  optionLines(context, list.width, rows.option).forEach((lines, index) => {
    const option = options[index];
    const isSure = option !== undefined && !option.command.risk;
    const row = list.region(0, index * rows.option, list.width, isSure || !option ? list.height : rows.option);
    if (option) row.onClick(() => clicks.take(option));
    if (option && option === marked) {
      row.region(0, 0, row.width, rows.option).fill({ bg: "selection" });
      row.cursor(0, 0);
    }
    foldRows(lines, row.height).forEach((line, y) => row.line(y, line));
  });
}
