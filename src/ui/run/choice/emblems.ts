import type { Build } from "../../../core/index.js";
import type { Canvas, Color } from "../../canvas/index.js";

export interface Emblem {
  rows: readonly string[];
  color: Color;
}

/** A relic shows the build that it feeds, so that those which go together can be told at a glance. */
export const RELIC_EMBLEMS: Record<Build | "other", Emblem> = {
  steady: { rows: ["  ___  ", " /#_#\\o", " u   u "], color: "safe" },
  rhythm: { rows: [" \\   / ", " (===) ", " |/\\/| "], color: "normal" },
  luck: { rows: [".-----.", "| o o |", "'o---o'"], color: "risky" },
  grudge: { rows: [" \\ | / ", " (>_<) ", " /   \\ "], color: "orange" },
  crowd: { rows: ["\\o/ \\o/", " |\\o/| ", "======="], color: "gold" },
  bleed: { rows: ["   ,   ", "  / \\  ", " (___) "], color: "red" },
  block: { rows: ["|--+--|", "|  |  |", " \\_|_/ "], color: "block" },
  burn: { rows: ["  ) (  ", " ( ) ) ", " (_(_) "], color: "orange" },
  other: { rows: ["  _^_  ", " <_*_> ", "   v   "], color: "info" },
};

export const WAGER_EMBLEM: Emblem = { rows: ["  ($)  ", " ($|$) "], color: "gold" };

/** Returns the rows that it took. */
export function drawEmblem(canvas: Canvas, { rows, color }: Emblem): number {
  rows.forEach((row, y) => canvas.line(y, row, color, "center"));
  return rows.length;
}
