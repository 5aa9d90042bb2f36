import type { ParsedKey } from "ssh2";
import type { View } from "../../core/index.js";
import type { Moment, RunInfo, Score, Store } from "../../session/index.js";
import type { Credential } from "../transport/index.js";

export const TABLE_ROWS = 100;
export const DAY_MS = 86_400_000;

/** The store cannot be reached or written just now. What was asked of it may or may not have been done. */
export class StoreAway extends Error {}

export interface AccountKey extends Credential {
  addedAt: string;
}

/** What only the account's writer changes. */
export interface Progress {
  /** The scored try at each of the latest daily seeds. */
  dailies: { seed: string; run: string }[];
  /** The last session was cut off inside the run, so the next one opens there. */
  playing: boolean;
}

export interface Ban {
  reason: string;
  at: string;
}

/** An account as it was when it was read. */
export interface Account extends Readonly<Progress> {
  readonly id: string;
  readonly name: string;
  /** Oldest first. */
  readonly keys: readonly AccountKey[];
  readonly ban: Ban | null;
  /** Counts the claims on it. Only the latest may write. */
  readonly epoch: number;
}

/** The sole right to write an account's files, until the next claim. After that, writes reject with `taken-over`. */
export interface Lease {
  readonly account: Account;
  readonly files: Store;
  note(progress: Progress): Promise<void>;
}

export interface NewAccount {
  name: string;
  key: Credential;
  /** The network that asks, as `originOf` gives it. */
  origin: string;
  most: { inAll: number; fromOriginInADay: number };
}

export type CreateFlaw = "taken" | "has-account" | "accounts-full" | "address-full";

/** One table of scores: a pack's best of all time, or of one daily seed. */
export interface Board {
  pack: string | null;
  day: string | null;
}

export type ScoreRow = Score & { name: string; shared: boolean };

export interface OnlinePlayer {
  process: string;
  /** Both null for a guest. */
  account: string | null;
  name: string | null;
  address: string;
  since: string;
  /** Null outside a run. */
  stage: number | null;
}

/** A run that can be watched. */
export interface LiveGame extends Pick<View, "stage" | "dungeon" | "floor"> {
  /** The process and the run, joined by "-". */
  id: string;
  /** Null for a guest, who has a number instead. */
  name: string | null;
  number: number;
  inBattle: boolean;
  daily: boolean;
  watchers: number;
}

/** What a process tells the others of itself every few seconds. */
export interface Presence {
  /** The id of its content. Only processes with the same can show each other's games. */
  content: string;
  players: OnlinePlayer[];
  /** The deepest of its games, and how many there are in all. */
  games: LiveGame[];
  gameCount: number;
}

/** Between processes. Any may be lost, so no promise to a player rests on one. */
export type Message =
  /** From the store: the account was claimed, renamed, banned or removed, or its keys changed. */
  | { type: "changed"; account: string }
  /** From the store: messages may have been missed. */
  | { type: "reconnected" }
  | { type: "announce"; text: string }
  /** To a game's process, for as long as it has watchers in the process `from`. */
  | { type: "watch"; game: string; from: string; watchers: number; isNew: boolean }
  | {
      type: "opening";
      game: string;
      player: Pick<LiveGame, "name" | "number">;
      info: RunInfo;
      view: View;
      history: Moment[];
    }
  | { type: "move"; game: string; moment: Moment; view: View }
  | { type: "still-on" | "over"; game: string };

/**
 * All that outlives a connection, in a folder or in PostgreSQL. A promise is fulfilled once its change is stored, and
 * any may reject with `StoreAway`. A change to an account that is gone does nothing.
 */
export interface WorldStore {
  /** Names this process to the others. */
  readonly process: string;
  /** Where it is, for the operator. It holds no password. */
  readonly label: string;
  /** The server's own files: crash reports. */
  readonly files: Store;
  /** Made on first use. Throws `ServeError` if it is damaged. */
  hostKey(): Promise<ParsedKey>;
  /** 32 bytes that every process of the world has, and nobody else. */
  secret(): Promise<Buffer>;

  /** A name finds the account whose name folds to the same. */
  account(by: { id: string } | { fingerprint: string } | { name: string }): Promise<Account | null>;
  create(account: NewAccount): Promise<Account | CreateFlaw>;
  /** False if the name is another's. */
  rename(id: string, name: string): Promise<boolean>;
  /** Takes the key from any account that has it. An account that loses a key loses its code. */
  addKey(id: string, key: Credential): Promise<void>;
  removeKey(id: string, fingerprint: string): Promise<void>;
  setBan(id: string, ban: Ban | null): Promise<void>;
  /** With its files, scores and shares. */
  remove(id: string): Promise<void>;
  /** Gives `into` the keys, scores, daily tries and shares of `from`, and removes that. Files are the caller's to move first. */
  merge(from: string, into: string): Promise<void>;

  /** Replaces the account's last code. */
  setCode(id: string, hash: string, expires: Date): Promise<void>;
  /** Uses the code up, and gives its account's id. */
  takeCode(hash: string): Promise<string | null>;

  /** Whatever the last lease wrote is there by the time that this settles. Null if the account is gone. */
  claim(id: string): Promise<Lease | null>;
  /** For reading. */
  filesOf(id: string): Store;

  /** A score that is there already changes nothing. */
  post(id: string, score: Score): Promise<void>;
  /** False if there is no such score. */
  removeScore(run: string): Promise<boolean>;
  /** Of those that count for the tables, the best first. */
  scoresOf(id: string): Promise<Score[]>;
  /** Best first, with one row for each account that is not banned. */
  table(board: Board): Promise<ScoreRow[]>;

  share(id: string, run: string, isShared: boolean): Promise<void>;
  sharedRunsOf(id: string): Promise<string[]>;
  /** The id of the account that shares the run. */
  sharerOf(run: string): Promise<string | null>;

  /** Gives the number of games that other processes have on show. */
  report(presence: Presence): Promise<number>;
  gamesElsewhere(content: string, most: number): Promise<LiveGame[]>;
  /** As every process last reported them. */
  players(): Promise<OnlinePlayer[]>;
  /** To one process or to all, this one included. Those of one sender arrive in order. */
  send(to: string | null, message: Message): Promise<void>;
  listen(listener: (message: Message) => void): Promise<void>;

  /** Fulfilled if turns can be stored just now. */
  check(): Promise<void>;
  close(): Promise<void>;
}
