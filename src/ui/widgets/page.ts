// The frames that screens are built in, each with a form for a narrow window.

import {
  type Canvas,
  type Key,
  type Line,
  type Size,
  type Style,
  truncate,
  type Ui,
  widthOf,
  wrap,
} from "../app/index.js";
import { hintRows, isNarrow, isShort, targetRows } from "./form.js";
import { drawHints, drawTabs, type Hint } from "./hints.js";

/** Lines longer than this are hard to read, so a page stays in the middle of a larger window. */
const LARGEST_PAGE = { width: 140, height: 46 };

export interface Tabs {
  labels: readonly string[];
  current: number;
  choose: (index: number) => void;
}

/** Turns to the next or the previous tab. Says whether the key meant that. */
export function turnTabs({ labels, current, choose }: Tabs, { action }: Key, withArrows = true): boolean {
  const isNext = action === "next-tab" || (withArrows && action === "right");
  if (!isNext && action !== "previous-tab" && !(withArrows && action === "left")) return false;
  choose((current + (isNext ? 1 : labels.length - 1)) % labels.length);
  return true;
}

/** A titled page over its hints. Returns the inside, less a margin. A narrow one spends no columns on borders. */
export function drawPage(
  canvas: Canvas,
  ui: Ui,
  title: Line,
  hints: readonly Hint[],
  { tabs, most = LARGEST_PAGE }: { tabs?: Tabs | undefined; most?: Size } = {},
): Canvas {
  const page = isNarrow(canvas) ? canvas : canvas.centered(most.width, most.height);
  const foot = page.height - hintRows(page, ui);
  const top = !tabs ? 0 : isShort(page) ? 1 : 2;
  const margin = Number(!isNarrow(page));
  if (isNarrow(page)) drawRule(page, 0, title);
  const inside = isNarrow(page)
    ? page.region(0, 1, page.width, foot - 1)
    : page.region(0, 0, page.width, foot).box({ title, border: "round" });
  drawHints(page.region(margin, foot, page.width - 2 * margin), ui, hints);
  if (tabs) drawTabs(inside.region(margin, 0, inside.width - 2 * margin, top), tabs.labels, tabs.current, tabs.choose);
  if (top > targetRows(page)) drawRule(inside, 1);
  return inside.region(1, top, inside.width - 2);
}

/** A line across the canvas, with a heading near its start. */
export function drawRule(canvas: Canvas, y: number, heading?: Line): void {
  if (!heading) return canvas.repeat(0, y, canvas.width, "─", "border");
  const words = canvas.region(2, y, canvas.width - 4, 1);
  const end = 3 + widthOf(truncate(heading, words.width));
  canvas.text(0, y, "─", "border");
  words.line(0, heading, { fg: "title", bold: true });
  canvas.repeat(end, y, canvas.width - end, "─", "border");
}

export interface PopupOptions {
  title: Line;
  /** With its borders. A narrow window gives it the whole width. */
  width: number;
  /** The rows that its contents would like, given the columns that they get. */
  height: number | ((width: number) => number);
  hints: readonly Hint[];
  /** Of the border. */
  style?: Style;
  footer?: Line;
  onOutside?(): void;
}

/** A box over the dimmed screen below, with hints at its foot. Returns the room for its contents. */
export function drawPopup(canvas: Canvas, ui: Ui, options: PopupOptions): Canvas {
  const { title, height, hints, footer, style = "accent" } = options;
  const width = isNarrow(canvas) ? canvas.width : Math.min(canvas.width, options.width);
  // A title that the border cannot hold becomes the first lines.
  const heading = widthOf(title) > width - 5 ? wrap(title, width - 4).length : 0;
  const wanted = heading + (typeof height === "number" ? height : height(width - 4));
  const around = 2 + hintRows(canvas, ui);
  const padding = wanted + around + 2 <= canvas.height && !isShort(canvas) ? 1 : 0;
  const tall = Math.min(canvas.height, wanted + around + 1 + padding);
  const [left, top] = [(canvas.width - width) >> 1, (canvas.height - tall) >> 1];

  canvas.fade();
  const outside = [
    canvas.region(0, 0, canvas.width, top),
    canvas.region(0, top + tall),
    canvas.region(0, top, left, tall),
    canvas.region(left + width, top, undefined, tall),
  ];
  for (const side of outside.filter(({ height }) => height >= targetRows(canvas)))
    side.onClick(() => options.onOutside?.());
  const box = canvas
    .region(left, top, width, tall)
    .box({ title: heading > 0 ? undefined : title, footer, style, border: "round" });
  const inside = box.region(1, padding, box.width - 2);
  if (heading > 0) inside.paragraph(0, title, "title");
  const foot = inside.height - hintRows(canvas, ui);
  drawHints(inside.region(0, foot), ui, hints);
  return inside.region(0, heading, inside.width, Math.min(wanted, foot) - heading);
}

/** A list and the details of its selected line: side by side, or in a narrow window the details over the list. */
export function splitPanes(
  canvas: Canvas,
  { listWidth, listRows }: { listWidth: number; listRows: number },
): Record<"list" | "detail", Canvas> {
  if (isNarrow(canvas)) {
    const rule = canvas.height - listRows - 1;
    drawRule(canvas, rule);
    return { detail: canvas.region(0, 0, canvas.width, rule), list: canvas.region(0, rule + 1) };
  }
  canvas.region(listWidth, 0, 1).fill("border", "│");
  return { list: canvas.region(0, 0, listWidth), detail: canvas.region(listWidth + 2, 0) };
}
