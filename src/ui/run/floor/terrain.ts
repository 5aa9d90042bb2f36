// What a tile looks like: two glyphs and their colours, from data/ui/terrain.json where the terminal has the colours for it.

import looks from "../../../../data/ui/terrain.json" with { type: "json" };
import { TILE, type View } from "../../../core/index.js";
import { must } from "../../../lib/index.js";
import type { Canvas, Color } from "../../app/index.js";
import { showsPixels } from "../../art/index.js";
import { CLEAR, foregroundOf } from "../../canvas/index.js";
import { isBrazier, isFace, type Level, tileDice } from "./light.js";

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

/** A dungeon from a pack looks like the first. */
export function painterFor(canvas: Canvas, view: View): Painter {
  const look = LOOKS.get(view.dungeon) ?? looks.underground;
  return canvas.depth === 256 && showsPixels(canvas) ? shaded(canvas, view, look) : plain(canvas, view);
}

function shaded({ palette }: Canvas, view: View, look: typeof looks.underground): Painter {
  const colors = palette.theme === "light" ? look.light : look.dark;
  const door = palette.numberOf("door");
  return (tile, x, y, level) => {
    const dice = tileDice(view, x, y);
    const pick = (list: readonly string[]): string => must(list[(dice >>> 8) % list.length]);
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
      if (dice % RARITY.hanging === 0)
        return { glyphs: pick(look.hangings), fg: level ? colors.hanging : joint, bg: face, repeats: true };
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
    if (dice % RARITY.prop === 0) return { glyphs: ` ${pick(look.props)}`, fg: level ? colors.prop : grain, bg };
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
  const hasShades = canvas.glyphSet === "unicode" || canvas.glyphSet === "console";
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
    const stone = hasShades ? (level ? "▒" : "░") : TILE.wall;
    return isBrazier(view, x, y) ? look(BRAZIER + stone, fire, true) : look(stone + stone, wall, true);
  };
}
