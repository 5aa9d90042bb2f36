// What a tile looks like: two glyphs and their colours, from data/ui/terrain.json where the terminal has the colours for it.

import looks from "../../../../data/ui/terrain.json" with { type: "json" };
import { type Point, TILE, type View } from "../../../core/index.js";
import { must } from "../../../lib/index.js";
import type { Canvas, Color } from "../../app/index.js";
import { showsPixels } from "../../art/index.js";
import { CLEAR, foregroundOf } from "../../canvas/index.js";
import { isBrazier, isFace, type Level, tileAt, tileDice } from "./light.js";

export const BRAZIER = "Ψ";

/** One tile in so many has a prop, or something hung on it. */
const RARITY = { prop: 11, hanging: 6 };
const FLAME = { ink: 226, paper: 166 };

export interface TileLook {
  /** Two narrow glyphs. */
  glyphs: string;
  fg: number;
  bg: number;
  bold?: boolean;
  /** It fills the whole of a large tile. Any other glyph is drawn once. */
  repeats?: boolean;
}

export type Painter = (tile: string, x: number, y: number, level: Level) => TileLook;

const LOOKS = new Map(Object.entries(looks));

const NAMED = [
  ["~", "puddle"],
  ["∙", "pebble"],
  ["˙", "grit"],
  ['"', "straw"],
  ["╫╫", "bars"],
  ["┴╎", "chain"],
  ["▐▌", "banner"],
  ["╱✶", "ore"],
] as const;

type Scenery = (typeof NAMED)[number][1];

/** By the glyphs of each prop and hanging. */
export const SCENERY = new Map<string, Scenery>(NAMED);

/** A dungeon from a pack looks like the first. */
function lookOf({ dungeon }: View): typeof looks.underground {
  return LOOKS.get(dungeon) ?? looks.underground;
}

export function painterFor(canvas: Canvas, view: View): Painter {
  return showsScenery(canvas) ? shaded(canvas, view, lookOf(view)) : plain(canvas, view);
}

export function showsScenery(canvas: Canvas): boolean {
  return canvas.depth === 256 && showsPixels(canvas);
}

/** Every way that a wall is drawn on this terminal. */
export function wallGlyphs(canvas: Canvas): string[] {
  if (showsScenery(canvas)) return [...LOOKS.values()].map(({ faces }) => faces.slice(0, 2).join("").trim());
  return hasShades(canvas) ? ["▒", "░"] : [TILE.wall];
}

function hasShades({ glyphSet }: Canvas): boolean {
  return glyphSet === "unicode" || glyphSet === "console";
}

/** What the prop on a tile is, or the thing hung on it. */
export function sceneryAt(view: View, { x, y }: Point): Scenery | undefined {
  return SCENERY.get(sceneryGlyphs(view, tileAt(view, { x, y }), x, y) ?? "");
}

function sceneryGlyphs(view: View, tile: string, x: number, y: number): string | undefined {
  const dice = tileDice(view, x, y);
  const pick = (list: readonly string[]): string | undefined => list[(dice >>> 8) % list.length];
  if (tile === TILE.floor && dice % RARITY.prop === 0) return pick(lookOf(view).props);
  const isHung = dice % RARITY.hanging === 0 && isFace(view, x, y) && !isBrazier(view, x, y);
  return isHung ? pick(lookOf(view).hangings) : undefined;
}

function shaded({ palette }: Canvas, view: View, look: typeof looks.underground): Painter {
  const colors = palette.theme === "light" ? look.light : look.dark;
  const door = palette.numberOf("door");
  return (tile, x, y, level) => {
    const scenery = sceneryGlyphs(view, tile, x, y);
    const [grain, bg] = [must(colors.grain[Math.sign(level)]), must(colors.floor[level])];
    if (tile === TILE.wall) {
      if (!isFace(view, x, y)) return { glyphs: "  ", fg: CLEAR, bg: must(colors.top[level]) };
      const [joint, face] = [must(colors.joint[level]), must(colors.face[level])];
      if (isBrazier(view, x, y))
        return {
          glyphs: `${BRAZIER} `,
          fg: level ? FLAME.ink : FLAME.paper,
          bg: level ? FLAME.paper : face,
          bold: true,
        };
      if (scenery) return { glyphs: scenery, fg: level ? colors.hanging : joint, bg: face, repeats: true };
      return { glyphs: must(look.faces[(x + y) % look.faces.length]), fg: joint, bg: face, repeats: true };
    }
    if (tile === TILE.pit)
      return {
        glyphs: "::",
        fg: level ? must(colors.pit[1]) : grain,
        bg: level ? must(colors.pit[0]) : bg,
        repeats: true,
      };
    if (tile === TILE.door) return { glyphs: "' ", fg: level ? door : grain, bg, bold: true };
    if (tile === TILE.rubble) return { glyphs: ",∙", fg: grain, bg, repeats: true };
    if (scenery) return { glyphs: ` ${scenery}`, fg: level ? colors.prop : grain, bg };
    return { glyphs: "· ", fg: grain, bg };
  };
}

/** With few colours or none, what is near is bold and what is remembered is faint. */
function plain(canvas: Canvas, view: View): Painter {
  const { palette } = canvas;
  const ink = (color: Color): number => foregroundOf(palette.attr(color, palette.paper));
  const [wall, floor, door, pit, fire, remembered] = [
    ink("wall"),
    ink("floor"),
    ink("door"),
    ink("pit"),
    ink("fire"),
    ink("remembered"),
  ];
  return (tile, x, y, level) => {
    const look = (glyphs: string, color: number, repeats = false): TileLook => ({
      glyphs,
      fg: level ? color : remembered,
      bg: CLEAR,
      bold: level > Number(palette.depth > 0),
      repeats,
    });
    if (tile === TILE.pit) return look("::", pit, true);
    if (tile !== TILE.wall) return look(`${tile} `, tile === TILE.door ? door : floor);
    const stone = hasShades(canvas) ? (level ? "▒" : "░") : TILE.wall;
    return isBrazier(view, x, y) ? look(BRAZIER + stone, fire, true) : look(stone + stone, wall, true);
  };
}
