import type { Translator } from "../../text/index.js";
import { Canvas, Cells, type Span, wrap } from "../canvas/index.js";
import { MIN_SIZE } from "../terminal/index.js";
import type { Look } from "./look.js";
import type { Screen } from "./screen.js";

export function isTooSmall({ width, height }: { width: number; height: number }): boolean {
  return width < MIN_SIZE.columns || height < MIN_SIZE.rows;
}

let easel: Cells | undefined;

/** Cells to draw a frame on. It is sent before any other is begun, so all the players of a process share them. */
export function easelFor({ width, height }: { width: number; height: number }, { palette, glyphSet }: Look): Cells {
  if (easel?.width !== width || easel.height !== height) easel = new Cells(width, height, palette, glyphSet);
  easel.palette = palette;
  easel.glyphSet = glyphSet;
  return easel;
}

/** Draws the top screen, over as many others as show through, and any notes over that. */
export function compose(cells: Cells, stack: readonly Screen[], notes: readonly Span[], t: Translator): void {
  cells.clear();
  const canvas = Canvas.over(cells);
  if (isTooSmall(cells)) return drawTooSmall(canvas, t);

  const bottom = stack.findLastIndex((screen) => !screen.overlay);
  for (const screen of stack.slice(Math.max(0, bottom))) {
    cells.forgetControls();
    screen.draw(canvas);
  }
  if (notes.length > 0) drawNotes(canvas, notes);
}

function drawTooSmall(canvas: Canvas, t: Translator): void {
  const sizes = { needed: `${MIN_SIZE.columns}x${MIN_SIZE.rows}`, size: `${canvas.width}x${canvas.height}` };
  const full = t("frame.too-small", sizes);
  const text = wrap(full, canvas.width).length <= canvas.height ? full : sizes.needed;
  const rows = wrap(text, canvas.width).length;
  canvas.paragraph(Math.max(0, (canvas.height - rows) >> 1), text, "warning", "center");
}

function drawNotes(canvas: Canvas, notes: readonly Span[]): void {
  const rows = notes.flatMap((note) => wrap(note, canvas.width - 4)).slice(2 - canvas.height);
  const inside = canvas.region(0, canvas.height - rows.length - 2).box({ border: "round", style: "accent" });
  rows.forEach((row, y) => inside.text(1, y, row));
}
