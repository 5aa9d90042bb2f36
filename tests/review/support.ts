import { createBot } from "../../src/bots/index.js";
import { apply, type Command, newRun, type RunSetup, type RunState, type View, viewOf } from "../../src/core/index.js";
import { GAME_VERSION, REPLAY_VERSION, replayOfCommands } from "../../src/session/index.js";
import { createTranslator } from "../../src/text/index.js";
import { content } from "../support/play.js";

export const say = { t: createTranslator(), content };

/** `skilled` plays, but where `meddle` gives another command, or null to stop. */
export function played(
  setup: RunSetup,
  meddle: (view: View, state: RunState, at: number) => Command | null | undefined,
) {
  const { state } = newRun(content, setup);
  const bot = createBot("skilled", content);
  const commands: Command[] = [];
  while (!state.ending) {
    const view = viewOf(content, state);
    const instead = meddle(view, state, commands.length + 1);
    if (instead === null) break;
    commands.push(instead ?? bot.decide(view));
    if (!apply(content, state, commands.at(-1)!).ok) throw new Error(`Refused: ${JSON.stringify(commands.at(-1))}`);
  }
  const start = { version: REPLAY_VERSION, game: GAME_VERSION, data: content.id, pack: null, hash: "", setup };
  return { state, start, commands, replay: () => replayOfCommands(content, start, commands) };
}
