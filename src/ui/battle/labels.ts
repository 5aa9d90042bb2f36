import { type Canvas, type Line, type Span, spansOf, type Style, truncate, widthOf } from "../app/index.js";

/** Text that has been worded and placed, so that a frame of animation has only to copy it. */
export interface Label {
  x: number;
  y: number;
  line: Line;
  click?: () => void;
}

export type Part = Span | false | null | undefined;

export function drawLabels(canvas: Canvas, labels: readonly Label[]): void {
  for (const { x, y, line, click } of labels) {
    if (click) canvas.button(x, y, line, click);
    else canvas.text(x, y, line);
  }
}

export function span(text: string, style: Style = "text"): Span {
  return { text, style };
}

export function bold(text: string, color: Extract<Style, string>): Span {
  return { text, style: { fg: color, bold: true } };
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

/** As much of the start as fits, without spaces or a mark. */
function clip(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  let head = "";
  let room = width;
  for (const letter of text.replaceAll(" ", "")) {
    if ((room -= widthOf(letter)) < 0 && head) break;
    head += letter;
  }
  return head;
}

/** The start of a name, marked as cut. */
export function shorten(text: string, width: number): string {
  return spansOf(truncate(text, width))
    .map((part) => part.text)
    .join("");
}

/** A name by its key word: the Guard of Royal Guard, the Gorgo of Gorgo the Butcher. A twin keeps its letter. */
export function abbreviate(name: string, width: number): string {
  if (widthOf(name) <= width) return name;
  const twin = / ([A-Z])$/.exec(name)?.[1] ?? "";
  const words = name
    .slice(0, name.length - twin.length)
    .trim()
    .split(" ");
  const word = words.at(words[1] === "the" ? 0 : -1) ?? "";
  const whole = `${word} ${twin}`.trim();
  return widthOf(whole) <= width ? whole : clip(word, width - twin.length) + twin;
}
