import { clamp } from "../../lib/index.js";
import { type Action, type Canvas, type Key, type Line, wrap } from "../app/index.js";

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

/** In the canvas's last column. A click above or below the thumb turns a page. */
export function drawScrollbar(canvas: Canvas, top: number, total: number, turn: (action: Action) => void): void {
  const bar = canvas.region(canvas.width - 1, 0);
  const size = Math.max(1, Math.floor(bar.height ** 2 / total));
  const start = Math.round(((bar.height - size) * top) / (total - bar.height));
  bar.fill("faint", "░");
  bar.region(0, start, 1, size).fill("dim", "█");
  bar.onClick((_, y) => turn(y < start + size / 2 ? "page-up" : "page-down"));
}

/** Wrapped text that scrolls. */
export class Pager {
  /** The first row shown. Infinity is the end. */
  top = 0;
  private page = 1;
  private last = Infinity;

  draw(canvas: Canvas, lines: readonly Line[]): void {
    const rows = lines.flatMap((line) => wrap(line, canvas.width - 2));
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
