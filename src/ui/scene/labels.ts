import { type Canvas, type Line, type Span, spansOf, type Style, truncate, widthOf, wrap } from "../app/index.js";
import { foldRows, type Meaning } from "../canvas/index.js";

export type Part = Span | false | null | undefined;

export function span(text: string, style: Style = "text"): Span {
  return { text, style };
}

export function bold(text: string, color: Extract<Style, string>): Span {
  return { text, style: { fg: color, bold: true } };
}

/** The same text, which looking up explains by `meaning`. */
export function meant(text: Span, meaning: Meaning): Span {
  return { ...text, meaning };
}

/** A sign that is only there for its looks, and must not be looked up as one of the rules'. */
export function ornament(text: string, style?: Style): Span {
  return { text, style, meaning: null };
}

export function joined(parts: readonly Part[], joint = " "): Span[] {
  const spans: Span[] = [];
  for (const part of parts) {
    if (!part || !part.text) continue;
    if (spans.length > 0) spans.push(span(joint, "faint"));
    spans.push(part);
  }
  return spans;
}

/** One that takes work is given as a function, and only made if the fuller ones did not fit. */
export type Wording = Line | (() => Line);

/** The fullest wording that there is room for. The last is cut short if it must be. */
export function firstFitting(width: number, wordings: readonly Wording[]): Line {
  let line: Line = "";
  for (const wording of wordings) {
    line = typeof wording === "function" ? wording() : wording;
    if (widthOf(line) <= width) return line;
  }
  return truncate(line, width);
}

/** The start of a name, marked as cut. */
function shorten(text: string, width: number): string {
  return spansOf(truncate(text, width))
    .map((part) => part.text)
    .join("");
}

/** The Guard of Royal Guard, the Gorgo of Gorgo the Butcher. A twin keeps its letter. */
export function keyWord(name: string): string {
  const twin = / [A-Z]$/.exec(name)?.[0] ?? "";
  const words = name.slice(0, name.length - twin.length).split(" ");
  return (words.at(words[1] === "the" ? 0 : -1) ?? "") + twin;
}

/** A name that is too wide goes by its key word, and only then is cut. */
export function abbreviate(name: string, width: number): string {
  if (widthOf(name) <= width) return name;
  const [, word = "", twin = ""] = /^(.*?)( [A-Z])?$/s.exec(keyWord(name)) ?? [];
  return shorten(word, width - twin.length) + twin;
}

/** The first wording that fits when wrapped. The last is cut short if it must be. */
export function drawWithin(area: Canvas, wordings: readonly Line[]): void {
  const line = wordings.find((each) => wrap(each, area.width).length <= area.height) ?? wordings.at(-1) ?? "";
  if (area.height === 1) return void area.line(0, line);
  foldRows(wrap(line, area.width), area.height).forEach((row, y) => area.line(y, row));
}
