import type { EventOf, GameEvent, Point } from "../../core/index.js";
import type { Cast } from "../cast.js";
import type { Voice } from "../voice.js";
import type { Bounty } from "./bounty.js";

export type Tone = "plain" | "dim" | "good" | "bad" | "warning" | "loot" | "crowd" | "story" | "title";

export interface LogLine {
  text: string;
  tone: Tone;
  /** The index of the last event that the line tells of. */
  at: number;
  /** The HP that the blow it tells of took from the party. */
  harm?: number;
  /** It tells only of what the party saw, and of nothing that happened to it. */
  isSighting?: boolean;
  endsBattle?: boolean;
}

export interface Sentence {
  text: string;
  tone: Tone;
  /** A consequence of the sentence before, which shares its line if there is room. */
  aside?: boolean;
  harm?: number;
}

/** What a sentence may know beyond its own events. */
export interface LogContext extends Voice {
  readonly cast: Cast;
  readonly bounty: Bounty;
  /** The action under way. */
  act: EventOf<"act"> | null;
  /** The battle's turn, or 0 if it is not known. */
  turn: number;
  lastHit: EventOf<"hit"> | null;
  /** Where the party stands once the command is over, if that is known. */
  position: Point | null;
}

/** Events of one type that are told together. */
export type Batch<E = GameEvent> = [E, ...E[]];

export type Told = Sentence | Sentence[] | null;

export type Tellers<T extends GameEvent["type"] = GameEvent["type"]> = {
  [K in T]: (context: LogContext, batch: Batch<EventOf<K>>) => Told;
};

export const said = (tone: Tone, text: string): Sentence => ({ text, tone });
export const aside = (tone: Tone, text: string): Sentence => ({ text, tone, aside: true });
export const untold = (): null => null;
