import colors from "blessed/lib/colors.js";
import themes from "../../../data/ui/themes.json" with { type: "json" };
import { best, getOrCreate, must, sum } from "../../lib/index.js";
import type { ThemeName } from "../../session/index.js";

export type ColorDepth = 0 | 8 | 16 | 256;

/** A colour is named for what it means. Those of the terrain follow the dungeon. */
export type Color = keyof typeof themes.dark.colors | keyof typeof themes.dark.dungeons.underground;

/** Without `bg`, text keeps the background it is drawn on. */
export type Style = Color | { fg?: Color; bg?: Color; bold?: boolean; underline?: boolean; inverse?: boolean };

// An attr is blessed's number for a cell's look: flags, then the colours of its text and its background.
const [BOLD, UNDERLINE, INVERSE] = [1 << 18, 2 << 18, 8 << 18];
const TERMINAL_COLOR = 0x1ff;

export const foregroundOf = (attr: number): number => (attr >> 9) & 0x1ff;
export const backgroundOf = (attr: number): number => attr & 0x1ff;
export const isBold = (attr: number): boolean => (attr & BOLD) !== 0;

const LEAST_CONTRAST = 3;

/** By the WCAG formula, on xterm's palette. */
export function contrastOf(a: number, b: number): number {
  const linear = (level: number): number => (level <= 10 ? level / 3294.6 : ((level / 255 + 0.055) / 1.055) ** 2.4);
  const [first = 0, second = 0] = [a, b].map((color) => {
    const [red, green, blue] = must(colors.vcolors[color]);
    return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05;
  });
  return Math.max(first / second, second / first);
}

const PALETTES = new Map<string, Palette>();

/** A theme, as one terminal can show it in one dungeon. */
export class Palette {
  /** The attr of an empty cell. */
  readonly paper: number;
  /** Each colour's number among 256, and among 16. */
  private readonly shades: ReadonlyMap<string, number[]>;
  private readonly readable = new Map<number, number>();

  private constructor(
    readonly theme: ThemeName,
    readonly depth: ColorDepth,
    dungeon: keyof typeof themes.dark.dungeons,
  ) {
    const base = theme === "light" ? themes.light : themes.dark;
    const shades = { ...base.colors, ...(theme === "colorblind" && themes.colorblind), ...base.dungeons[dungeon] };
    this.shades = new Map(Object.entries(shades));
    this.paper = (TERMINAL_COLOR << 9) | this.numberOf("background");
  }

  /** A dungeon that the theme does not know, such as one from a pack, looks like the first. */
  static of(theme: ThemeName, depth: ColorDepth, dungeon = ""): Palette {
    const known = Object.hasOwn(themes.dark.dungeons, dungeon)
      ? (dungeon as keyof typeof themes.dark.dungeons)
      : "underground";
    return getOrCreate(PALETTES, `${theme} ${depth} ${known}`, () => new Palette(theme, depth, known));
  }

  inDungeon(id: string): Palette {
    return Palette.of(this.theme, this.depth, id);
  }

  /** For drawing in `style` on a cell that looks like `under`. */
  attr(style: Style, under: number): number {
    if (typeof style === "string") return this.attrOf(style, undefined, 0, under);
    const { fg = "text", bg, bold, underline, inverse } = style;
    return this.attrOf(fg, bg, (bold ? BOLD : 0) | (underline ? UNDERLINE : 0) | (inverse ? INVERSE : 0), under);
  }

  /** The colour's number on this terminal. */
  numberOf(color: Color): number {
    const shade = this.shades.get(color);
    return this.depth === 0 ? TERMINAL_COLOR : this.depth === 256 ? (shade?.[0] ?? 0) : (shade?.[1] ?? 0) % this.depth;
  }

  private attrOf(fg: Color, bg: Color | undefined, ownFlags: number, under: number): number {
    const flags = ownFlags | (this.needsBold(fg) ? BOLD : 0);
    // Without colour, inverse video stands in for a background.
    if (this.depth === 0)
      return this.paper | flags | (bg === undefined ? under & INVERSE : bg === "background" ? 0 : INVERSE);
    const background = bg ? this.numberOf(bg) : backgroundOf(under);
    return flags | (this.readableOn(background, this.numberOf(fg)) << 9) | background;
  }

  /** Bold stands in for brightness where there are no bright colours. */
  private needsBold(color: Color): boolean {
    if (this.depth === 0) return themes.mono.bold.includes(color);
    return this.depth === 8 && this.theme !== "light" && (this.shades.get(color)?.[1] ?? 0) > 8;
  }

  /** The colour itself if it stands out enough, and else the most like it that does. */
  private readableOn(background: number, color: number): number {
    return getOrCreate(this.readable, (color << 9) | background, () => {
      if (contrastOf(color, background) >= LEAST_CONTRAST) return color;
      const wanted = must(colors.vcolors[color]);
      // Terminals change the first sixteen, so the others are safer where they exist.
      const choices = Array.from({ length: this.depth }, (_, each) => each).slice(this.depth === 256 ? 16 : 0);
      const likeness = (each: number): number =>
        -sum([0, 1, 2], (part) => (must(colors.vcolors[each]?.[part]) - must(wanted[part])) ** 2);
      return must(
        best(
          choices.filter((each) => contrastOf(each, background) >= LEAST_CONTRAST),
          likeness,
        ),
      );
    });
  }
}
