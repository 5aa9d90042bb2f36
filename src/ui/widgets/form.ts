import { type Canvas, formOf, THUMB_ROWS, type Ui } from "../app/index.js";

/** Whether the window that this canvas is part of is a narrow one. */
export function isNarrow(canvas: Canvas): boolean {
  return formOf(canvas.window) === "narrow";
}

export function isShort(canvas: Canvas): boolean {
  return formOf(canvas.window) === "short";
}

export function isLarge(canvas: Canvas): boolean {
  return formOf(canvas.window) === "large";
}

/** How tall anything that is clicked should be: tabs, hints and the lines of a menu. */
export function targetRows(canvas: Canvas): number {
  return isNarrow(canvas) ? THUMB_ROWS : 1;
}

/** The rows to leave for hints: none where the host shows them as buttons of its own. */
export function hintRows(canvas: Canvas, ui?: Ui): number {
  return ui?.host.hasButtons ? 0 : targetRows(canvas);
}
