import table from "../../../data/portraits.json" with { type: "json" };
import type { Content } from "../../core/index.js";
import type { Canvas, Color } from "../app/index.js";
import type { Figure } from "./figures.js";

export const PORTRAIT = { width: 13, height: 5 };

export interface Portrait {
  color: Color;
  /** Standing on the last of `PORTRAIT.height` rows. */
  art: string[];
  /** A hero's. A monster has its own in the content. */
  emoji?: string;
}

type Who = Pick<Figure, "kind" | "troop" | "side">;

const portraits = (group: object): Map<string, Portrait> => new Map(Object.entries(group));
const [OWN, BY_SIZE, BY_TROOP] = [portraits(table.units), portraits(table.sizes), portraits(table.troops)];

/** A unit with no portrait of its own is drawn by its size, or by its troop if it is the size of a person. */
export function portraitOf(content: Content, { kind, troop }: Who): Portrait {
  const size = content.monsters.get(kind ?? "")?.size;
  return OWN.get(kind ?? "") ?? BY_SIZE.get(size ?? "") ?? (BY_TROOP.get(troop) as Portrait);
}

export function drawPortrait(frame: Canvas, { art, color }: Portrait): void {
  art.forEach((row, y) => frame.text(0, PORTRAIT.height - art.length + y, row, color));
}
