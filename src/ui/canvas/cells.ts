import { type GlyphSet, standIn } from "./glyphs.js";
import { backgroundOf, DEFAULT_COLOR, inkOf, isBlank } from "./ink.js";
import type { Palette } from "./palette.js";

/** Fills the second cell of a wide character. */
export const WIDE_TAIL = 0;
const SPACE = 0x20;

export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Hotspot {
  area: Rect;
  /** Takes a point of the frame. */
  click(x: number, y: number): void;
}

/** One frame: what each cell shows, where the cursor rests and what can be clicked. */
export class Cells {
  readonly glyphs: Uint32Array;
  readonly inks: Uint32Array;
  cursor: { x: number; y: number } | null = null;
  hotspots: Hotspot[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
    readonly palette: Palette,
    readonly glyphSet: GlyphSet,
  ) {
    this.glyphs = new Uint32Array(width * height);
    this.inks = new Uint32Array(width * height);
    this.clear();
  }

  clear(): void {
    this.glyphs.fill(SPACE);
    this.inks.fill(this.palette.paper);
    this.forgetControls();
  }

  /** What lies under an overlay is seen, but neither clicked nor pointed at. */
  forgetControls(): void {
    this.cursor = null;
    this.hotspots = [];
  }

  /** The last drawn is on top. */
  hotspotAt(x: number, y: number): Hotspot | undefined {
    return this.hotspots.findLast(
      ({ area }) => x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height,
    );
  }

  /** Writes a glyph that is `size` cells wide. */
  write(at: number, glyph: number, size: number, ink: number): void {
    const { glyphs, inks } = this;
    const shown = glyph < 0x7f || this.glyphSet === "unicode" ? glyph : standIn(glyph, this.glyphSet);
    // Half of a wide character cannot stay, or the rest of its row would slide.
    if (glyphs[at] === WIDE_TAIL) this.blank(at - 1);
    if (glyphs[at + size] === WIDE_TAIL) this.blank(at + size);
    glyphs[at] = shown;
    if (shown === SPACE) this.setInk(at, ink);
    else inks[at] = ink;
    if (size === 1) return;
    glyphs[at + 1] = shown < 0x7f ? SPACE : WIDE_TAIL;
    this.setInk(at + 1, ink);
  }

  /** Empties a rectangle, a row at a time. */
  erase({ x, y, width, height }: Rect): void {
    if (width === 0) return;
    for (let start = y * this.width + x, rows = height; rows > 0; rows--, start += this.width) {
      if (this.glyphs[start] === WIDE_TAIL) this.blank(start - 1);
      if (this.glyphs[start + width] === WIDE_TAIL) this.blank(start + width);
      this.glyphs.fill(SPACE, start, start + width);
      this.inks.fill(this.palette.paper, start, start + width);
    }
  }

  /** Blanks are all stored alike, so that a change nobody could see is never sent. */
  setInk(at: number, ink: number): void {
    this.inks[at] = isBlank(this.glyphs[at] as number, ink) ? inkOf(DEFAULT_COLOR, backgroundOf(ink), 0) : ink;
  }

  private blank(at: number): void {
    this.glyphs[at] = SPACE;
    this.setInk(at, this.inks[at] as number);
  }
}
