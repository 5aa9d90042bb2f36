import { mix32 } from "../../../lib/index.js";
import type { Canvas, Color } from "../../app/index.js";
import { SPRITE } from "../../art/index.js";
import type { Rect } from "../../canvas/index.js";

const TONGUES: readonly Color[] = ["fire", "orange", "fire", "crit"];

/** Behind a burning unit: a glow, and sparks round its edge. They move only when `seed` does. */
export function drawFlames(field: Canvas, { x, y, width, height }: Rect, seed: number): void {
  const around = field.region(x - 1, y, width + 2, height);
  // A small sprite would be lost in a glow.
  const hasGlow = field.depth === 256 && height >= SPRITE.big.height;
  const dice = (n: number): number => mix32(seed * 211 + n + 1);
  for (let column = 0; hasGlow && column < around.width; column++) {
    const fromEdge = Math.min(column, around.width - 1 - column);
    const tall = Math.min(height, 1 + fromEdge + (dice(column) % 2)) - (dice(column + 50) % 2);
    around.region(column, height - tall, 1).fill({ bg: "glow" });
  }
  for (let spark = 0; spark < width; spark++) {
    const roll = dice(100 + spark);
    const across = spark % 2 ? roll % 3 : around.width - 1 - (roll % 3);
    around.repeat(
      across,
      (roll >>> 8) % Math.ceil(height * 0.75),
      1,
      spark % 3 ? "·" : "✦",
      TONGUES[spark % 4] ?? "fire",
    );
  }
}
