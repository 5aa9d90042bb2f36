import type { Command } from "../../core/index.js";
import type { ReplayStart } from "../replay/format.js";

/** A replay's file as it is stored, or the commands of a practice run. Neither costs the game any time to hand over. */
export type ReviewSource = Uint8Array | { start: ReplayStart; commands: readonly Command[] };

/** Somewhere to practise from. `at` counts commands from 1, and `text` is for people. */
export interface Landmark {
  at: number;
  stage: number;
  text: string;
}

/** Of the heroes' rolls in battle. */
export interface Luck {
  rolls: number;
  /** Successes. */
  expected: number;
  actual: number;
  /** The share of runs with these same rolls that would have done worse, a tie counting half. */
  percentile: number;
  text: string;
  /** The longest odds that came off, and the shortest that failed. */
  best: (Landmark & { chance: number }) | null;
  worst: (Landmark & { chance: number }) | null;
}

/** What happened on a stage. `health` is the share of its max HP that the party entered with. */
export interface Chapter extends Landmark {
  health: number;
}

/** On entering a stage, from 0 to 1. `text` says what moved it on that stage. */
export interface Chance extends Landmark {
  win: number;
  low: number;
  high: number;
}

/** `cost` is the chance to win that it gave away, from 0 to 1, and `error` the standard error of that. */
export interface Blunder extends Landmark {
  played: string;
  better: string;
  cost: number;
  error: number;
}

export interface Review {
  seed: string;
  outcome: "won" | "lost" | null;
  ending: string;
  luck: Luck;
  story: Chapter[];
  /** Why the run cannot be judged, which leaves the two lists below empty; null if it can. */
  unjudged: string | null;
  chances: Chance[];
  /** Costliest first. They come last. */
  mistakes: Blunder[];
}

export const MISTAKES_SHOWN = 3;

/** The search for mistakes is split this many ways on any machine, so that it finds the same ones. */
export const SHARES = 2;

/** `at` and `commands` are for `no-such-command`; `game` is the version that recorded it. */
export class ReviewError extends Error {
  constructor(
    readonly code: "commands-only" | "other-rules" | "no-such-command" | "ranked" | "busy" | "failed",
    readonly params: { game?: string; at?: number; commands?: number; reason?: string } = {},
  ) {
    super(code);
  }
}
