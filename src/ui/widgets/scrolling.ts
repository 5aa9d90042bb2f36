import { clamp } from "../../lib/index.js";
import { type Action, type Canvas, type Key, type Line, type Span, spansOf, widthOf, wrap } from "../app/index.js";
import { isNarrow } from "./form.js";

/** The columns of a scrollbar that a thumb can hit. */
export const THUMB_COLUMNS = 3;

/** How many lines an action moves by; 0 if it is no movement. */
export function scrollStep(action: Action | null, page: number): number {
  const steps: Partial<Record<Action, number>> = {
    up: -1,
    down: 1,
    "page-up": -page,
    "page-down": page,
    first: -Infinity,
    last: Infinity,
  };
  return (action && steps[action]) ?? 0;
}

/** In the canvas's last column. A click on its upper or lower half turns a page. */
export function drawScrollbar(canvas: Canvas, top: number, total: number, turn: (action: Action) => void): void {
  const bar = canvas.region(canvas.width - 1, 0);
  const ends = Number(bar.height >= 4);
  const track = bar.region(0, ends, 1, bar.height - 2 * ends);
  const size = Math.max(1, Math.floor((track.height * bar.height) / total));
  const start = Math.round(((track.height - size) * top) / (total - bar.height));
  track.fill("faint", "░");
  track.region(0, start, 1, size).fill("dim", "█");
  // The large triangles are signs of the rules.
  if (ends) {
    bar.text(0, 0, "▴", top > 0 ? "key" : "faint");
    bar.text(0, bar.height - 1, "▾", top + bar.height < total ? "key" : "faint");
  }
  canvas
    .region(canvas.width - (isNarrow(canvas) ? THUMB_COLUMNS : 1), 0)
    .onClick((_, y) => turn(y < bar.height / 2 ? "page-up" : "page-down"));
}

/** Paragraphs, or a function of the columns that they get. */
export type Lines = readonly Line[] | ((width: number) => readonly Line[]);

export function linesAt(lines: Lines, width: number): readonly Line[] {
  return typeof lines === "function" ? lines(width) : lines;
}

/** How many rows some paragraphs take in a `Pager` of this width. */
export function rowsOf(lines: Lines, width: number): number {
  return linesAt(lines, width).flatMap((line) => wrap(line, width)).length;
}

/** Rows in which `text` wraps beside `head`, never under it. */
export function hanging(head: Line, text: Line, width: number): Line[] {
  const indent = " ".repeat(widthOf(head));
  return wrap(text, width - indent.length).map((row, y) => [...spansOf(y === 0 ? head : indent), ...row]);
}

/** Parts in rows, two spaces apart. Only a part that is wider than a row is broken. */
export function flow(parts: readonly Line[], width: number): Line[] {
  const rows: Span[][] = [];
  for (const part of parts) {
    const last = rows.at(-1);
    if (last && widthOf(last) + 2 + widthOf(part) <= width) last.push({ text: "  " }, ...spansOf(part));
    else rows.push(...wrap(part, width));
  }
  return rows;
}

/** Wrapped text that scrolls. */
export class Pager {
  /** The first row shown. Infinity is the end. */
  top = 0;
  private page = 1;
  /** Unknown until it has been drawn. */
  private last = Infinity;

  get scrolls(): boolean {
    return this.last > 0 && this.last < Infinity;
  }

  draw(canvas: Canvas, lines: Lines): void {
    const rowsAt = (width: number): Line[] => linesAt(lines, width).flatMap((line) => wrap(line, width));
    const beside = rowsAt(canvas.width - 2);
    const whole = beside.length > 2 * canvas.height ? beside : rowsAt(canvas.width);
    const rows = whole.length > canvas.height ? beside : whole;
    this.page = Math.max(1, canvas.height - 1);
    this.last = Math.max(0, rows.length - canvas.height);
    this.top = Math.min(this.top, this.last);
    rows.slice(this.top, this.top + canvas.height).forEach((row, y) => canvas.text(0, y, row));
    if (this.last > 0) drawScrollbar(canvas, this.top, rows.length, (action) => this.scroll(action));
  }

  /** Says whether the key meant anything to it. */
  onKey({ action }: Key): boolean {
    return this.scroll(action);
  }

  private scroll(action: Action | null): boolean {
    const step = scrollStep(action, this.page);
    this.top = clamp(Math.min(this.top, Number.MAX_SAFE_INTEGER) + step, 0, this.last);
    return step !== 0;
  }
}
