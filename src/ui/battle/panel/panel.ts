import type { OptionView } from "../../../core/index.js";
import type { Translator } from "../../../text/index.js";
import { type Canvas, type Line, truncate } from "../../app/index.js";
import type { Hint } from "../../widgets/index.js";
import { drawLabels, type Label } from "../../scene/index.js";
import type { BattleTextContext } from "../text-context.js";
import { aboutLine, optionLines } from "./forecast.js";
import { type Entry, stripLabels } from "./strip.js";

/** The options under the field, ready to draw. */
export interface Panel {
  labels: Label[];
  rows: { y: number; marked: boolean; click(): void }[];
}

export interface PanelClicks {
  choose(entry: Entry): void;
  take(option: OptionView): void;
}

/** Under the row of actions and the row about the chosen one. */
const FIRST_OPTION = 2;

/** `news` takes the place of the row about the chosen action. */
export function panelOf(
  context: BattleTextContext,
  width: number,
  entries: readonly Entry[],
  news: Line | null,
  clicks: PanelClicks,
): Panel {
  const { plan } = context;
  return {
    labels: [
      ...stripLabels(context, entries, width, (entry) => clicks.choose(entry)),
      { x: 0, y: 1, line: news ? truncate(news, width) : aboutLine(context, width) },
      ...optionLines(context, width).map((line, row) => ({ x: 0, y: FIRST_OPTION + row, line })),
    ],
    rows: plan.options.map((option, row) => ({
      y: FIRST_OPTION + row,
      marked: option === plan.marked,
      click: () => clicks.take(option),
    })),
  };
}

/** In place of the options, while they are not the player's to take. */
export function noticePanel(notice: Line): Panel {
  return { labels: [{ x: 0, y: FIRST_OPTION, line: notice }], rows: [] };
}

/** The keys that the panel itself does not show. */
export function hintsOf(t: Translator, canSwap: boolean, canRetreat: boolean, canAim: boolean): Hint[] {
  const hints: (Hint | false)[] = [
    ["use", t("battle.key.use")],
    canSwap && ["swap", t("battle.key.swap")],
    canRetreat && ["retreat", t("battle.key.retreat")],
    ["inspect", t("battle.key.inspect")],
    ["why", t("battle.key.why")],
    canAim && [["left", "right"], t("battle.key.target")],
    ["help", t("battle.key.help")],
  ];
  return hints.filter((hint) => hint !== false);
}

export function drawPanel(canvas: Canvas, { labels, rows }: Panel): void {
  for (const { y, marked, click } of rows) {
    const row = canvas.region(0, y, canvas.width, 1);
    row.onClick(click);
    if (!marked) continue;
    row.fill({ bg: "selection" });
    row.cursor(0, 0);
  }
  drawLabels(canvas, labels);
}
