import type { Canvas } from "../../app/index.js";
import { arenaSprite, drawScene, drawStrip, standsSprite } from "../../art/index.js";
import type { Session } from "../../scene/index.js";

/** The place that the party is in, in rows that nothing else needs: the arena, or only its crowd. Returns the row after it. */
export function drawBackdrop(canvas: Canvas, { run: { content, view } }: Session): number {
  const arena = arenaSprite(content, view.dungeon);
  const room = canvas.region(0, 1);
  const rows = drawScene(room, arena) || drawStrip(room, standsSprite(content, view.dungeon));
  return rows > 0 ? rows + 1 : 0;
}
