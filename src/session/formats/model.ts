import type { Problem } from "../../content/index.js";
import type { Cause, Command, GameEvent, RunState, Tally, Troop, Unlocks } from "../../core/index.js";

export interface Profile extends Required<Unlocks> {
  /** The relics that have been held, and the events that have been met. */
  collection: { relics: string[]; events: string[] };
  /** By monster id: battles in which it was met, and how many fell. */
  bestiary: Record<string, { met: number; felled: number }>;
  /** Hints that have been shown. */
  hints: string[];
}

export interface StoredProfile extends Profile {
  /** How many clears and logged commands of each recent run are in the counts already, and the rank that it opened. */
  credited: { run: string; clears: number; steps: number; rank?: number }[];
  /** The top of each pack's scores, so that placing a run need not read them all. Null until it is first needed. */
  best: Pick<Score, "id" | "pack" | "points">[] | null;
  bestDaily: { seed: string; points: number } | null;
}

export interface DataPack {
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
  rank: number;
  daily: boolean;
  /** Its seed was not chosen. On a server only such a run is in the shared tables, and its dice are secret. */
  ranked: boolean;
  pack: DataPack | null;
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

export const OUTCOMES = ["won", "lost", "abandoned"] as const;

export interface Score extends Omit<RunInfo, "pack">, Standing {
  /** The pack's name. */
  pack: string | null;
  outcome: (typeof OUTCOMES)[number];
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
  | { code: "scores-damaged"; file: string; count: number }
  | { code: "newer"; file: string }
  | { code: "unreadable"; file: string; reason: string }
  | Trouble
  | { code: "saving-again" }
  /** Commands that an older version logged, and that these rules do not repeat. They are kept in the replay `file`. */
  | { code: "turns-set-aside"; count: number; file: string }
  | { code: "bad-settings"; problems: Problem[] }
  /** The game's data is not what the run was saved with. `removed` lists the ids that had to go. */
  | { code: "data-changed"; removed: string[] };

/** Why nothing is being saved. After `taken-over`, another game has gone on with the run. */
export interface Trouble {
  code: "disk-full" | "read-only" | "cannot-write" | "taken-over";
  file: string;
  reason: string;
}

export type Flaw = "missing" | "empty" | "not-json" | "wrong-format" | "checksum" | "bad-contents";

/** Why a saved run cannot be started or opened. `detail` is the other game's process, the system's reason, or what is missing. */
export class SaveError extends Error {
  constructor(
    readonly code:
      "locked" | "newer" | "unreadable" | "no-save" | "unplayable" | "pack-missing" | "taken-over" | "quota",
    readonly file: string,
    readonly detail = "",
  ) {
    super(`${code}: ${file} ${detail}`.trim());
  }
}
