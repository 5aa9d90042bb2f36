// The game's sprites as SVG files, which a browser fetches once however many rows show them.

import { html } from "hono/html";
import paints from "../../../../data/ui/paints.json" with { type: "json" };
import type { Content, Sprite, Troop } from "../../../core/index.js";
import { best, getOrCreate } from "../../../lib/index.js";
import { spriteOf, unitSprite } from "../../../ui/art/index.js";
import type { Visit } from "../visit.js";
import type { Html } from "./layout.js";

const PAINTS: Readonly<Record<string, { of256: number }>> = paints;
/** The levels of a terminal's cube of colours. */
const LEVELS = [0, 95, 135, 175, 215, 255];

export function picture({ say }: Visit, { id, pixels }: Sprite, className = "sprite"): Html | false {
  return (
    pixels !== undefined &&
    html`<img class="${className}" src="/pictures/${encodeURIComponent(id)}?v=${say.content.id}" alt="" />`
  );
}

export function heroPicture(visit: Visit, hero?: { kind: string | null; troop: Troop }): Html | false {
  return hero !== undefined && picture(visit, unitSprite(visit.say.content, hero));
}

/** The sprite's largest drawing; null if it has none in pixels. */
export function svgOf(content: Content, id: string): string | null {
  const rows = best(spriteOf(content, id)?.pixels ?? [], ({ length }) => length);
  if (!rows) return null;
  const paths = new Map<number, string[]>();
  rows.forEach((row, y) => {
    for (const { 0: run, 1: letter = "", index: x } of row.matchAll(/(.)\1*/g)) {
      const paint = PAINTS[letter];
      if (paint) getOrCreate(paths, paint.of256, () => []).push(`M${x} ${y + 0.5}h${run.length}`);
    }
  });
  const strokes = [...paths].map(([color, runs]) => `<path stroke="rgb(${rgbOf(color)})" d="${runs.join("")}"/>`);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${rows[0]?.length} ${rows.length}" shape-rendering="crispEdges">${strokes.join("")}</svg>`;
}

function rgbOf(color: number): unknown[] {
  if (color >= 232) return Array(3).fill(8 + 10 * (color - 232));
  return [36, 6, 1].map((step) => LEVELS[Math.floor((color - 16) / step) % 6]);
}
