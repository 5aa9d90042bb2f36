import type { ReadonlyGame } from "../game.js";
import type { Intent, Unit } from "../model/index.js";
import { isStanding } from "../units/index.js";
import { battleOf, mindOf } from "./sides.js";

/** A foe's moves in the order that it will play them. */
export function intentsOf(foe: Unit): Intent[] {
  const { intent, later } = mindOf(foe);
  return [intent, ...later];
}

/** A defence for the present turn has already been made. */
export function isPending(game: ReadonlyGame, { action, turn }: Intent): boolean {
  return action !== "defend" || turn > battleOf(game).turn;
}

/** A skill or a Risky move: what an Interrupt is for. */
export function isMenacing(intent: Intent): boolean {
  return intent.skill !== null || intent.risk === "risky";
}

/** The move that an Interrupt would stop: the first menacing one on show. */
export function interruptibleIntent(game: ReadonlyGame, unit: Unit): Intent | undefined {
  if (unit.mind === null || unit.mind.shaken || !isStanding(unit)) return undefined;
  return intentsOf(unit).find((intent) => intent.shown && isMenacing(intent) && isPending(game, intent));
}
