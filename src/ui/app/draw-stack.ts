import type { Translator } from "../../text/index.js";
import { type Canvas, type Span, wrap } from "../canvas/index.js";
import { isTooSmall, MIN_SHORT_SIZE, MIN_SIZE, type Size } from "./layout.js";
import type { Screen } from "./screen.js";

/** Draws the top screen, over as many others as show through. */
export function drawStack(canvas: Canvas, stack: readonly Screen[], t: Translator, beforeEach: () => void): void {
  if (isTooSmall(canvas)) return drawTooSmall(canvas, t);
  const bottom = stack.findLastIndex((screen) => !screen.overlay);
  for (const screen of stack.slice(Math.max(0, bottom))) {
    if (screen.overlay) canvas.seal();
    beforeEach();
    screen.draw(canvas);
  }
}

export function drawNotes(canvas: Canvas, notes: readonly Span[]): void {
  if (notes.length === 0 || isTooSmall(canvas)) return;
  const rows = notes.flatMap((note) => wrap(note, canvas.width - 4)).slice(2 - canvas.height);
  const inside = canvas.region(0, canvas.height - rows.length - 2).box({ border: "round", style: "accent" });
  rows.forEach((row, y) => inside.text(1, y, row));
}

export function drawNotSaved(canvas: Canvas, t: Translator): void {
  canvas.line(
    canvas.height - 1,
    ` ${t("saves.not-saved")} `,
    { fg: "bad", bg: "background", bold: true, inverse: true },
    "right",
  );
}

function drawTooSmall(canvas: Canvas, t: Translator): void {
  const named = ({ width, height }: Size): string => `${width}x${height}`;
  const sizes = { needed: `${named(MIN_SIZE)} / ${named(MIN_SHORT_SIZE)}`, size: named(canvas) };
  const full = t("frame.too-small", sizes);
  const text = wrap(full, canvas.width).length <= canvas.height ? full : sizes.needed;
  const rows = wrap(text, canvas.width).length;
  canvas.paragraph(Math.max(0, (canvas.height - rows) >> 1), text, "warning", "center");
}
