import table from "../../../data/ui/glyphs.json" with { type: "json" };

/** `console` is the Linux console, whose font has a few hundred glyphs. */
export type GlyphSet = "ascii" | "console" | "unicode";

const code = (character: string): number => character.codePointAt(0) as number;

const ASCII = new Map(
  Object.entries(table.ascii).flatMap(([plain, fancy]) =>
    [...fancy].map((glyph) => [code(glyph), code(plain)] as const),
  ),
);

const CONSOLE = new Map([
  ...ASCII,
  ...[...table.console].map((glyph) => [code(glyph), code(glyph)] as const),
  ...Object.entries(table.consoleLookalikes).map(([fancy, plain]) => [code(fancy), code(plain)] as const),
]);

/** What the set has in place of a glyph beyond ASCII. */
export function standIn(glyph: number, set: Exclude<GlyphSet, "unicode">): number {
  if (set === "console") return CONSOLE.get(glyph) ?? glyph;
  const known = ASCII.get(glyph);
  if (known) return known;
  const unaccented = code(String.fromCodePoint(glyph).normalize("NFD"));
  return unaccented < 0x7f ? unaccented : code("?");
}
