import { DIRECTIONS, type Point } from "../../core/index.js";
import { distance } from "../../lib/index.js";
import type { Voice } from "../voice.js";

/** "4 steps north-east", to the nearest of the eight directions. */
export function describeBearing({ t }: Voice, from: Point, to: Point): string {
  const steps = distance(from, to);
  if (steps === 0) return t("about.bearing.here");
  const eighths = Math.round(Math.atan2(to.x - from.x, from.y - to.y) / (Math.PI / 4));
  return t("about.bearing.away", { steps, direction: t(`terms.direction.${DIRECTIONS.at(eighths) ?? "n"}`) });
}
