import type { BattleCommand, Breakdown, Command, Content, Result, RunSetup, RunState, View } from "../core/index.js";
import type { Moment, Notice, Profile, RunInfo, Score, Standing, StoredProfile, Trouble } from "./formats/model.js";
import type { Order } from "./protocol/index.js";
import type { Replay } from "./replay/format.js";
import type { ReviewSource } from "./review/model.js";
import type { Settings } from "./settings.js";

/** What a screen needs to show a run, whether it is played, watched or replayed. */
export interface ReadonlyRun {
  readonly content: Content;
  readonly info: RunInfo;
  /** Built on first use after each command. */
  readonly view: View;
  /** The latest moments, oldest first. It never begins in the middle of a battle. */
  readonly history: readonly Moment[];
  explain(command: BattleCommand): Breakdown | null;
  explainIntent(foe: string): Breakdown | null;
  /** Called after each accepted command. Returns the way to stop listening. */
  subscribe(listener: (moment: Moment) => void): () => void;
}

export interface Run extends ReadonlyRun {
  /** Saves and scores nothing. */
  readonly practice: boolean;
  readonly legal: readonly Command[];
  readonly hash: string;
  /** Set once the run is over. */
  readonly ending: RunEnding | null;
  /** A refused order changes nothing. The result of any other must not be shown until the player's `saving` has settled. */
  send(order: Order): Result;
  /** The run so far. */
  replay(): Promise<Replay>;
  /** Of a practice run, which has no file to review. */
  readonly script: Exclude<ReviewSource, Uint8Array> | null;
}

export interface RunEnding {
  score: Score;

  /** The feats that it was the first run to earn, and what those, its clears and its win opened. */
  unlocked: { feats: string[]; heroes: string[]; dungeons: string[]; relics: string[]; rank: number | null };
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
  rank?: number;
  /** To start with. A seeded or daily run has none, so that it is the same for everyone. */
  relic?: string;
  /** Takes today's UTC date as its seed, and has its twist. */
  daily?: boolean;
}

export interface PracticeRun extends NewRun, Pick<RunSetup, "stage" | "scenario"> {
  /** A moment of another run, in place of all the rest. Its world is kept, and its dice come from `dice` or are random. */
  from?: { state: RunState; dice?: string };
}

/** Someone's settings, profile, scores and saved run. */
export interface Player {
  readonly content: Content;
  readonly settings: Readonly<Settings>;
  readonly profile: Readonly<Profile & Pick<StoredProfile, "bestDaily">>;
  /** As of the last `load` or `leave`. */
  readonly saved: SavedRun | null;
  /** The run that is open, if any. Opening another leaves it. */
  readonly run: Run | null;
  /** Settles once all that has been played may be shown; null if that is so already. */
  readonly saving: Promise<void> | null;
  /** Set for as long as something that has been played is not stored. */
  readonly trouble: Trouble | null;
  /** Something that was shown was given up unsaved. */
  readonly hasLostWrites: boolean;

  /** Reads the player's files, and finishes whatever a game that died left undone. */
  load(): Promise<void>;
  changeSettings(change: Partial<Settings>): void;
  hasSeenHint(id: string): boolean;
  seeHint(id: string): void;
  forgetHints(): void;
  /** Every ended run, of any pack, oldest first. */
  allScores(): Promise<Score[]>;
  /** Best first; only those of the pack in use, or of none. */
  scores(): Promise<Score[]>;
  /** A score's place among those with the same pack, from 1; null if it is far down. */
  placeOf(score: Score): Promise<number | null>;

  /** The replay of an ended run, as it is stored; null if it is not kept. */
  replayOf(run: Pick<Score, "id" | "startedAt">): Promise<Uint8Array | null>;

  /** Abandons the saved run, if there is one, so ask first. Rejects with `SetupError` or `SaveError` before anything is lost. */
  start(wish?: NewRun): Promise<Run>;
  /** Rejects with `SaveError`; with `pack-missing` unless the player has chosen to go on `withoutPack`. */
  resume(options?: { withoutPack?: boolean }): Promise<Run>;
  /** Scores the saved run as abandoned. Rejects with `SaveError`. */
  abandon(): Promise<void>;
  /** Everything is unlocked and nothing is kept. Rejects with `SetupError`. */
  practice(wish?: PracticeRun): Promise<Run>;
  /** Closes the open run, for another game to open. */
  leave(): Promise<void>;

  /** Each notice is handed out once. Ask after opening the player or a run, and after each command. */
  takeNotices(): Notice[];
  /** Called when `trouble` begins or ends. Returns the way to stop listening. */
  onTrouble(listener: (trouble: Trouble | null) => void): () => void;
  /** Writes a replay that ends in the fault, and says where; null if there is nowhere to write. */
  reportCrash(error: unknown): Promise<string | null>;
  /** Leaves the run and waits for every write. */
  close(): Promise<void>;
}
