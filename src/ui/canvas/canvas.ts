import { filledCells, healthColor } from "./bars.js";
import { type Cells, type Rect, WIDE_TAIL } from "./cells.js";
import { isList, type Line, type Span, spansOf, truncate, widthOf, wrap } from "./measure.js";
import type { Style } from "./palette.js";
import { Stamp } from "./stamp.js";

/** Corners clockwise from the top left, then the level and the upright edge. */
const BORDERS = { single: "┌┐┘└─│", round: "╭╮╯╰─│", double: "╔╗╝╚═║", heavy: "┏┓┛┗━┃" };

export type Align = "left" | "center" | "right";

export interface BoxOptions {
  title?: Line;
  /** Centred in the bottom edge. */
  footer?: Line;
  border?: keyof typeof BORDERS;
  style?: Style;
}

/** A rectangle of a frame, with its own origin. Nothing drawn on it lands outside it. Coordinates are whole numbers. */
export class Canvas {
  private constructor(
    private readonly cells: Cells,
    private readonly left: number,
    private readonly top: number,
    readonly width: number,
    readonly height: number,
    private readonly clip: Rect,
  ) {}

  static over(cells: Cells): Canvas {
    return new Canvas(cells, 0, 0, cells.width, cells.height, { x: 0, y: 0, width: cells.width, height: cells.height });
  }

  /** It may hang over the edges, and by default reaches the far ones. */
  region(x: number, y: number, width = this.width - x, height = this.height - y): Canvas {
    const left = this.left + Math.floor(x);
    const top = this.top + Math.floor(y);
    const across = Math.max(0, Math.floor(width));
    const down = Math.max(0, Math.floor(height));
    return new Canvas(this.cells, left, top, across, down, overlap(this.clip, left, top, across, down));
  }

  /** A region in the middle, no larger than this one. */
  centered(width: number, height: number): Canvas {
    const [across, down] = [Math.min(width, this.width), Math.min(height, this.height)];
    return this.region((this.width - across) / 2, (this.height - down) / 2, across, down);
  }

  /**
   * Clears this canvas and has `draw` fill it; or, while `sources` are the same things as last time, copies what it drew
   * then. The settings need not be among them, since any change of those brings a new palette.
   */
  stamp(stamp: Stamp, sources: readonly unknown[], draw: (canvas: Canvas) => void): void {
    const { cells, clip } = this;
    // Only drawing tells what can be clicked.
    const isStampable = cells.hotspots === null && clip.width === this.width && clip.height === this.height;
    if (isStampable && stamp.fits(cells, clip, sources)) return stamp.press(cells, clip);
    const { cursor } = cells;
    this.fill();
    draw(this);
    if (isStampable) stamp.take(cells, clip, sources, cells.cursor === cursor ? null : cells.cursor);
  }

  /** Chooses the colours of the terrain. */
  useDungeon(id: string): void {
    this.cells.palette.useDungeon(id);
  }

  /** Draws on one row, and returns the x after the text. */
  text(x: number, y: number, line: Line, style: Style = "text"): number {
    if (typeof line === "string") return this.write(x, y, line, style);
    if (!isList(line)) return this.write(x, y, line.text, line.style ?? style);
    let next = x;
    for (let index = 0; index < line.length; index++) {
      const part = line[index] as string | Span;
      next =
        typeof part === "string"
          ? this.write(next, y, part, style)
          : this.write(next, y, part.text, part.style ?? style);
    }
    return next;
  }

  /** Aligns a line on a row, cutting it short with a mark if it is too wide. */
  line(y: number, line: Line, style: Style = "text", align: Align = "left"): number {
    const fitted = truncate(line, this.width);
    const spare = align === "left" ? 0 : this.width - widthOf(fitted);
    return this.text(align === "center" ? spare >> 1 : spare, y, fitted, style);
  }

  /** Wraps text from row `y` down, and returns the row after it. */
  paragraph(y: number, line: Line, style: Style = "text", align: Align = "left"): number {
    const rows = wrap(line, this.width);
    rows.forEach((row, index) => this.line(y + index, row, style, align));
    return y + rows.length;
  }

  /** With a narrow glyph. Without a style, clears. */
  fill(style?: Style, glyph = " "): void {
    this.cells.cover(this.clip, (style ? glyph : " ").charCodeAt(0), style);
  }

  /** One narrow glyph, `count` times along a row. */
  repeat(x: number, y: number, count: number, glyph: string, style: Style): void {
    this.stroke(x, y, count, 1, glyph.charCodeAt(0), style);
  }

  /** Restyles what is already drawn. */
  tint(style: Style): void {
    const { cells, clip } = this;
    for (let y = clip.y; y < clip.y + clip.height; y++) {
      for (let at = y * cells.width + clip.x, end = at + clip.width; at < end; at++) {
        if (cells.glyphs[at] === WIDE_TAIL) continue;
        const ink = cells.palette.ink(style, cells.inks[at] as number);
        cells.setInk(at, ink);
        if (cells.glyphs[at + 1] === WIDE_TAIL) cells.setInk(at + 1, ink);
      }
    }
  }

  /** Clears this canvas, draws a border round it and returns the inside. */
  box(options?: BoxOptions): Canvas {
    this.fill();
    return this.outline(options);
  }

  /** A `box` on a canvas that is blank already. */
  outline({ title, footer, border = "single", style = "border" }: BoxOptions = {}): Canvas {
    const glyphs = BORDERS[border];
    const right = this.width - 1;
    const bottom = this.height - 1;
    for (let end = 0; end < 2; end++) {
      this.stroke(1, end * bottom, right - 1, 1, glyphs.charCodeAt(4), style);
      this.stroke(end * right, 1, 1, bottom - 1, glyphs.charCodeAt(5), style);
      this.stroke(end * right, 0, 1, 1, glyphs.charCodeAt(end), style);
      this.stroke(end * right, bottom, 1, 1, glyphs.charCodeAt(3 - end), style);
    }

    if (title) this.text(widthOf(title) > this.width - 6 ? 1 : 2, 0, spaced(title, this.width - 4), "title");
    if (footer) this.line(bottom, spaced(footer, this.width - 4), "dim", "center");
    return this.region(1, 1, this.width - 2, this.height - 2);
  }

  /** Its default colour tells how full. Returns the x after it. */
  bar(x: number, y: number, width: number, value: number, max: number, style?: Style): number {
    const filled = filledCells(value, max, width);
    // Short of a full block, so that bars on neighbouring rows stay apart.
    this.repeat(x, y, filled, "▇", style ?? healthColor(value, max));
    this.repeat(x + filled, y, width - filled, "░", "faint");
    return x + Math.max(0, width);
  }

  /** Makes this canvas clickable for as long as this frame is shown. The point is in its own coordinates. */
  onClick(click: (x: number, y: number) => void): void {
    this.cells.hotspots?.push({ area: this.clip, click: (x, y) => click(x - this.left, y - this.top) });
  }

  /** Clickable text. Returns the x after it. */
  button(x: number, y: number, line: Line, click: () => void, style?: Style): number {
    const end = this.text(x, y, line, style);
    if (this.cells.hotspots) this.region(x, y, end - x, 1).onClick(() => click());
    return end;
  }

  /** Rests the terminal's cursor here, where screen readers and magnifiers follow it. */
  cursor(x: number, y: number): void {
    const { clip } = this.region(x, y, 1, 1);
    if (clip.width > 0 && clip.height > 0) this.cells.cursor = { x: clip.x, y: clip.y };
  }

  private write(x: number, y: number, text: string, style: Style): number {
    const { cells, clip } = this;
    const row = this.top + Math.floor(y);
    if (row < clip.y || row >= clip.y + clip.height) return x + widthOf(text);
    const first = row * cells.width;
    const from = first + clip.x;
    return cells.write(first + this.left + Math.floor(x), from, from + clip.width, text, style) - first - this.left;
  }

  private stroke(x: number, y: number, width: number, height: number, glyph: number, style: Style): void {
    this.cells.cover(overlap(this.clip, this.left + x, this.top + y, width, height), glyph, style);
  }
}

function spaced(line: Line, most: number): Line {
  return [" ", ...spansOf(truncate(line, most)), " "];
}

function overlap(clip: Rect, left: number, top: number, width: number, height: number): Rect {
  const x = Math.max(clip.x, left);
  const y = Math.max(clip.y, top);
  return {
    x,
    y,
    width: Math.max(0, Math.min(clip.x + clip.width, left + width) - x),
    height: Math.max(0, Math.min(clip.y + clip.height, top + height) - y),
  };
}
