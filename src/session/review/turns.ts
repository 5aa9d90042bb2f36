import type { Command, Content, GameEvent, OptionView, View } from "../../core/index.js";
import { must } from "../../lib/index.js";
import type { Replay } from "../replay/format.js";
import { Playback } from "../replay/playback.js";

/** One command of a run, as the player saw it. */
export interface Turn {
  at: number;
  before: View;
  command: Command;
  events: GameEvent[];
  after: View;
}

export function* turnsOf(content: Content, replay: Replay): Generator<Turn> {
  const playback = new Playback(content, replay);
  while (!playback.isOver) {
    const before = playback.view;
    playback.step();
    const { command, events } = must(playback.history.at(-1));
    yield { at: playback.position, before, command: must(command), events, after: playback.view };
  }
}

/** The forecast that a command was given. A skill may have been typed without its target or risk. */
export function optionOf({ battle, choice, choices }: View, command: Command): OptionView | undefined {
  if (choice === "reroll") return command.type === "choose" ? choices[0]?.blow : undefined;
  const typed: { type: string; skill?: string; target?: string; risk?: string } = command;
  return battle?.options.find((option) => {
    const { type, skill, target, risk }: typeof typed = option.command;
    const isAimed = target === undefined || target === (typed.target ?? target);
    return (
      type === typed.type &&
      skill === typed.skill &&
      isAimed &&
      (risk === undefined || risk === (typed.risk ?? "normal"))
    );
  });
}
