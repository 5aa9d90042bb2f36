import { type Canvas, formOf, THUMB_ROWS } from "../app/index.js";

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

/** How tall anything that is clicked should be: hints, tabs and the lines of a menu. */
export function hintRows(canvas: Canvas): number {
  return isNarrow(canvas) ? THUMB_ROWS : 1;
}
