import { chanceOf, SURE, Weigher } from "../../bots/expert/index.js";
import type { Content, View } from "../../core/index.js";
import { clamp, highestFirst, must } from "../../lib/index.js";
import type { Voice } from "../../text/index.js";
import { formatCommand } from "../protocol/index.js";
import type { Replay } from "../replay/format.js";
import { type Blunder, SHARES } from "./model.js";
import { SuspectFinder } from "./suspects.js";
import { turnsOf } from "./turns.js";
import { describeMistake } from "./words.js";

/** A first look at each suspect, and longer ones at the few that seem costliest, which take most of a review's time. */
const GLANCE = { samples: 12, work: 250 };
const STUDIES = [2600, 1800, 1200, 800].map((work) => ({ samples: 160, work }));
/** A cost must be this much of the chance to win; or, with a win nearly sure, this share of the chance to lose. */
const LEAST_COST = { usual: 0.01, ofLosing: 0.1, floor: 0.001 };
/** The model that prices the futures is itself out by about this share of a cost. */
const MODEL_ERROR = 0.2;

function leastCost(content: Content, view: View): number {
  const { usual, ofLosing, floor } = LEAST_COST;
  return view.battle ? usual : clamp((1 - chanceOf(content, view)) * ofLosing, floor, usual);
}

/**
 * The mistakes among one share of a run's decisions. Each is measured on other dice than those that singled it out, or the
 * luckiest estimate would pass for the largest. `onProgress` hears a number from 0 to 1.
 */
export function findMistakes(say: Voice, replay: Replay, share: number, onProgress: (done: number) => void): Blunder[] {
  const finder = new SuspectFinder(say.content, new Weigher(say.content));
  for (const turn of turnsOf(say.content, replay)) finder.note(turn);
  const suspects = finder.suspects.filter((_, index) => index % SHARES === share);
  const hunches = suspects.flatMap((suspect, index) => {
    onProgress((0.5 * index) / suspects.length);
    const hunch = suspect.examine({ ...GLANCE, salt: `glance ${suspect.at}` });
    return hunch && hunch.cost > leastCost(say.content, suspect.before) / 2 ? { suspect, ...hunch } : [];
  });
  const studied = highestFirst(hunches, ({ cost }) => cost).slice(0, STUDIES.length);
  return studied.flatMap(({ suspect, ...hunch }, index) => {
    onProgress(0.5 + (0.5 * index) / studied.length);
    const { at, before, command } = suspect;
    const effort = { ...must(STUDIES[index]), salt: `study ${at}` };
    const { mean: cost, error: noise, better = hunch.better } = hunch.measure(effort);
    const error = Math.hypot(noise, cost * MODEL_ERROR);
    if (cost < leastCost(say.content, before) || cost < SURE * error) return [];
    const text = describeMistake(say, suspect, better, cost, error);
    return {
      at,
      stage: before.stage,
      played: formatCommand(command),
      better: formatCommand(better),
      cost,
      error,
      text,
    };
  });
}
