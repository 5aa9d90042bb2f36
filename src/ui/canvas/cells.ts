import { type GlyphSet, standIn } from "./glyphs.js";
import { backgroundOf, DEFAULT_COLOR, inkOf, isBlank } from "./ink.js";
import { glyphWidth } from "./measure.js";
import type { Palette, Style } from "./palette.js";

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
  /** Null unless a click is being looked up: each holds on to the screen as it was drawn. */
  hotspots: Hotspot[] | null = null;
  hasWide = false;

  constructor(
    readonly width: number,
    readonly height: number,
    public palette: Palette,
    public glyphSet: GlyphSet,
  ) {
    this.glyphs = new Uint32Array(width * height);
    this.inks = new Uint32Array(width * height);
    this.clear();
  }

  clear(): void {
    this.glyphs.fill(SPACE);
    this.inks.fill(this.palette.paper);
    this.hasWide = false;
    this.forgetControls();
  }

  /** What lies under an overlay is seen, but neither clicked nor pointed at. */
  forgetControls(): void {
    this.cursor = null;
    this.hotspots &&= [];
  }

  /** The last drawn is on top. */
  hotspotAt(x: number, y: number): Hotspot | undefined {
    return this.hotspots?.findLast(
      ({ area }) => x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height,
    );
  }

  /** Writes text into a row from the cell `at`, but only between the cells `from` and `to`. Returns the cell after it. */
  write(at: number, from: number, to: number, text: string, style: Style): number {
    const { glyphs, inks, palette } = this;
    const unicode = this.glyphSet === "unicode";
    let under = -1;
    let ink = 0;
    let blank = 0;
    for (let index = 0, { length } = text; index < length; index++) {
      let glyph = text.charCodeAt(index);
      let size = 1;
      if (glyph < SPACE || glyph >= 0x7f) {
        if (glyph >= 0xd800 && (glyph = text.codePointAt(index) as number) > 0xffff) index++;
        size = glyphWidth(glyph);
      }
      if (size > 0 && at >= from && at + size <= to) {
        if (inks[at] !== under) {
          ink = palette.ink(style, (under = inks[at] as number));
          blank = shownAs(SPACE, ink);
        }
        if (size === 1 && !this.hasWide && (unicode || glyph < 0x7f)) {
          glyphs[at] = glyph;
          // `blank` for a space and else `ink`, without a branch that would be guessed wrong at every word.
          inks[at] = ink ^ ((ink ^ blank) & (((glyph ^ SPACE) - 1) >> 31));
        } else {
          this.writeAny(at, glyph, size, ink);
        }
      }
      at += size;
    }
    return at;
  }

  /** Covers a rectangle with one narrow glyph, or without a style empties it. */
  cover({ x, y, width, height }: Rect, glyph: number, style?: Style): void {
    const { glyphs, inks, palette } = this;
    const shown = this.shown(glyph);
    let under = -1;
    let ink = palette.paper;
    for (let start = y * this.width + x, rows = height; rows > 0 && width > 0; rows--, start += this.width) {
      if (this.hasWide) this.splitWide(start, start + width);
      for (let at = start; at < start + width; at++) {
        if (style !== undefined && inks[at] !== under)
          ink = shownAs(shown, palette.ink(style, (under = inks[at] as number)));
        glyphs[at] = shown;
        inks[at] = ink;
      }
    }
  }

  setInk(at: number, ink: number): void {
    this.inks[at] = shownAs(this.glyphs[at] as number, ink);
  }

  private shown(glyph: number): number {
    return glyph < 0x7f || this.glyphSet === "unicode" ? glyph : standIn(glyph, this.glyphSet);
  }

  private writeAny(at: number, glyph: number, size: number, ink: number): void {
    const shown = this.shown(glyph);
    this.splitWide(at, at + size);
    this.glyphs[at] = shown;
    this.setInk(at, ink);
    if (size === 1) return;
    this.hasWide = true;
    this.glyphs[at + 1] = shown < 0x7f ? SPACE : WIDE_TAIL;
    this.setInk(at + 1, ink);
  }

  /** Half of a wide character cannot stay when these cells are written over, or the rest of its row would slide. */
  splitWide(from: number, to: number): void {
    if (this.glyphs[from] === WIDE_TAIL) this.blank(from - 1);
    if (this.glyphs[to] === WIDE_TAIL) this.blank(to);
  }

  private blank(at: number): void {
    this.glyphs[at] = SPACE;
    this.setInk(at, this.inks[at] as number);
  }
}

/** Blanks are all stored alike, so that a change nobody could see is never sent. */
function shownAs(glyph: number, ink: number): number {
  return isBlank(glyph, ink) ? inkOf(DEFAULT_COLOR, backgroundOf(ink), 0) : ink;
}
