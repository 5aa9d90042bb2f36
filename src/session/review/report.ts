import { highestFirst } from "../../lib/index.js";
import { present, type Translator } from "../../text/index.js";
import type { Player } from "../model.js";
import { ReplayError } from "../replay/format.js";
import { explainReplayError } from "../replay/words.js";
import { type Blunder, MISTAKES_SHOWN, type Review, ReviewError } from "./model.js";

export function costliest(mistakes: readonly Blunder[]): Blunder[] {
  return highestFirst(mistakes, ({ cost }) => cost).slice(0, MISTAKES_SHOWN);
}

export function luckLines({ luck }: Review): string[] {
  return present([luck.text, luck.best?.text, luck.worst?.text]);
}

/** Why there is no review; null for an error that is a bug. `file` names the replay. */
export function explainReviewError(t: Translator, error: unknown, file = t("review.the-replay")): string | null {
  if (error instanceof ReplayError) return explainReplayError(t, error, file);
  if (!(error instanceof ReviewError)) return null;
  const { game = "", at = 0, commands = 0, reason = "" } = error.params;
  if (error.code === "commands-only") return t("replay.commands-only", { game, file });
  return t(`review.error.${error.code}`, { at, commands, reason });
}

/** A review, or practice, in the world of a ranked run that is still going would show what that run has yet to find. */
export function refuseDuringRanked({ saved, run }: Player, seed: string): void {
  const going = run && !run.practice ? !run.ending && run.info : saved;
  if (going && going.ranked && going.seed === seed) throw new ReviewError("ranked");
}
