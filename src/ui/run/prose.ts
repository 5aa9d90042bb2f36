import { type Description, joinFacts } from "../../text/index.js";
import { type Canvas, type Line, wrap } from "../app/index.js";
import { foldRows } from "../canvas/index.js";

/** A description as one paragraph, led by its name. */
export function titled({ title, facts }: Description): Line {
  return [{ text: `${title}  `, style: "strong" }, joinFacts(facts)];
}

/** Gives every paragraph a row, and more while there are some to spare. */
export function drawFitted(canvas: Canvas, paragraphs: readonly Line[]): void {
  paragraphs.reduce<number>((y, paragraph, index) => {
    const later = paragraphs.length - index - 1;
    const rows = foldRows(wrap(paragraph, canvas.width), Math.max(1, canvas.height - y - later));
    rows.forEach((row, at) => canvas.sentence(y + at, row));
    return y + rows.length;
  }, 0);
}
