import { clamp } from "../../lib/index.js";
import { type Cells, type Rect, WIDE_TAIL } from "./cells.js";
import { glyphWidth, type Line, spansOf, truncate, widthOf, wrap } from "./measure.js";
import type { Style } from "./palette.js";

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
    const area = { x: left, y: top, width: Math.max(0, Math.floor(width)), height: Math.max(0, Math.floor(height)) };
    return new Canvas(this.cells, left, top, area.width, area.height, overlap(this.clip, area));
  }

  /** A region in the middle, no larger than this one. */
  centered(width: number, height: number): Canvas {
    const [across, down] = [Math.min(width, this.width), Math.min(height, this.height)];
    return this.region((this.width - across) / 2, (this.height - down) / 2, across, down);
  }

  /** Chooses the colours of the terrain. */
  useDungeon(id: string): void {
    this.cells.palette.useDungeon(id);
  }

  /** Draws on one row, and returns the x after the text. */
  text(x: number, y: number, line: Line, style: Style = "text"): number {
    if (typeof line === "string") return this.write(x, y, line, style);
    if ("text" in line) return this.write(x, y, line.text, line.style ?? style);
    let next = x;
    for (const part of line) next = this.text(next, y, part, style);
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

  /** Without a style, clears. */
  fill(style?: Style, glyph = " "): void {
    if (!style) return this.cells.erase(this.clip);
    const row = glyph.repeat(this.width);
    for (let y = 0; y < this.height; y++) this.write(0, y, row, style);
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
  box({ title, footer, border = "single", style = "border" }: BoxOptions = {}): Canvas {
    const [topLeft, topRight, bottomRight, bottomLeft, level = "", upright = ""] = BORDERS[border];
    const edge = level.repeat(Math.max(0, this.width - 2));
    const bottom = this.height - 1;
    this.fill();
    this.write(0, 0, topLeft + edge + topRight, style);
    this.write(0, bottom, bottomLeft + edge + bottomRight, style);
    for (let y = 1; y < bottom; y++) {
      this.write(0, y, upright, style);
      this.write(this.width - 1, y, upright, style);
    }
    const spaced = (line: Line): Line => [" ", ...spansOf(truncate(line, this.width - 4)), " "];
    if (title) this.text(widthOf(title) > this.width - 6 ? 1 : 2, 0, spaced(title), "title");
    if (footer) this.line(bottom, spaced(footer), "dim", "center");
    return this.region(1, 1, this.width - 2, this.height - 2);
  }

  /** Looks full only when full, and empty only when empty. Its default colour tells how full. Returns the x after it. */
  bar(x: number, y: number, width: number, value: number, max: number, style?: Style): number {
    const share = max > 0 ? clamp(value / max, 0, 1) : 0;
    const filled = share % 1 === 0 ? share * width : clamp(Math.round(share * width), 1, width - 1);
    const color = style ?? (share > 0.5 ? "hpHigh" : share > 0.25 ? "hpMid" : "hpLow");
    // Short of a full block, so that bars on neighbouring rows stay apart.
    const end = this.write(x, y, "▇".repeat(Math.max(0, filled)), color);
    return this.write(end, y, "░".repeat(Math.max(0, width - filled)), "faint");
  }

  /** Makes this canvas clickable for as long as this frame is shown. The point is in its own coordinates. */
  onClick(click: (x: number, y: number) => void): void {
    this.cells.hotspots.push({ area: this.clip, click: (x, y) => click(x - this.left, y - this.top) });
  }

  /** Clickable text. Returns the x after it. */
  button(x: number, y: number, line: Line, click: () => void, style?: Style): number {
    const end = this.text(x, y, line, style);
    this.region(x, y, end - x, 1).onClick(() => click());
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
    let column = this.left + Math.floor(x);
    let under = -1;
    let ink = 0;
    for (let index = 0; index < text.length; index++) {
      const glyph = text.codePointAt(index) as number;
      if (glyph > 0xffff) index++;
      const size = glyph >= 0x20 && glyph < 0x7f ? 1 : glyphWidth(glyph);
      if (size > 0 && column >= clip.x && column + size <= clip.x + clip.width) {
        const at = row * cells.width + column;
        if (cells.inks[at] !== under) ink = cells.palette.ink(style, (under = cells.inks[at] as number));
        cells.write(at, glyph, size, ink);
      }
      column += size;
    }
    return column - this.left;
  }
}

function overlap(a: Rect, b: Rect): Rect {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  return {
    x,
    y,
    width: Math.max(0, Math.min(a.x + a.width, b.x + b.width) - x),
    height: Math.max(0, Math.min(a.y + a.height, b.y + b.height) - y),
  };
}
