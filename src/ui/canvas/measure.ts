import { eastAsianWidth } from "get-east-asian-width";
import { sum } from "../../lib/index.js";
import type { Description } from "../../text/index.js";
import type { Style } from "./palette.js";

/** What some text means where it stands, in place of what the glossary makes of its words. An ornament's is null. */
export type Meaning = (() => Description[]) | null;

export interface Span {
  text: string;
  style?: Style;
  meaning?: Meaning;
}

/** Text in one style or several. It is only ever text: nothing in it is read as markup. */
export type Line = string | Span | readonly (string | Span)[];

const ELLIPSIS = "…";

/** The cells a character takes: 0 for controls and invisible marks, which are never sent to a terminal. */
export function glyphWidth(glyph: number): number {
  if (glyph < 0x7f) return glyph >= 0x20 ? 1 : 0;
  const isInvisible = /[\p{Cc}\p{Cf}\p{Cs}\p{Mn}\p{Me}\u2028\u2029]/u.test(String.fromCodePoint(glyph));
  return isInvisible ? 0 : eastAsianWidth(glyph);
}

export const isList = Array.isArray as (line: Line) => line is readonly (string | Span)[];

export function spansOf(line: Line): Span[] {
  const parts = isList(line) ? line : [line];
  return parts.map((part) => (typeof part === "string" ? { text: part } : part));
}

export function textOf(line: Line): string {
  return isList(line) ? line.map(textOf).join("") : typeof line === "string" ? line : line.text;
}

/** The one measure of text, in cells. */
export function widthOf(line: Line): number {
  if (isList(line)) return sum(line, widthOf);
  const text = typeof line === "string" ? line : line.text;
  let width = 0;
  // The second half of a surrogate pair has no width.
  for (let index = 0; index < text.length; index++) width += glyphWidth(text.codePointAt(index) as number);
  return width;
}

/** Cuts a line that is too wide, and marks the cut. A figure goes whole, since part of one would be read as another. */
export function truncate(line: Line, width: number): Line {
  if (widthOf(line) <= width) return line;
  if (width < 1) return "";
  const kept: Span[] = [];
  let room = width - 1;
  for (const span of spansOf(line)) {
    const { text } = span;
    const head = headOf(text, room);
    const splitsFigure = /^[\d%]|^[–×.,/~-]\d/.test(text.slice(head.length));
    if (head !== text)
      return [...kept, { ...span, text: (splitsFigure ? head.replace(/\d[\d–×.,/~-]*$/, "") : head) + ELLIPSIS }];
    kept.push(span);
    room -= widthOf(text);
  }
  return kept;
}

/** As `truncate`, but between words. */
export function truncateWords(line: Line, width: number): Line {
  if (widthOf(line) <= width || width < 2) return truncate(line, width);
  const [row = []] = wrap(line, width - 1);
  return [...row, { ...row.at(-1), text: ELLIPSIS }];
}

export function padEnd(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - widthOf(text)));
}

export function padStart(text: string, width: number): string {
  return " ".repeat(Math.max(0, width - widthOf(text))) + text;
}

/** Breaks at spaces and newlines, and inside a word only when it is wider than a row. */
export function wrap(line: Line, width: number): Span[][] {
  const spans = spansOf(line);
  if (widthOf(spans) <= width && !spans.some(({ text }) => text.includes("\n"))) return [spans];
  let row: Span[] = [];
  const rows = [row];
  let used = 0;
  const breakRow = (): void => {
    if (row.at(-1)?.text.trim() === "") row.pop();
    rows.push((row = []));
    used = 0;
  };
  for (const word of wordsOf(line)) {
    const { text: start } = word[0] as Span;
    if (start === "\n" || (used > 0 && used + widthOf(word) > width)) {
      breakRow();
      if (start.trim() === "") continue;
    }
    for (const { text, style, meaning } of word) {
      for (let rest = text; rest;) {
        const head =
          headOf(rest, width - used) || (used === 0 ? String.fromCodePoint(rest.codePointAt(0) as number) : "");
        row.push({ text: head, style, meaning });
        used += widthOf(head);
        rest = rest.slice(head.length);
        if (rest) breakRow();
      }
    }
  }
  return rows;
}

/** At most `height` rows. The last takes all that is left over, so that drawing it as a line marks the cut. */
export function foldRows(rows: readonly Line[], height: number): Line[] {
  if (rows.length <= height) return [...rows];
  if (height < 1) return [];
  const rest = rows.slice(height - 1).flatMap((row, index) => [...(index > 0 ? [" "] : []), ...spansOf(row)]);
  return [...rows.slice(0, height - 1), rest];
}

/** Words, gaps and newlines. A word may change style midway, as a name does before its particle. */
function wordsOf(line: Line): Span[][] {
  const words: Span[][] = [];
  let open: Span[] | null = null;
  for (const { text, style, meaning } of spansOf(line)) {
    for (const piece of text.match(/\n| +|[^ \n]+/g) ?? []) {
      const gap = piece.trim() === "";
      if (gap || !open) words.push((open = []));
      open.push({ text: piece, style, meaning });
      if (gap) open = null;
    }
  }
  return words;
}

function headOf(text: string, width: number): string {
  let end = 0;
  let used = 0;
  for (const character of text) {
    used += glyphWidth(character.codePointAt(0) as number);
    if (used > width) break;
    end += character.length;
  }
  return text.slice(0, end);
}
