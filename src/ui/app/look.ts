import type { Settings } from "../../session/index.js";
import { createTranslator, type Language, type Translator } from "../../text/index.js";
import { type GlyphSet, Palette } from "../canvas/index.js";
import type { Capabilities } from "../terminal/index.js";
import { Keymap } from "./keymap.js";

/** What follows from a player's settings on one terminal. */
export interface Look {
  settings: Readonly<Settings>;
  t: Translator;
  palette: Palette;
  glyphSet: GlyphSet;
  keymap: Keymap;
  capabilities: Capabilities;
}

export function lookOf(settings: Settings, capabilities: Capabilities, locale: Language): Look {
  // Whoever asks for Korean has a terminal that shows it, whatever the locale claims.
  const ascii = settings.ascii ?? (capabilities.glyphs === "ascii" && settings.language !== "ko");
  return {
    settings,
    t: createTranslator(settings.language ?? locale, { ascii }),
    palette: Palette.of(settings.theme ?? capabilities.background, capabilities.colors),
    glyphSet: ascii ? "ascii" : capabilities.glyphs === "ascii" ? "unicode" : capabilities.glyphs,
    keymap: new Keymap(settings.keys),
    capabilities,
  };
}
