import type { Bot } from "../../bots/index.js";
import { apply, type Content, type GameEvent, type RunState, type View, viewOf } from "../../core/index.js";

/** A run still going after this many commands has stalled. */
const COMMAND_LIMIT = 50_000;

export type Outcome = "won" | "lost" | "stalled";

/** Lets the bot play to the end. `watch` gets each accepted command's events, and the view it was chosen from. */
export function playOut(
  content: Content,
  state: RunState,
  bot: Bot,
  watch: (events: GameEvent[], before: View) => void,
): Outcome {
  for (let commands = 0; !state.ending && commands < COMMAND_LIMIT; commands++) {
    const view = viewOf(content, state, "brief");
    const result = apply(content, state, bot.decide(view));
    if (result.ok) watch(result.events, view);
  }
  return state.ending?.outcome ?? "stalled";
}
