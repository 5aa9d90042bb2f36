import {
  backgroundOf,
  BOLD,
  type Cells,
  DEFAULT_COLOR,
  FAINT,
  flagsOf,
  foregroundOf,
  inkOf,
  INVERSE,
  isBlank,
  UNDERLINE,
  WIDE_TAIL,
} from "../canvas/index.js";

const CSI = "\x1b[";
const UNKNOWN = -1;
/** From this many blanks on, erasing them is shorter than writing them. */
const ERASE_FROM = 10;
/** Up to this many unchanged cells are shorter to write again than to jump. */
const BRIDGE = 3;
/** How many runs are weighed for the shortest jump. */
const LOOK_AHEAD = 12;
/** Each flag, with the codes that set it and clear it. Bold and faint are cleared together. */
const FLAG_CODES = [
  { flag: BOLD, on: 1, off: 22, clears: BOLD | FAINT },
  { flag: FAINT, on: 2, off: 22, clears: BOLD | FAINT },
  { flag: UNDERLINE, on: 4, off: 24, clears: UNDERLINE },
  { flag: INVERSE, on: 7, off: 27, clears: INVERSE },
];
const PLAIN_PEN = inkOf(DEFAULT_COLOR, DEFAULT_COLOR, 0);

/** Neighbouring cells of one row that one pen can write. */
interface Run {
  start: number;
  end: number;
  ink: number;
  blank: boolean;
}

/**
 * Turns a frame into the bytes that change the last frame into it. blessed's own Screen resets and restates
 * both colours at every change of either, which alone costs more than the 200 bytes a step is allowed.
 * Here changes are sorted by colour, so each colour is named once.
 */
export class Painter {
  private glyphs = new Uint32Array(0);
  private inks = new Uint32Array(0);
  private pen = UNKNOWN;
  private x = UNKNOWN;
  private y = UNKNOWN;
  private left = 0;
  private top = 0;
  private cursorShown: boolean | null = null;

  constructor(private readonly erasesInColor: boolean) {}

  /** Clears the terminal, for frames like this one with their corner at `left`, `top`. */
  clear(cells: Cells, left: number, top: number): string {
    this.glyphs = new Uint32Array(cells.glyphs.length).fill(this.erasesInColor ? 0x20 : UNKNOWN);
    this.inks = new Uint32Array(cells.inks.length).fill(cells.palette.paper);
    this.left = left;
    this.top = top;
    this.pen = this.x = this.y = UNKNOWN;
    this.cursorShown = null;
    return `${this.takePen(cells.palette.paper)}${CSI}H${CSI}2J`;
  }

  paint(cells: Cells): string {
    const runs = this.changedRuns(cells);
    const first = this.pen;
    // Blanks need no particular pen, so they go first, with whatever is in hand.
    const turn = (run: Run): number => (run.ink === first ? -2 : run.blank ? -1 : run.ink);
    runs.sort((a, b) => turn(a) - turn(b));

    let out = "";
    for (let done = 0; done < runs.length; done++) out += this.write(cells, this.takeNearest(runs, done, cells.width));
    this.glyphs.set(cells.glyphs);
    this.inks.set(cells.inks);

    const { cursor } = cells;
    if (cursor) out += this.moveTo(cursor.x, cursor.y);
    if (this.cursorShown !== (cursor !== null)) {
      this.cursorShown = cursor !== null;
      out = cursor ? `${out}${CSI}?25h` : `${CSI}?25l${out}`;
    }
    return out;
  }

  /** Moves the nearest of the next few runs of one colour to the front, so that a wall is drawn in one stroke. */
  private takeNearest(runs: Run[], from: number, width: number): Run {
    const first = runs[from] as Run;
    let nearest = from;
    let least = Infinity;
    for (let index = from; index < from + LOOK_AHEAD && runs[index]?.ink === first.ink; index++) {
      const { start } = runs[index] as Run;
      const distance = Math.abs((start % width) - this.x + 1) + 2 * Math.abs(Math.floor(start / width) - this.y);
      if (distance >= least) continue;
      nearest = index;
      least = distance;
    }
    const run = runs[nearest] as Run;
    runs.copyWithin(from + 1, from, nearest);
    return run;
  }

  private changedRuns({ glyphs, inks, width, height }: Cells): Run[] {
    const runs: Run[] = [];
    const { glyphs: oldGlyphs, inks: oldInks } = this;
    for (let row = 0; row < width * height; row += width) {
      let run: Run | null = null;
      for (let at = row; at < row + width; at++) {
        const glyph = glyphs[at] as number;
        const ink = inks[at] as number;
        const changed = glyph !== oldGlyphs[at] || ink !== oldInks[at];
        if (!changed && !run) continue;
        const blank = glyph === 0x20 && isBlank(glyph, ink);
        if (run && (at - run.end > BRIDGE || (ink !== run.ink && !joins(run, ink, blank)))) run = null;
        if (!changed) continue;
        if (!run) runs.push((run = { start: at, end: at, ink, blank }));
        if (!blank) run.ink = ink;
        run.blank &&= blank;
        run.end = glyphs[at + 1] === WIDE_TAIL ? ++at + 1 : at + 1;
      }
    }
    return runs;
  }

  private write(cells: Cells, run: Run): string {
    const length = run.end - run.start;
    let out = this.moveTo(run.start % cells.width, Math.floor(run.start / cells.width));
    if (!run.blank || this.pen === UNKNOWN || !looksAlikeBlank(this.pen, run.ink)) out += this.takePen(run.ink);
    if (run.blank && length >= ERASE_FROM && this.erasesInColor) return `${out}${CSI}${length}X`;

    for (let at = run.start; at < run.end; at++) {
      const glyph = cells.glyphs[at] as number;
      if (glyph === WIDE_TAIL) continue;
      out += String.fromCodePoint(glyph);
      this.x += cells.glyphs[at + 1] === WIDE_TAIL ? 2 : 1;
      if (glyph > 0xffff) {
        // Terminals disagree on how far an emoji moves the cursor.
        const next = this.x;
        this.y = UNKNOWN;
        if (next < cells.width) out += this.moveTo(next, Math.floor(at / cells.width));
      }
    }
    if (this.x >= cells.width) this.y = UNKNOWN;
    return out;
  }

  private moveTo(x: number, y: number): string {
    const absolute = `${CSI}${this.top + y + 1};${this.left + x + 1}H`;
    const relative = this.y === UNKNOWN ? absolute : shiftDown(y - this.y) + shiftAcross(x - this.x);
    this.x = x;
    this.y = y;
    return relative.length < absolute.length ? relative : absolute;
  }

  private takePen(ink: number): string {
    if (ink === this.pen) return "";
    const codes: (number | string)[] = this.pen === UNKNOWN ? [0] : [];
    const held = this.pen === UNKNOWN ? PLAIN_PEN : this.pen;
    let flags = flagsOf(held);
    for (const { flag, off, clears } of FLAG_CODES) {
      if (!(flags & ~flagsOf(ink) & flag)) continue;
      codes.push(off);
      flags &= ~clears;
    }
    for (const { flag, on } of FLAG_CODES) if (flagsOf(ink) & ~flags & flag) codes.push(on);
    if (foregroundOf(ink) !== foregroundOf(held)) codes.push(colorCode(foregroundOf(ink), 30));
    if (backgroundOf(ink) !== backgroundOf(held)) codes.push(colorCode(backgroundOf(ink), 40));
    this.pen = ink;
    return `${CSI}${codes.join(";")}m`;
  }
}

function looksAlikeBlank(a: number, b: number): boolean {
  return backgroundOf(a) === backgroundOf(b) && isBlank(0x20, a) && isBlank(0x20, b);
}

/** A blank can be written with any pen that has its background. */
function joins(run: Run, ink: number, blank: boolean): boolean {
  return (blank || run.blank) && looksAlikeBlank(run.ink, ink);
}

function shift(by: number, forward: string, backward: string): string {
  if (by === 0) return "";
  return `${CSI}${Math.abs(by) === 1 ? "" : Math.abs(by)}${by > 0 ? forward : backward}`;
}

function shiftDown(by: number): string {
  return by === 1 ? "\x1bD" : by === -1 ? "\x1bM" : shift(by, "B", "A");
}

function shiftAcross(by: number): string {
  return by < 0 && by > -4 ? "\b".repeat(-by) : shift(by, "C", "D");
}

/** `base` is 30 for text and 40 for its background. */
function colorCode(color: number, base: number): number | string {
  if (color === DEFAULT_COLOR) return base + 9;
  if (color < 16) return color < 8 ? base + color : base + 52 + color;
  return `${base + 8};5;${color}`;
}
