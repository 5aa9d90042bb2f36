import type { ColorDepth, GlyphSet } from "../canvas/index.js";

export interface Capabilities {
  colors: ColorDepth;
  glyphs: GlyphSet;
  /** The theme that suits the terminal's own colours, as far as it tells. */
  background: "dark" | "light";
}

export type Environment = Readonly<Record<string, string | undefined>>;

const MONOCHROME = /^(vt\d+|dumb)|-(m|mono)$/;
const EIGHT_COLORS = /^(ansi|cons25|pcansi|cygwin|xterm-color|eterm-color)$/;
const SIXTEEN_COLORS = /^(linux|screen|rxvt)$|-(16|88)color$/;

/**
 * Judged from the terminal's name and variables alone, never from the host's terminfo, which may not know it.
 * A name that is not known to be old belongs to a recent terminal, and they all have 256 colours.
 */
export function detectCapabilities(env: Environment, { color = true } = {}): Capabilities {
  const term = (env.TERM ?? "").toLowerCase();
  const colorless = !color || Boolean(env.NO_COLOR);
  return {
    colors: colorless ? 0 : colorDepth(term, env),
    glyphs: !speaksUtf8(env) ? "ascii" : term === "linux" ? "console" : "unicode",
    background: /;(7|15)$/.test(env.COLORFGBG ?? "") ? "light" : "dark",
  };
}

function colorDepth(term: string, env: Environment): ColorDepth {
  if (MONOCHROME.test(term)) return 0;
  if (/truecolor|24bit/i.test(env.COLORTERM ?? "")) return 256;
  if (EIGHT_COLORS.test(term)) return 8;
  return SIXTEEN_COLORS.test(term) ? 16 : 256;
}

function speaksUtf8(env: Environment): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  // Windows has no locale variables, and Node writes to its consoles in Unicode.
  return locale ? /utf-?8/i.test(locale) : Boolean(env.WT_SESSION) || env.OS === "Windows_NT";
}
