import type {
  BattleView,
  Command,
  Content,
  GameEvent,
  OfferView,
  OptionView,
  RefusalCode,
  View,
} from "../../core/index.js";
import { describeOffer, joinFacts, type Translator } from "../../text/index.js";
import { formatCommand, type Mistake } from "./commands.js";

/** Goes up only when a name is removed or changes its meaning. New names may appear at any time. */
export const PROTOCOL_VERSION = 1;

export type ErrorCode = RefusalCode | Mistake["code"] | "line-too-long" | "unknown-word";

export interface ReplyError {
  code: ErrorCode;
  /** For people, in their language; its wording may change. */
  message: string;
  /** The valid word nearest to the one at fault. */
  suggestion?: string;
}

export interface ReplyOption extends Omit<OptionView, "command"> {
  command: string;
}

export interface ReplyBattle extends Omit<BattleView, "options"> {
  /** Every attack, skill and defence open to the actor. */
  options: ReplyOption[];
}

export interface ReplyOffer extends Omit<OfferView, "blow"> {
  /** What a player would read, in their language. */
  name: string;
  text: string;
  blow?: ReplyOption;
}

/** All that the player knows. */
export interface ReplyView extends Omit<View, "battle" | "choices"> {
  choices: ReplyOffer[];
  battle: ReplyBattle | null;
}

/** What `colosseum script --json` writes: one line at the start, and one for each command. */
export interface Reply {
  protocol: typeof PROTOCOL_VERSION;
  /** False: the command was refused, and nothing changed. */
  ok: boolean;
  error?: ReplyError;
  /** The command that was carried out; after `auto`, the one it chose. */
  command?: string;
  /** The answer to `help` or `look`, in lines, for people. */
  text?: string[];
  events: GameEvent[];
  view: ReplyView;
  /** Every command that would be accepted now, but for travel. */
  legal: string[];
  /** Of the whole state: equal states, equal hashes. */
  hash: string;
}

export type CommandOutcome = { command: Command | null; events: GameEvent[]; text?: string[] } | { error: ReplyError };

export function replyTo(
  t: Translator,
  outcome: CommandOutcome,
  run: { content: Content; view: View; legal: readonly Command[]; hash: string },
): Reply {
  const { battle } = run.view;
  const withText = (option: OptionView): ReplyOption => ({ ...option, command: formatCommand(option.command) });
  const choices = run.view.choices.map((offer): ReplyOffer => {
    const { title, facts } = describeOffer({ t, content: run.content }, offer, run.view);
    return { ...offer, blow: offer.blow && withText(offer.blow), name: title, text: joinFacts(facts) };
  });
  return {
    protocol: PROTOCOL_VERSION,
    ...("error" in outcome
      ? { ok: false, error: outcome.error, events: [] }
      : {
          ok: true,
          command: outcome.command ? formatCommand(outcome.command) : undefined,
          text: outcome.text,
          events: outcome.events,
        }),
    view: { ...run.view, choices, battle: battle && { ...battle, options: battle.options.map(withText) } },
    legal: run.view.mode === "over" ? [] : [...run.legal.map(formatCommand), "auto"],
    hash: run.hash,
  };
}
