import type { Bot } from "../../bots/index.js";
import { apply, type Content, type GameEvent, type RunState, type View, viewOf } from "../../core/index.js";

/** A run still going after this many commands has stalled. */
export const COMMAND_LIMIT = 50_000;

export type Outcome = "won" | "lost" | "stalled";

/** A run or a battle that is set up, and what keeps count while it is played. */
export interface Match<Report> {
  state: RunState;
  /** Gets each accepted command's events, and the view it was chosen from. */
  watch(events: GameEvent[], before: View): void;
  report(outcome: Outcome): Report;
}

export function playOut<Report>(content: Content, { state, watch, report }: Match<Report>, bot: Bot): Report {
  for (let commands = 0; !state.ending && commands < COMMAND_LIMIT; commands++) {
    const view = viewOf(content, state, "brief");
    const result = apply(content, state, bot.decide(view));
    if (result.ok) watch(result.events, view);
  }
  return report(state.ending?.outcome ?? "stalled");
}
