import { mix32 } from "../../../lib/index.js";
import type { Canvas } from "../../app/index.js";

export type CrowdMood = "watching" | "cheering" | "jeering";

const SEATS: Record<CrowdMood, readonly string[]> = {
  watching: [" o ", " O ", " o ", "   ", " o "],
  cheering: ["\\o/", "\\O/", " o/", "\\o ", "\\o/"],
  jeering: [" o,", ",O ", " o ", " q ", " p "],
};

/** The stands, and under them the arena's wall. */
export function crowdRows(width: number, height: number, mood: CrowdMood): string[] {
  const seats = SEATS[mood];
  return Array.from({ length: height }, (_, row) => {
    if (row === height - 1) return "═".repeat(width);
    const seat = (index: number): string => seats[mix32(row * 1000 + index + 1) % seats.length] ?? "";
    return " ".repeat(row % 2) + Array.from({ length: Math.floor(width / 3) }, (_, index) => seat(index)).join("");
  });
}

export function drawCrowd(canvas: Canvas, rows: readonly string[], mood: CrowdMood): void {
  const color = mood === "cheering" ? "gold" : mood === "jeering" ? "bad" : "faint";
  rows.forEach((row, y) => canvas.text(0, y, row, y === rows.length - 1 ? "wall" : color));
}
