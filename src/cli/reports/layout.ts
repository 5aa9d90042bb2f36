import { shellWord } from "../../lib/index.js";
import type { Translator } from "../../text/index.js";
import { padEnd, padStart, widthOf, wrap } from "../../ui/canvas/index.js";

/** Rows in columns. `align` has a letter for each column, `l` or `r`. */
export function columns(rows: readonly (readonly (string | number)[])[], align: string, indent = "  "): string[] {
  const cells = rows.map((row) => row.map(String));
  const widths = [...align].map((_, column) => Math.max(...cells.map((row) => widthOf(row[column] ?? ""))));
  const pad = (cell: string, column: number): string =>
    (align[column] === "r" ? padStart : padEnd)(cell, widths[column] ?? 0);
  return cells.map((row) => (indent + row.map(pad).join("  ")).trimEnd());
}

export function bar(t: Translator, share: number, width: number): string {
  const filled = Math.round(share * width);
  return (t.ascii ? "#" : "█").repeat(filled) + (t.ascii ? "." : "░").repeat(width - filled);
}

export function percent(share: number, decimals = 0): string {
  return `${(share * 100).toFixed(decimals)}%`;
}

export function thousands(count: number): string {
  return Math.round(count).toLocaleString("en");
}

const PAGE_WIDTH = 80;

export function wrapped(text: string): string[] {
  return wrap(text, PAGE_WIDTH).map((row) => row.map((span) => span.text).join(""));
}

/** A word as it must be typed at this system's shell. */
export function typedWord(word: string): string {
  return shellWord(word, process.platform === "win32");
}
