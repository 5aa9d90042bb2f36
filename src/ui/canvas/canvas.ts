import { filledCells, healthColor } from "./bars.js";
import { overlap, type Rect } from "./cells.js";
import type { Display, Mark } from "./display.js";
import type { Border, Panel } from "./elements.js";
import type { GlyphSet } from "./glyphs.js";
import { type CellGrid, CLEAR, paintHalves, type Pixels } from "./grid.js";
import { isList, type Line, spansOf, textOf, truncate, truncateWords, widthOf, wrap } from "./measure.js";
import type { ColorDepth, Palette, Style } from "./palette.js";

export type Align = "left" | "center" | "right";

export interface BoxOptions {
  title?: Line;
  /** Centred in the bottom edge. */
  footer?: Line;
  border?: Border["kind"];
  style?: Style;
}

/** A rectangle of a blessed element, with its own origin. Nothing written on it lands outside it. */
export class Canvas {
  readonly width: number;
  readonly height: number;

  /** `area` and `clip` are in the panel's coordinates. */
  private constructor(
    private readonly display: Display,
    private readonly host: Panel,
    private readonly area: Rect,
    private readonly clip: Rect,
  ) {
    this.width = area.width;
    this.height = area.height;
  }

  static over(display: Display, panel: Panel): Canvas {
    const area = { x: 0, y: 0, width: panel.position.width, height: panel.position.height };
    return new Canvas(display, panel, area, area);
  }

  /** It may hang over the edges, and by default reaches the far ones. */
  region(x: number, y: number, width = this.width - x, height = this.height - y): Canvas {
    const area = {
      x: this.area.x + Math.floor(x),
      y: this.area.y + Math.floor(y),
      width: Math.max(0, Math.floor(width)),
      height: Math.max(0, Math.floor(height)),
    };
    return new Canvas(this.display, this.host, area, overlap(this.clip, area));
  }

  at({ x, y, width, height }: Rect): Canvas {
    return this.region(x, y, width, height);
  }

  /** A region in the middle, no larger than this one. */
  centered(width: number, height: number): Canvas {
    const [across, down] = [Math.min(width, this.width), Math.min(height, this.height)];
    return this.region((this.width - across) / 2, (this.height - down) / 2, across, down);
  }

  /** Covers this canvas with an empty element of its own. */
  panel(border?: Border): Canvas {
    const { display, area, clip } = this;
    if (clip.width === 0 || clip.height === 0) return this;
    this.mark("cover");
    const panel = this.host.addPanel(area, display.palette.paper, border);
    return new Canvas(display, panel, { ...area, x: 0, y: 0 }, { ...clip, x: clip.x - area.x, y: clip.y - area.y });
  }

  /** Covers this canvas with an element that has a border, and returns the whole of that. */
  frame({ title, footer, border = "single", style = "border" }: BoxOptions = {}): Canvas {
    const { display, width } = this;
    const { palette } = display;
    const label = title ? display.labelOf(spaced(title, width - 5)) : "";
    const whole = this.panel({ kind: border, attr: palette.attr(style, palette.paper), label });
    if (title) whole.markText(2, 0, spaced(title, width - 5), title);
    if (footer) {
      const fitted = spaced(footer, width - 4);
      whole.write((width - widthOf(fitted)) >> 1, this.height - 1, fitted, "dim", footer);
    }
    return whole;
  }

  /** A `frame`, of which it returns the inside. */
  box(options?: BoxOptions): Canvas {
    return this.frame(options).region(1, 1, this.width - 2, this.height - 2);
  }

  /** The size of the whole frame. */
  get window(): { width: number; height: number } {
    return this.display.size;
  }

  /** The theme's colours, for the dungeon in use. */
  get palette(): Palette {
    return this.display.palette;
  }

  get glyphSet(): GlyphSet {
    return this.display.glyphSet;
  }

  /** What this frame has drawn so far, while the display keeps marks. */
  get marks(): readonly Mark[] {
    return this.display.marks ?? [];
  }

  /** How many colours the terminal has. */
  get depth(): ColorDepth {
    return this.palette.depth;
  }

  /** Chooses the colours of the terrain. */
  useDungeon(id: string): void {
    this.display.palette = this.display.palette.inDungeon(id);
  }

  /** Draws on one row, and returns the x after the text. */
  text(x: number, y: number, line: Line, style: Style = "text"): number {
    return this.write(x, y, line, style, line);
  }

  /** Aligns a line on a row, cutting it short with a mark if it is too wide. */
  line(y: number, line: Line, style: Style = "text", align: Align = "left"): number {
    const fitted = truncate(line, this.width);
    const spare = align === "left" ? 0 : this.width - widthOf(fitted);
    return this.write(align === "center" ? spare >> 1 : spare, y, fitted, style, line);
  }

  /** A row of prose, which is cut between words if it is too long. */
  sentence(y: number, line: Line): number {
    return this.write(0, y, truncateWords(line, this.width), "text", line);
  }

  /** Wraps text from row `y` down, and returns the row after it. */
  paragraph(y: number, line: Line, style: Style = "text", align: Align = "left"): number {
    const rows = wrap(line, this.width);
    rows.forEach((row, index) => this.line(y + index, row, style, align));
    return y + rows.length;
  }

  /** With a narrow glyph. */
  fill(style: Style, glyph = " "): void {
    this.mark("cover");
    const look = this.lookOf(style);
    this.host.paint((cells) =>
      cells.each(this.clip, (cell) => {
        cell[0] = look(cell[0]);
        cell[1] = glyph;
      }),
    );
  }

  /** One narrow glyph, `count` times along a row. */
  repeat(x: number, y: number, count: number, glyph: string, style: Style): void {
    this.text(x, y, glyph.repeat(Math.max(0, count)), style);
  }

  /** Restyles what lies under it. */
  tint(style: Style): void {
    const look = this.lookOf(style);
    this.host.paint((cells) => cells.each(this.clip, (cell) => (cell[0] = look(cell[0]))));
  }

  /** Dims what lies under an overlay. A picture would turn to grey bars, so it is wiped. */
  fade(): void {
    const look = this.lookOf({ fg: "faint", bg: "background" });
    this.host.paint((cells) =>
      cells.each(this.clip, (cell) => {
        cell[0] = look(cell[0]);
        if (cell[1] === "▀" || cell[1] === "▄" || cell[1] === "█") cell[1] = " ";
      }),
    );
  }

  /** The grid is read when the frame is rendered, so it must not change before that. */
  grid(x: number, y: number, grid: CellGrid): void {
    const { area, clip, depth } = this.region(x, y, grid.width, grid.height);
    this.host.paint((cells) =>
      cells.each(clip, (cell, at, row) => grid.copyTo(cell, at - area.x, row - area.y, depth)),
    );
  }

  /** Draws a picture in half blocks. `y` may end in .5, to start in the lower half of a row. */
  pixels(x: number, y: number, { width, height, colors }: Pixels): void {
    const shift = Math.floor(y * 2) & 1;
    const { area, clip, depth } = this.region(x, y, width, Math.ceil((height + shift) / 2));
    this.host.paint((cells) =>
      cells.each(clip, (cell, at, row) => {
        const upper = ((row - area.y) * 2 - shift) * width + at - area.x;
        const lower = upper + width;
        paintHalves(cell, upper < 0 ? CLEAR : (colors[upper] ?? CLEAR), colors[lower] ?? CLEAR, depth);
      }),
    );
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
    const { area, clip } = this;
    this.mark("click");
    this.host.addHotspot(clip, (x, y) => {
      this.display.isClickTaken = true;
      click(x + clip.x - area.x, y + clip.y - area.y);
    });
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
    if (clip.width > 0 && clip.height > 0)
      this.host.paint(({ left, top }) => (this.display.cursor = { x: left + clip.x, y: top + clip.y }));
  }

  /** What lies under an overlay is seen, but neither clicked nor pointed at. */
  seal(): void {
    this.mark("cover");
    this.host.addHotspot(this.clip, () => {});
    this.host.paint(() => (this.display.cursor = null));
  }

  /** `whole` is the line before it was cut to fit. */
  private write(x: number, y: number, line: Line, style: Style, whole: Line): number {
    this.markText(x, y, line, whole);
    const { area, clip } = this;
    const row = area.y + Math.floor(y);
    const isSeen = row >= clip.y && row < clip.y + clip.height;
    const { palette } = this.display;
    let end = Math.floor(x);
    for (const part of isList(line) ? line : [line]) {
      const text = typeof part === "string" ? part : part.text;
      const own = typeof part === "string" ? style : (part.style ?? style);
      const at = area.x + end;
      if (isSeen) this.host.paint((cells) => cells.write(at, row, clip, text, own, palette));
      end += widthOf(text);
    }
    return end;
  }

  private mark(kind: Exclude<Mark["kind"], "text">): void {
    this.display.marks?.push({ kind, rect: this.inFrame(this.clip) });
  }

  private markText(x: number, y: number, line: Line, whole: Line): void {
    this.display.marks?.push({
      kind: "text",
      rect: this.inFrame(this.region(x, y, widthOf(line), 1).area),
      clip: this.inFrame(this.clip),
      text: textOf(line),
      line,
      ...(!textOf(line).includes(textOf(whole)) && { whole: textOf(whole) }),
    });
  }

  private inFrame(rect: Rect): Rect {
    const { aleft, atop } = this.host;
    return { ...rect, ...this.display.inFrame({ x: aleft + rect.x, y: atop + rect.y }) };
  }

  private lookOf(style: Style): (under: number) => number {
    const { palette } = this.display;
    return (under) => palette.attr(style, under);
  }
}

function spaced(line: Line, most: number): Line {
  return [" ", ...spansOf(truncate(line, most)), " "];
}
