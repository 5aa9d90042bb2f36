import { sum } from "../../lib/index.js";
import type { FoeView, IntentHit, IntentView } from "../model/index.js";

/** All of a foe's moves that are on show, in order. */
export function movesOf({ intent, later }: Pick<FoeView, "intent" | "later">): IntentView[] {
  return intent ? [intent, ...later] : [];
}

/** What a move on show would do to a hero. A wind-up lands later, and a charge may be stopped by someone else. */
export function blowOn(move: IntentView, hero: string): Pick<IntentHit, "max" | "covered"> | undefined {
  const { action, stunned, hits, charge } = move;
  if (stunned || action === "wind-up") return undefined;
  const hit = hits.find(({ target }) => target === hero);
  return hit ?? (charge?.target === hero ? { max: charge.damage, covered: true } : undefined);
}

type Foes = readonly Pick<FoeView, "intent" | "later">[];

export function blowsAt(foes: Foes, hero: string): Pick<IntentHit, "max" | "covered">[] {
  return foes.flatMap(movesOf).flatMap((move) => blowOn(move, hero) ?? []);
}

/** The most damage, before Block, that a hero takes from the moves on show. */
export function incoming(foes: Foes, hero: string): number {
  return sum(blowsAt(foes, hero), ({ max }) => max);
}
