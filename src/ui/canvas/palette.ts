import themes from "../../../data/ui/themes.json" with { type: "json" };
import { getOrCreate } from "../../lib/index.js";
import { backgroundOf, BOLD, DEFAULT_COLOR, FAINT, flagsOf, foregroundOf, inkOf, INVERSE, UNDERLINE } from "./ink.js";

export type ColorDepth = 0 | 8 | 16 | 256;
export type ThemeName = "dark" | "light" | "colorblind";

/** A colour is named for what it means. Those of the terrain follow the dungeon. */
export type Color = keyof typeof themes.dark.colors | keyof typeof themes.dark.dungeons.underground;

/** Without `bg`, text keeps the background it is drawn on. */
export type Style = Color | { fg?: Color; bg?: Color; bold?: boolean; underline?: boolean; inverse?: boolean };

/** A colour's number among 256, and among 16. */
type Shades = Record<string, number[]>;

const BLACK = 0;
const WHITE = 7;
const GREY = 8;

/** Shared by all players who see alike, which keeps them in the processor's cache. */
const INKS = new Map<string, ReadonlyMap<string, number>>();

/** A theme, as one terminal can show it. */
export class Palette {
  /** The ink of an empty cell. */
  readonly paper: number;
  /** Whose terrain it has the colours of. */
  dungeon: string | null = null;
  private inks: ReadonlyMap<string, number> = new Map();

  constructor(
    readonly theme: ThemeName,
    private readonly depth: ColorDepth,
  ) {
    this.useDungeon("");
    this.paper = inkOf(DEFAULT_COLOR, foregroundOf(this.lookUp("background")), 0);
  }

  /** A dungeon that the theme does not know, such as one from a pack, looks like the first. */
  useDungeon(id: string): void {
    if (id === this.dungeon) return;
    this.dungeon = id;
    const { colors, dungeons } = this.base;
    const place = Object.hasOwn(dungeons, id) ? (id as keyof typeof dungeons) : "underground";
    this.inks = getOrCreate(INKS, `${this.theme} ${this.depth} ${place}`, () =>
      this.inksOf({ ...colors, ...(this.theme === "colorblind" && themes.colorblind), ...dungeons[place] }),
    );
  }

  /** The ink for drawing in `style` on a cell that has the ink `under`. */
  ink(style: Style, under: number): number {
    const plain = typeof style === "string";
    const color = this.lookUp(plain ? style : (style.fg ?? "text"));
    let background = backgroundOf(under);
    // Without colour, inverse video stands in for a background.
    let flags = flagsOf(color) | (this.depth === 0 ? flagsOf(under) & INVERSE : 0);
    if (!plain) {
      if (style.bg) background = foregroundOf(this.lookUp(style.bg));
      if (style.bg && this.depth === 0) flags = style.bg === "background" ? flags & ~INVERSE : flags | INVERSE;
      flags |= (style.bold ? BOLD : 0) | (style.underline ? UNDERLINE : 0) | (style.inverse ? INVERSE : 0);
    }
    const foreground = foregroundOf(color);
    return inkOf(foreground === background ? this.readableOn(background) : foreground, background, flags);
  }

  private get base(): typeof themes.dark {
    return this.theme === "light" ? themes.light : themes.dark;
  }

  private lookUp(color: Color): number {
    return this.inks.get(color) as number;
  }

  private readableOn(background: number): number {
    if (background === DEFAULT_COLOR) return DEFAULT_COLOR;
    const text = foregroundOf(this.lookUp("text"));
    return text === background ? backgroundOf(this.paper) : text;
  }

  private inksOf(colors: Shades): Map<string, number> {
    return new Map(
      Object.entries(colors).map(([name, [of256 = 0, of16 = 0]]) => [name, this.shade(name, of256, of16)]),
    );
  }

  private shade(name: string, of256: number, of16: number): number {
    if (this.depth === 0) {
      const flags = themes.mono.bold.includes(name) ? BOLD : themes.mono.faint.includes(name) ? FAINT : 0;
      return inkOf(DEFAULT_COLOR, 0, flags);
    }
    if (this.depth === 256) return inkOf(of256, 0, 0);
    if (this.depth === 16 || of16 < GREY) return inkOf(of16, 0, 0);
    // Eight colours have no grey, and bright black would be the background.
    if (of16 === GREY) return inkOf(this.theme === "light" ? BLACK : WHITE, 0, FAINT);
    return inkOf(of16 - GREY, 0, BOLD);
  }
}
