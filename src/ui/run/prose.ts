import { type Description, joinFacts } from "../../text/index.js";
import { type Canvas, type Line, wrap } from "../app/index.js";

/** A description as one paragraph, led by its name. */
export function titled({ title, facts }: Description): Line {
  return [{ text: `${title}  `, style: "strong" }, joinFacts(facts)];
}

/** Gives every paragraph a row, and all its rows while there are some to spare. */
export function drawFitted(canvas: Canvas, paragraphs: readonly Line[]): void {
  paragraphs.reduce<number>((y, paragraph, index) => {
    const later = paragraphs.length - index - 1;
    if (y + wrap(paragraph, canvas.width).length + later <= canvas.height) return canvas.paragraph(y, paragraph);
    canvas.line(y, paragraph);
    return y + 1;
  }, 0);
}
