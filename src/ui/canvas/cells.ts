// Writes into a blessed Screen's cells. Tagged text would cost 8 ms for a map, and would let a name be read as markup.
import type { Cell, default as Screen } from "blessed/lib/widgets/screen.js";
import { type GlyphSet, standIn } from "./glyphs.js";
import { glyphWidth } from "./measure.js";
import type { Palette, Style } from "./palette.js";

/** What blessed puts in the second cell of a wide character. */
const WIDE_TAIL = "\x03";

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function overlap(a: Rect, b: Rect): Rect {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const right = Math.min(a.x + a.width, b.x + b.width);
  const bottom = Math.min(a.y + a.height, b.y + b.height);
  return { x, y, width: Math.max(0, right - x), height: Math.max(0, bottom - y) };
}

/** The cells under one element, by the element's own coordinates. */
export class Cells {
  constructor(
    private readonly screen: Screen,
    readonly left: number,
    readonly top: number,
  ) {}

  /** Writes a row of text from `x`, but only inside `clip`. */
  write(x: number, y: number, clip: Rect, text: string, style: Style, palette: Palette): void {
    const line = this.screen.lines[this.top + y];
    if (!line) return;
    const first = this.left + clip.x;
    const end = first + clip.width;
    for (let index = 0, at = this.left + x; index < text.length; index++) {
      const glyph = text.codePointAt(index) as number;
      const width = glyphWidth(glyph);
      const cell = width > 0 && at >= first && at + width <= end ? line[at] : undefined;
      if (cell) {
        cell[0] = palette.attr(style, cell[0]);
        cell[1] = String.fromCodePoint(glyph);
        if (width === 2 && line[at + 1]) (line[at + 1] as Cell)[1] = WIDE_TAIL;
      }
      at += width;
    }
  }

  each({ x, y, width, height }: Rect, change: (cell: Cell, x: number, y: number) => void): void {
    for (let row = y; row < y + height; row++) {
      const line = this.screen.lines[this.top + row] ?? [];
      for (let at = this.left + x; at < this.left + x + width; at++) {
        const cell = line[at];
        if (cell) change(cell, at - this.left, row);
      }
    }
  }
}

/**
 * The last step before blessed sends a frame: glyphs that the terminal lacks get stand-ins, and wide characters are
 * made whole. blessed leaves half of one behind when it covers the other half, and counts an emoji as one cell.
 */
export function finishCells(screen: Screen, glyphSet: GlyphSet): void {
  for (const line of screen.lines) {
    line.dirty = true;
    for (let x = 0; x < line.length; x++) {
      const cell = line[x] as Cell;
      const glyph = cell[1].codePointAt(0) ?? 0;
      if (glyph >= 0x20 && glyph < 0x7f) continue;
      const width = glyphWidth(glyph);
      const next = width === 2 ? line[x + 1] : undefined;
      const isWhole = width === 1 || next?.[1] === WIDE_TAIL;
      cell[1] = isWhole ? standIn(cell[1], glyphSet) : " ";
      if (!isWhole || !next) continue;
      next[0] = cell[0];
      next[1] = cell[1] <= "~" ? " " : "";
      x++;
    }
  }
}
