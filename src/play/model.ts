import type { BattleCommand, Breakdown, Command, Content, Result, RunSetup, View } from "../core/index.js";
import type { Order } from "../protocol/index.js";
import type { Moment, Notice, Profile, RunInfo, Score, Settings, Standing } from "../storage/index.js";

export type { Order };

/** What a screen needs to show a run, whether it is played, watched or replayed. */
export interface Spectacle {
  readonly content: Content;
  readonly info: RunInfo;
  /** Built on first use after each command. */
  readonly view: View;
  /** The latest moments, oldest first. It never begins in the middle of a battle. */
  readonly history: readonly Moment[];
  explain(command: BattleCommand): Breakdown | null;
  explainIntent(foe: string): Breakdown | null;
  /** Called after each accepted command, once it is saved. Returns the way to stop listening. */
  subscribe(listener: (moment: Moment) => void): () => void;
}

export interface Run extends Spectacle {
  /** Saves and scores nothing. */
  readonly practice: boolean;
  readonly legal: readonly Command[];
  readonly hash: string;
  /** Set once the run is over. */
  readonly ending: RunEnding | null;
  /** A refused order changes nothing and is not recorded. */
  send(order: Order): Result;
  /** Lets go of the view and all else that can be worked out again. */
  forget(): void;
  /** The text of a replay file of the run so far. */
  replay(): string;
  /** Leaves the run, saved, for another game to open. */
  close(): void;
}

export interface RunEnding {
  score: Score;
  /** Its place among the player's runs with the same pack, from 1; null for practice. */
  rank: number | null;
  /** Ids of the heroes and dungeons that its clears opened. */
  unlocked: { heroes: string[]; dungeons: string[] };
  /** Where its text record and its replay are kept, if anywhere. */
  record: string | null;
  replay: string | null;
}

export interface SavedRun extends RunInfo, Standing {
  savedAt: string;
}

export interface NewRun {
  /** Random if left out. */
  seed?: string;
  hero?: string;
  dungeon?: string;
  /** Takes today's UTC date as its seed. */
  daily?: boolean;
}

export type PracticeRun = NewRun & Pick<RunSetup, "stage" | "scenario">;

/** Someone's settings, profile, scores and saved run. */
export interface Player {
  readonly content: Content;
  readonly settings: Readonly<Settings>;
  readonly profile: Readonly<Profile>;
  readonly saved: SavedRun | null;
  /** The run that is open, if any. Opening another closes it. */
  readonly run: Run | null;
  changeSettings(change: Partial<Settings>): void;
  hasSeenHint(id: string): boolean;
  seeHint(id: string): void;
  forgetHints(): void;
  /** Best first; only those of the pack in use, or of none. */
  scores(): Score[];
  /** Abandons the saved run, if there is one, so ask first. Throws `SetupError` or `SaveError` before anything is lost. */
  start(wish?: NewRun): Run;
  /** Throws `SaveError`. */
  resume(): Run;
  /** Scores the saved run as abandoned. Throws `SaveError`. */
  abandon(): void;
  /** Everything is unlocked and nothing is kept. Throws `SetupError`. */
  practice(wish?: PracticeRun): Run;
  /** Each notice is handed out once. Ask after opening the player or a run, and after each command. */
  takeNotices(): Notice[];
  /** Writes a replay that ends in the fault, and says where; null if there is nowhere to write. */
  reportCrash(error: unknown): string | null;
  close(): void;
}
