import { mix32 } from "../../../lib/index.js";
import type { Canvas } from "../../app/index.js";
import { drawStrip, showsPixels, standsSprite, wallsSprite } from "../../art/index.js";
import { FRONT_ROW } from "../../../core/index.js";
import type { BattleTextContext } from "../text-context.js";
import type { Formation } from "./formation.js";

/** Cells of ground for each grain of sand. */
const GRAIN = 22;

/** The stands and the ring, or a corridor's walls and floor. */
export function drawBackdrop(
  field: Canvas,
  { content, plan }: BattleTextContext,
  { stands, ground }: Formation,
  isCheering: boolean,
): void {
  const isCorridor = plan.battle.front < FRONT_ROW;
  const top = field.region(0, 0, field.width, stands);
  const { dungeon } = plan.view;
  if (stands > 0)
    drawStrip(top, isCorridor ? wallsSprite(content, dungeon) : standsSprite(content, dungeon, isCheering));
  if (!ground || field.depth < 256 || !showsPixels(field)) return;
  if (isCorridor) field.region(0, ground.y, field.width, ground.height).fill({ bg: "ground" });
  const floor = field.at(ground);
  const { width, height } = floor;
  for (let y = 0; y < height; y++) {
    const rise = (2 * y + 1) / height - 1;
    const inset = isCorridor ? 0 : Math.round((1 - Math.sqrt(1 - rise ** 4)) * Math.min(width / 4, height * 1.5));
    const row = floor.region(inset, y, width - 2 * inset, 1);
    row.fill({ bg: "ground" });
    for (let grain = 1; grain <= row.width / GRAIN; grain++)
      row.text(mix32(y * 97 + grain) % row.width, 0, "·", "floor");
  }
}
