import unicode from "blessed/lib/unicode.js";
import type { Style } from "./palette.js";

export interface Span {
  text: string;
  style?: Style;
}

/** Text in one style or several. It is only ever text: nothing in it is read as markup. */
export type Line = string | Span | readonly (string | Span)[];

const ELLIPSIS = "…";

/** The cells a character takes: 0 for controls and invisible marks, which are never sent to a terminal. */
export function glyphWidth(glyph: number): number {
  if (glyph < 0xa0) return glyph >= 0x20 && glyph < 0x7f ? 1 : 0;
  // Latin marks, dashes, quotes, arrows, borders, blocks and Hangul are on every screen, and the general case is slow to start.
  if ((glyph > 0xad && glyph < 0x300) || (glyph >= 0x2010 && glyph < 0x2028)) return 1;
  if ((glyph >= 0x2190 && glyph < 0x2300) || (glyph >= 0x2500 && glyph < 0x25fd)) return 1;
  if (glyph >= 0xac00 && glyph <= 0xd7a3) return 2;
  if (glyph >= KNOWN_WIDTHS.length) return lookUpWidth(glyph);
  return (KNOWN_WIDTHS[glyph] ||= lookUpWidth(glyph));
}

/** Of the symbols met so far, such as the icons of a battle. */
const KNOWN_WIDTHS = new Uint8Array(0x3000);

function lookUpWidth(glyph: number): number {
  const character = String.fromCodePoint(glyph);
  if (/[\p{Cf}\p{Cs}\p{Mn}\p{Me}\u2028\u2029]/u.test(character)) return 0;
  // blessed's tables are older than emoji.
  return /\p{Emoji_Presentation}/u.test(character) ? 2 : unicode.charWidth(glyph);
}

export const isList = Array.isArray as (line: Line) => line is readonly (string | Span)[];

export function spansOf(line: Line): Span[] {
  const parts = isList(line) ? line : [line];
  return parts.map((part) => (typeof part === "string" ? { text: part } : part));
}

/** The one measure of text, in cells. */
export function widthOf(line: Line): number {
  if (typeof line === "string") return textWidth(line);
  if (!isList(line)) return textWidth(line.text);
  let width = 0;
  for (let index = 0; index < line.length; index++) {
    const part = line[index] as string | Span;
    width += textWidth(typeof part === "string" ? part : part.text);
  }
  return width;
}

function textWidth(text: string): number {
  let width = 0;
  for (let at = 0, { length } = text; at < length; at++) {
    const code = text.charCodeAt(at);
    if (code >= 0x20 && code < 0x7f) {
      width++;
      continue;
    }
    const glyph = text.codePointAt(at) as number;
    if (glyph > 0xffff) at++;
    width += glyphWidth(glyph);
  }
  return width;
}

/** Cuts a line that is too wide, and marks the cut. */
export function truncate(line: Line, width: number): Line {
  if (widthOf(line) <= width) return line;
  if (width < 1) return "";
  const kept: Span[] = [];
  let room = width - 1;
  for (const { text, style } of spansOf(line)) {
    const head = headOf(text, room);
    if (head !== text) return [...kept, { text: head + ELLIPSIS, style }];
    kept.push({ text, style });
    room -= widthOf(text);
  }
  return kept;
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
    for (const { text, style } of word) {
      for (let rest = text; rest;) {
        const head =
          headOf(rest, width - used) || (used === 0 ? String.fromCodePoint(rest.codePointAt(0) as number) : "");
        row.push({ text: head, style });
        used += widthOf(head);
        rest = rest.slice(head.length);
        if (rest) breakRow();
      }
    }
  }
  return rows;
}

/** Words, gaps and newlines. A word may change style midway, as a name does before its particle. */
function wordsOf(line: Line): Span[][] {
  const words: Span[][] = [];
  let open: Span[] | null = null;
  for (const { text, style } of spansOf(line)) {
    for (const piece of text.match(/\n| +|[^ \n]+/g) ?? []) {
      const gap = piece.trim() === "";
      if (gap || !open) words.push((open = []));
      open.push({ text: piece, style });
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
