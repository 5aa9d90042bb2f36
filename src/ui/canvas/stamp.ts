import { isSameList } from "../../lib/index.js";
import type { Cells, Rect } from "./cells.js";

/**
 * A part of a screen as it was last drawn, for `Canvas.stamp`. It keeps cells and not words: words that last from one
 * key to the next are copied and swept by the garbage collector, which costs a server more than making them anew.
 */
export class Stamp {
  /** Each cell's glyph, then its ink. */
  private marks = new Uint32Array(0);
  private sources: readonly unknown[] = [];
  private look: unknown[] = [];
  private hasWide = false;
  private cursor: Cells["cursor"] = null;

  fits({ palette, glyphSet }: Cells, { width, height }: Rect, sources: readonly unknown[]): boolean {
    const { look } = this;
    const looksAlike = look[0] === palette && look[1] === palette.dungeon && look[2] === glyphSet;
    return looksAlike && look[3] === width && look[4] === height && isSameList(this.sources, sources);
  }

  /** `cursor` is where the drawing left the cursor, if it did so. */
  take(cells: Cells, area: Rect, sources: readonly unknown[], cursor: Cells["cursor"]): void {
    const { glyphs, inks, palette, glyphSet } = cells;
    const { x, y, width, height } = area;
    if (this.marks.length !== width * height * 2) this.marks = new Uint32Array(width * height * 2);
    const { marks } = this;
    for (let row = 0, mark = 0; row < height; row++) {
      for (let at = (y + row) * cells.width + x, end = at + width; at < end; at++) {
        marks[mark++] = glyphs[at] as number;
        marks[mark++] = inks[at] as number;
      }
    }
    if (!this.fits(cells, area, this.sources)) this.look = [palette, palette.dungeon, glyphSet, width, height];
    this.sources = sources;
    this.hasWide = cells.hasWide;
    this.cursor = cursor && { x: cursor.x - x, y: cursor.y - y };
  }

  press(cells: Cells, { x, y, width, height }: Rect): void {
    const { glyphs, inks } = cells;
    const { marks, cursor } = this;
    for (let row = 0, mark = 0; row < height; row++) {
      const start = (y + row) * cells.width + x;
      if (cells.hasWide) cells.splitWide(start, start + width);
      for (let at = start; at < start + width; at++) {
        glyphs[at] = marks[mark++] as number;
        inks[at] = marks[mark++] as number;
      }
    }
    cells.hasWide ||= this.hasWide;
    if (cursor) cells.cursor = { x: x + cursor.x, y: y + cursor.y };
  }
}
