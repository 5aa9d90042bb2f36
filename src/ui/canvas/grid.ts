// Pictures and lit maps: cells whose colours are numbers of the 256-colour palette, and not names in a theme.
import colors from "blessed/lib/colors.js";
import type { Cell } from "blessed/lib/widgets/screen.js";
import { backgroundOf, type ColorDepth, foregroundOf } from "./palette.js";

/** In place of a colour: what is underneath stays. */
export const CLEAR = -1;

const BOLD = 1 << 18;

/** Rows of palette numbers or `CLEAR`, two pixels to a cell's height. */
export interface Pixels {
  width: number;
  height: number;
  colors: ArrayLike<number>;
}

/** Narrow glyphs with their colours. A cell that is never set keeps what is under it. */
export class CellGrid {
  private readonly glyphs: (string | undefined)[];
  /** Three numbers for each cell: the glyph's colour, the background and the flags. */
  private readonly looks: number[];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.glyphs = new Array<string | undefined>(width * height);
    this.looks = new Array<number>(width * height * 3);
  }

  /** A place outside the grid is ignored. */
  set(x: number, y: number, glyph: string, fg: number, bg = CLEAR, bold = false): void {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return;
    const at = y * this.width + x;
    this.glyphs[at] = glyph;
    this.looks[at * 3] = fg;
    this.looks[at * 3 + 1] = bg;
    this.looks[at * 3 + 2] = bold ? BOLD : 0;
  }

  copyTo(cell: Cell, x: number, y: number, depth: ColorDepth): void {
    const at = y * this.width + x;
    const glyph = this.glyphs[at];
    if (glyph === undefined) return;
    const fg = shown(this.looks[at * 3] as number, foregroundOf(cell[0]), depth);
    const bg = shown(this.looks[at * 3 + 1] as number, backgroundOf(cell[0]), depth);
    cell[0] = (this.looks[at * 3 + 2] as number) | (fg << 9) | bg;
    cell[1] = glyph;
  }
}

/** Sets a cell's upper and lower pixel. Without colour, a pixel is only there or not. */
export function paintHalves(cell: Cell, upper: number, lower: number, depth: ColorDepth): void {
  if (upper === CLEAR && lower === CLEAR) return;
  const [hasUpper, hasLower] = [cell[1] === "▀" || cell[1] === "█", cell[1] === "▄" || cell[1] === "█"];
  if (depth === 0) {
    cell[1] = " ▀▄█".charAt(Number(hasUpper || upper !== CLEAR) + 2 * Number(hasLower || lower !== CLEAR));
    return;
  }
  const [ink, paper] = [foregroundOf(cell[0]), backgroundOf(cell[0])];
  const top = shown(upper, hasUpper ? ink : paper, depth);
  const bottom = shown(lower, hasLower ? ink : paper, depth);
  // What is kept stays a background, since it may be the terminal's own, which no glyph can have.
  cell[0] = upper === CLEAR ? (bottom << 9) | top : (top << 9) | bottom;
  cell[1] = top === bottom ? " " : upper === CLEAR ? "▄" : "▀";
}

/** The nearest that a terminal has. */
function shown(color: number, under: number, depth: ColorDepth): number {
  if (color === CLEAR || depth === 0) return under;
  return color < depth ? color : colors.reduce(color, depth) % depth;
}
