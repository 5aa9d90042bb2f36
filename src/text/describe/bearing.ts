import { DIRECTIONS, type Point } from "../../core/index.js";
import type { Voice } from "../voice.js";

/** In steps, as the party walks: a diagonal is one. */
export function stepsBetween(from: Point, to: Point): number {
  return Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
}

/** "4 steps north-east", to the nearest of the eight directions. */
export function describeBearing({ t }: Voice, from: Point, to: Point): string {
  const steps = stepsBetween(from, to);
  if (steps === 0) return t("about.bearing.here");
  const eighths = Math.round(Math.atan2(to.x - from.x, from.y - to.y) / (Math.PI / 4));
  return t("about.bearing.away", { steps, direction: t(`terms.direction.${DIRECTIONS.at(eighths) ?? "n"}`) });
}
