import { entry } from "../../../core/index.js";
import type { Canvas, Span } from "../../app/index.js";
import type { Session } from "../../scene/index.js";

const LONGEST = 16;

/** The stages of this round at the right of a row: those behind, this one, those ahead and the boss. */
export function drawTrack(row: Canvas, { run: { content, view } }: Session): void {
  const { floors, layout } = entry(content.dungeons, view.dungeon);
  const length = layout === "ladder" ? floors : floors + 1;
  if (length > LONGEST) return;
  const marks = Array.from({ length }, (_, index): Span => {
    const floor = index + 1;
    if (floor === view.floor) return { text: " @", style: "hero" };
    if (floor === length) return { text: " ☠", style: "bad" };
    return floor < view.floor ? { text: " ●", style: "dim" } : { text: " ·", style: "dim" };
  });
  row.line(0, marks, "dim", "right");
}
