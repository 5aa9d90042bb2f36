import { eastAsianWidthType } from "get-east-asian-width";
import table from "../../../data/ui/glyphs.json" with { type: "json" };

/**
 * `console` is the Linux console, whose font has a few hundred glyphs. `narrow` is for a terminal that gives
 * two cells to the glyphs whose width Unicode leaves open, such as borders.
 */
export type GlyphSet = "ascii" | "console" | "narrow" | "unicode";

const ASCII = new Map(
  Object.entries(table.ascii).flatMap(([plain, fancy]) => [...fancy].map((glyph) => [glyph, plain] as const)),
);
const CONSOLE = new Map([
  ...ASCII,
  ...[...table.console].map((glyph) => [glyph, glyph] as const),
  ...Object.entries(table.consoleLookalikes),
]);

/** What the set has in place of a glyph beyond ASCII. */
export function standIn(glyph: string, set: GlyphSet): string {
  if (set === "unicode") return glyph;
  if (set === "console") return CONSOLE.get(glyph) ?? glyph;
  if (set === "narrow" && eastAsianWidthType(glyph.codePointAt(0) ?? 0) !== "ambiguous") return glyph;
  return ASCII.get(glyph) ?? /^[ -~]/.exec(glyph.normalize("NFD"))?.[0] ?? "?";
}
