import { mix32 } from "../../../lib/index.js";
import type { Canvas } from "../../app/index.js";
import { drawStrip, standsSprite } from "../../art/index.js";
import { FRONT_ROW } from "../../../core/index.js";
import type { BattleTextContext } from "../text-context.js";
import type { Formation } from "./formation.js";

const BRICK = "───┴──┬─";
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
  if (isCorridor) drawWall(top);
  else if (stands > 0) drawStrip(top, standsSprite(content, plan.view.dungeon, isCheering));
  if (!ground || field.depth < 256) return;
  const floor = field.at(ground);
  const { width, height } = floor;
  for (let y = 0; y < height; y++) {
    const rise = (2 * y + 1) / height - 1;
    const inset = isCorridor ? 0 : Math.round((1 - Math.sqrt(1 - rise ** 4)) * Math.min(width / 4, height * 1.5));
    const row = floor.region(inset, y, width - 2 * inset, 1);
    row.fill({ bg: "ground" });
    for (let grain = 1; grain <= row.width / GRAIN; grain++) row.text(mix32(y * 97 + grain) % row.width, 0, "·", "pit");
  }
}

function drawWall(wall: Canvas): void {
  const course = BRICK.repeat(Math.ceil(wall.width / BRICK.length) + 1);
  for (let y = 0; y < wall.height; y++) wall.text(0, y, course.slice((y % 2) * 5).slice(0, wall.width), "wall");
}
