import type { Cause, Command, GameEvent, RunState, Tally, Troop, Unlocks } from "../core/index.js";

export interface Profile extends Unlocks {
  /** By monster id: battles in which it was met, and how many fell. */
  bestiary: Record<string, { met: number; felled: number }>;
  /** Hints that have been shown. */
  hints: string[];
}

export interface StoredProfile extends Profile {
  /** How many clears of each recent run are in the counts already. */
  credited: { run: string; clears: number }[];
}

export interface Pack {
  name: string;
  dir: string;
}

/** What is fixed when a run starts. Times are ISO 8601. */
export interface RunInfo {
  id: string;
  seed: string;
  /** The first hero's id; null for a unit that a scenario wrote out by its stats. */
  hero: string | null;
  /** The dungeon it began in. */
  dungeon: string;
  daily: boolean;
  pack: Pack | null;
  startedAt: string;
}

/** How far a run has come. */
export interface Standing {
  stage: number;
  turn: number;
  gold: number;
  party: { kind: string | null; troop: Troop; level: number }[];
  clears: string[];
}

export interface Score extends Omit<RunInfo, "pack">, Standing {
  /** The pack's name. */
  pack: string | null;
  outcome: "won" | "lost" | "abandoned";
  cause: Cause | null;
  points: number;
  tally: Tally;
  endedAt: string;
}

export interface RunSave {
  info: RunInfo;
  /** The id of the content it was played with. */
  content: string;
  /** How many commands of the run's log lead to this state. */
  steps: number;
  savedAt: string;
  /** Set when the run has ended; the save then stays only until it has been credited. */
  score: Score | null;
  state: RunState;
}

/** One command and what came of it. The run's opening has no command. */
export interface Moment {
  command: Command | null;
  events: GameEvent[];
  /** After the command. */
  stage: number;
  turn: number;
}

/** Something about the player's files that they should be told. */
export type Notice =
  /** `file` was damaged and is now `aside`; the last good copy took its place. */
  | { code: "recovered"; file: string; aside: string; flaw: Flaw }
  /** The same, with no good copy left. */
  | { code: "damaged"; file: string; aside: string; flaw: Flaw }
  | { code: "log-damaged"; aside: string }
  | { code: "newer"; file: string }
  | { code: "unreadable"; file: string; reason: string }
  | { code: "disk-full" | "read-only" | "cannot-write"; file: string; reason: string }
  | { code: "saving-again" }
  /** Another game has gone on with the run, so this one no longer saves. */
  | { code: "taken-over"; file: string }
  | { code: "bad-settings"; file: string; names: string[] }
  /** The game's data is not what the run was saved with. `removed` lists the ids that had to go. */
  | { code: "data-changed"; removed: string[] }
  | { code: "pack-missing"; file: string };

export type Flaw = "missing" | "empty" | "not-json" | "wrong-format" | "checksum" | "bad-contents";

/** Why a saved run cannot be started or opened. `detail` is the other game's process, or the system's reason. */
export class SaveError extends Error {
  constructor(
    readonly code: "locked" | "newer" | "unreadable" | "no-save" | "unplayable",
    readonly file: string,
    readonly detail = "",
  ) {
    super(`${code}: ${file} ${detail}`.trim());
  }
}
