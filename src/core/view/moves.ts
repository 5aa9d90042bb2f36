import type { FoeView, IntentView } from "../model/index.js";

/** All of a foe's moves that are on show, in order. */
export function movesOf({ intent, later }: Pick<FoeView, "intent" | "later">): IntentView[] {
  return intent ? [intent, ...later] : [];
}
