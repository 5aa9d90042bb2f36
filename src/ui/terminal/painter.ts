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
import { Tape } from "./tape.js";

const CSI = "\x1b[";
const UNKNOWN = -1;
const FAR = 1 << 20;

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

/** A frame is painted in one go, so every painter can use the same. */
const tape = new Tape();
let turns = new Float64Array(0);

/** Neighbouring cells of one row that one pen can write. */
interface Run {
  x: number;
  y: number;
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
    this.takePen(cells.palette.paper);
    return `${tape.take()}${CSI}H${CSI}2J`;
  }

  paint(cells: Cells): string {
    const runs = inTurn(this.changedRuns(cells), this.pen);
    for (let done = 0; done < runs.length; done++) this.write(cells, this.takeNearest(runs, done));

    const { cursor } = cells;
    if (cursor) this.moveTo(cursor.x, cursor.y);
    let out = tape.take();
    if (this.cursorShown !== (cursor !== null)) {
      this.cursorShown = cursor !== null;
      out = cursor ? `${out}${CSI}?25h` : `${CSI}?25l${out}`;
    }
    return out;
  }

  /** Moves the nearest of the next few runs of one colour to the front, so that a wall is drawn in one stroke. */
  private takeNearest(runs: Run[], from: number): Run {
    const first = runs[from] as Run;
    let nearest = from;
    let least = FAR;
    for (let index = from; index < Math.min(from + LOOK_AHEAD, runs.length); index++) {
      const { x, y, ink } = runs[index] as Run;
      if (ink !== first.ink) break;
      const distance = Math.abs(x - this.x + 1) + 2 * Math.abs(y - this.y);
      if (distance >= least) continue;
      nearest = index;
      least = distance;
    }
    const run = runs[nearest] as Run;
    for (let index = nearest; index > from; index--) runs[index] = runs[index - 1] as Run;
    return run;
  }

  /** Also notes the changes as made. */
  private changedRuns({ glyphs, inks, width, height }: Cells): Run[] {
    const runs: Run[] = [];
    const { glyphs: oldGlyphs, inks: oldInks } = this;
    for (let y = 0, row = 0; y < height; y++, row += width) {
      let run: Run | null = null;
      for (let at = row, end = row + width; at < end; at++) {
        if (!run && (at = nextChange(glyphs, oldGlyphs, inks, oldInks, at, end)) === end) break;
        const glyph = glyphs[at] as number;
        const ink = inks[at] as number;
        const blank = isBlank(glyph, ink);
        if (run && (at - run.end > BRIDGE || (ink !== run.ink && !joins(run, ink, blank)))) run = null;
        if (glyph === oldGlyphs[at] && ink === oldInks[at]) continue;
        oldGlyphs[at] = glyph;
        oldInks[at] = ink;
        if (!run) runs.push((run = { x: at - row, y, start: at, end: at, ink, blank }));
        if (!blank) run.ink = ink;
        run.blank &&= blank;
        if (at + 1 < glyphs.length && glyphs[at + 1] === WIDE_TAIL) {
          oldGlyphs[++at] = WIDE_TAIL;
          oldInks[at] = inks[at] as number;
        }
        run.end = at + 1;
      }
    }
    return runs;
  }

  private write({ glyphs, width }: Cells, run: Run): void {
    const length = run.end - run.start;
    this.moveTo(run.x, run.y);
    if (!run.blank || this.pen === UNKNOWN || !looksAlikeBlank(this.pen, run.ink)) this.takePen(run.ink);
    if (run.blank && length >= ERASE_FROM && this.erasesInColor) return counted(length, "X");
    for (let at = run.start; at < run.end; at++) {
      const glyph = glyphs[at] as number;
      if (glyph === WIDE_TAIL) continue;
      this.x += at + 1 < glyphs.length && glyphs[at + 1] === WIDE_TAIL ? 2 : 1;
      if (glyph <= 0xffff) {
        tape.code(glyph);
        continue;
      }
      tape.text(String.fromCodePoint(glyph));
      // Terminals disagree on how far an emoji moves the cursor.
      this.y = UNKNOWN;
      if (this.x < width) this.moveTo(this.x, run.y);
    }
    if (this.x >= width) this.y = UNKNOWN;
  }

  /** By naming the place or by shifting to it, whichever is shorter. */
  private moveTo(x: number, y: number): void {
    const row = this.top + y + 1;
    const column = this.left + x + 1;
    const down = y - this.y;
    const across = x - this.x;
    const shifting = (Math.abs(down) === 1 ? 2 : costOf(down)) + (isShortStepBack(across) ? -across : costOf(across));
    if (this.y !== UNKNOWN && shifting < 4 + digitsOf(row) + digitsOf(column)) {
      if (Math.abs(down) === 1) tape.text(down > 0 ? "\x1bD" : "\x1bM");
      else if (down !== 0) counted(Math.abs(down), down > 0 ? "B" : "A");
      if (isShortStepBack(across)) tape.text("\b".repeat(-across));
      else if (across !== 0) counted(Math.abs(across), across > 0 ? "C" : "D");
    } else {
      counted(row, ";", 0);
      tape.number(column);
      tape.text("H");
    }
    this.x = x;
    this.y = y;
  }

  private takePen(ink: number): void {
    if (ink === this.pen) return;
    const held = this.pen === UNKNOWN ? PLAIN_PEN : this.pen;
    tape.text(CSI);
    if (this.pen === UNKNOWN) addCode(0);
    if (flagsOf(ink) !== flagsOf(held)) addFlags(flagsOf(held), flagsOf(ink));
    if (foregroundOf(ink) !== foregroundOf(held)) addColor(foregroundOf(ink), 30);
    if (backgroundOf(ink) !== backgroundOf(held)) addColor(backgroundOf(ink), 40);
    tape.replaceLast("m");
    this.pen = ink;
  }
}

/** Those for the pen in hand come first, then blanks, which need no particular pen, then the rest pen by pen. */
function inTurn(runs: readonly Run[], pen: number): Run[] {
  if (turns.length < runs.length) turns = new Float64Array(2 * runs.length);
  // Numbers sort natively. Each is a run's turn, then its place.
  const keys = turns.subarray(0, runs.length);
  for (let place = 0; place < runs.length; place++) {
    const { ink, blank } = runs[place] as Run;
    keys[place] = (ink === pen ? 0 : blank ? 1 : ink + 2) * FAR + place;
  }
  keys.sort();
  const sorted = runs.slice();
  for (let turn = 0; turn < runs.length; turn++) sorted[turn] = runs[(keys[turn] as number) & (FAR - 1)] as Run;
  return sorted;
}

/** The first cell from `from` on that differs, or else `to`. */
function nextChange(
  glyphs: Uint32Array,
  oldGlyphs: Uint32Array,
  inks: Uint32Array,
  oldInks: Uint32Array,
  from: number,
  to: number,
): number {
  let at = from;
  while (
    at < to &&
    (((glyphs[at] as number) ^ (oldGlyphs[at] as number)) | ((inks[at] as number) ^ (oldInks[at] as number))) === 0
  )
    at++;
  return at;
}

function looksAlikeBlank(a: number, b: number): boolean {
  return backgroundOf(a) === backgroundOf(b) && isBlank(0x20, a) && isBlank(0x20, b);
}

/** A blank can be written with any pen that has its background. */
function joins(run: Run, ink: number, blank: boolean): boolean {
  return (blank || run.blank) && looksAlikeBlank(run.ink, ink);
}

/** A control sequence with one number, which is left out if it is the `usual` one. */
function counted(count: number, end: string, usual = 1): void {
  tape.text(CSI);
  if (count !== usual) tape.number(count);
  tape.text(end);
}

/** The length of the control sequence that shifts the cursor so far. */
function costOf(by: number): number {
  return by === 0 ? 0 : Math.abs(by) === 1 ? 3 : 3 + digitsOf(Math.abs(by));
}

function digitsOf(value: number): number {
  return value < 10 ? 1 : 1 + digitsOf((value / 10) | 0);
}

function isShortStepBack(by: number): boolean {
  return by < 0 && by > -4;
}

function addCode(code: number): void {
  tape.number(code);
  tape.text(";");
}

function addFlags(held: number, wanted: number): void {
  let flags = held;
  for (const { flag, off, clears } of FLAG_CODES) {
    if (!(flags & ~wanted & flag)) continue;
    addCode(off);
    flags &= ~clears;
  }
  for (const { flag, on } of FLAG_CODES) if (wanted & ~flags & flag) addCode(on);
}

/** `base` is 30 for text and 40 for its background. */
function addColor(color: number, base: number): void {
  if (color === DEFAULT_COLOR) return addCode(base + 9);
  if (color < 16) return addCode(color < 8 ? base + color : base + 52 + color);
  tape.text(base === 30 ? "38;5;" : "48;5;");
  addCode(color);
}
