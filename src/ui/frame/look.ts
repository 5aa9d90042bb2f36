import type { Settings } from "../../storage/index.js";
import { createTranslator, type Language, type Translator } from "../../text/index.js";
import { type GlyphSet, Palette, type ThemeName } from "../canvas/index.js";
import type { Capabilities } from "../terminal/index.js";
import { Keymap } from "./keymap.js";

export const THEMES: readonly ThemeName[] = ["dark", "light", "colorblind"];

/** What follows from a player's settings on one terminal. */
export interface Look {
  settings: Readonly<Settings>;
  t: Translator;
  palette: Palette;
  glyphSet: GlyphSet;
  keymap: Keymap;
}

const USUAL_KEYMAP = new Keymap({});

export function lookOf(settings: Settings, capabilities: Capabilities, locale: Language): Look {
  // Whoever asks for Korean has a terminal that shows it, whatever the locale claims.
  const ascii = settings.ascii ?? (capabilities.glyphs === "ascii" && settings.language !== "ko");
  const theme = THEMES.find((name) => name === settings.theme) ?? capabilities.background;
  return {
    settings,
    t: createTranslator(settings.language ?? locale, { ascii }),
    palette: new Palette(theme, capabilities.colors),
    glyphSet: ascii ? "ascii" : capabilities.glyphs === "console" ? "console" : "unicode",
    keymap: Object.keys(settings.keys).length > 0 ? new Keymap(settings.keys) : USUAL_KEYMAP,
  };
}
