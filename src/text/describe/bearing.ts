import { DIRECTIONS, type Point } from "../../core/index.js";
import { distance } from "../../lib/index.js";
import type { Voice } from "../voice.js";

/** "4 steps north-east", to the nearest of the eight directions. */
export function describeBearing(say: Voice, from: Point, to: Point): string {
  const { t } = say;
  const steps = distance(from, to);
  if (steps === 0) return t("about.bearing.here");
  return t("about.bearing.away", { steps, direction: describeDirection(say, from, to) });
}

export function describeDirection({ t }: Voice, from: Point, to: Point): string {
  const eighths = Math.round(Math.atan2(to.x - from.x, from.y - to.y) / (Math.PI / 4));
  return t(`terms.direction.${DIRECTIONS.at(eighths) ?? "n"}`);
}
