import { apply, type Content, hashState, type RunState } from "../core/index.js";
import { must } from "../lib/index.js";
import type { Moment, RunInfo, RunSave, Score, Vault } from "../storage/index.js";
import type { Translator } from "../text/index.js";
import { trimHistory } from "./history.js";
import { fileTime } from "./info.js";
import { formatEntry, formatLog, type Log, parseLog, replayOf } from "./log.js";
import { type Entry, LoggedEntry } from "./logged-entry.js";
import type { Run, RunEnding } from "./model.js";
import { creditClears, emptyProfile, foesOf, noteFoes, openedBy, settle } from "./profile.js";
import { formatReplay, type Replay, type Start, type Step } from "./replay/format.js";
import type { Keeper } from "./run.js";
import { ranked } from "./score.js";
import { momentOf } from "./unfolding.js";
import { GAME_VERSION } from "./version.js";
import { recordOf } from "./words.js";

export function startOf(content: Content, { pack }: RunInfo, state: RunState): Start {
  return { game: GAME_VERSION, data: content.id, pack: pack?.name ?? null, hash: hashState(state) };
}

/** When the whole state is written. Every command is in the log before its result is shown, and that makes up the rest. */
export interface Pace {
  /** After this many commands; 1 if left out. */
  saveEvery?: number;
  /** Puts the write off until the player has been answered. */
  later?: (write: () => void) => void;
}

/** Keeps the saved run. The vault must be claimed, and is released on closing. */
export class Saver implements Keeper {
  readonly practice = false;
  #steps = 0;
  /** Commands that are in the log, and not yet in the saved state. */
  #ahead = 0;
  /** The state, while a write of it is put off. */
  #due: RunState | null = null;
  #foes = new Map<string, string | null>();
  /** The replay, once the log is gone. */
  #ended: Replay | null = null;

  constructor(
    private readonly vault: Vault,
    private readonly content: Content,
    private readonly info: RunInfo,
    private readonly translator: () => Translator,
    private readonly pace: Pace,
  ) {}

  /** Starts the log afresh. */
  begin(state: RunState, start: Start, opening: Moment): void {
    const log = formatLog(start, { n: 0, hash: start.hash, ...opening });
    this.#foes = foesOf(state);
    noteFoes(this.vault, opening.events, this.#foes);
    this.vault.log.begin(log);
    this.#save(state, "lasting");
  }

  /** Goes on with the log if it leads to this very state under these rules, and returns the history. */
  takeUp({ state, steps }: RunSave): Moment[] {
    const start = startOf(this.content, this.info, state);
    const log = parseLog(this.vault.log.read(), Infinity);
    const sameRules = log?.start.game === start.game && log.start.data === start.data;
    if (!log || !sameRules || log.entries[steps]?.hash !== start.hash) {
      this.#putAway(log?.entries[steps] ? log : null);
      const opening = momentOf(state, null, []);
      this.begin(state, { ...start, state }, opening);
      return [opening];
    }
    this.#ahead = this.#catchUp(state, log.entries.slice(steps + 1));
    this.#steps = steps + this.#ahead;
    this.#foes = foesOf(state);
    const history = log.entries.slice(0, this.#steps + 1);
    trimHistory(history);
    for (const entry of history) entry.detach();
    return history;
  }

  keep(_run: Run, state: RunState, moment: Moment, { hash }: Step): Moment {
    const { command, events, stage, turn } = moment;
    const json = JSON.stringify({ n: ++this.#steps, hash, command, events, stage, turn } satisfies Entry);
    this.vault.log.append(formatEntry(json));
    this.#store(state, events);
    return new LoggedEntry(json);
  }

  #store(state: RunState, events: Moment["events"]): void {
    const { vault, pace } = this;
    const noted = noteFoes(vault, events, this.#foes);
    const credited = creditClears(vault, { info: this.info, state });
    const isDue = ++this.#ahead >= (pace.saveEvery ?? 1) || credited;
    if (events.some(({ type }) => type === "stage")) return this.#save(state, "lasting");
    if (isDue && (credited || !pace.later)) return this.#save(state, "quick");
    // The bestiary is not made up from the log, so news for it cannot wait for the next write of the state.
    if (noted && !isDue) return vault.flush();
    vault.flushLog();
    if (!isDue) return;
    this.#due = state;
    pace.later?.(() => this.writeDue());
  }

  writeDue(): void {
    if (this.#due) this.#save(this.#due, "quick");
  }

  /** The record and the replay come first and can be written again; saving the score is what ends the run. */
  end(run: Run, state: RunState, score: Score): RunEnding {
    const { vault } = this;
    this.#ended = this.replay();
    this.#ahead = 0;
    this.#due = null;
    const [record, replay] = [`${this.#stem}.txt`, `${this.#stem}.replay`];
    vault.write(record, recordOf(this.translator(), run));
    vault.write(replay, formatReplay(this.#ended));
    settle(vault, this.#saveOf(state, score));
    const pathOf = (name: string): string | null => (vault.store.has(name) ? vault.store.pathOf(name) : null);
    return {
      score,
      rank: ranked(vault.scores.value ?? [], score.pack).findIndex(({ id }) => id === score.id) + 1,
      unlocked: openedBy(this.content, vault.profile.value ?? emptyProfile(), score.clears),
      record: pathOf(record),
      replay: pathOf(replay),
    };
  }

  /** If the log has been lost, what is left is a replay that begins at the save. */
  replay(): Replay {
    if (this.#ended) return this.#ended;
    const log = parseLog(this.vault.log.read(), this.#steps);
    const state = this.vault.run.value?.state;
    if (log && (log.entries[this.#steps] || !state)) return replayOf(log);
    return { start: { ...startOf(this.content, this.info, must(state)), state }, steps: [] };
  }

  close(state: RunState | null): void {
    if (state && this.#ahead > 0) this.#save(state, "quick");
    this.vault.run.secure();
    this.vault.flush();
    this.vault.release();
  }

  get #stem(): string {
    return `runs/${fileTime(this.info.startedAt)}-${this.info.id}`;
  }

  /** Plays the commands that were logged after the save, for as long as each leads to its hash. Says how many. */
  #catchUp(state: RunState, entries: LoggedEntry[]): number {
    if (entries.length === 0) return 0;
    const follows = (from: RunState, { command, hash }: LoggedEntry): boolean =>
      command !== null && apply(this.content, from, command).ok && hashState(from) === hash;
    const trial = structuredClone(state);
    const stray = entries.findIndex((entry) => !follows(trial, entry));
    const sound = stray < 0 ? entries : entries.slice(0, stray);
    for (const entry of sound) follows(state, entry);
    return sound.length;
  }

  /** A whole log of other rules is still a replay of the run's first part. */
  #putAway(log: Log | null): void {
    if (log) this.vault.write(`${this.#stem}-until-${log.entries.at(-1)?.turn}.replay`, formatReplay(replayOf(log)));
    else this.vault.setLogAside();
  }

  #save(state: RunState, kind: "quick" | "lasting"): void {
    this.#ahead = 0;
    this.#due = null;
    this.vault.run.put(this.#saveOf(state, null), kind);
    this.vault.flush();
  }

  #saveOf(state: RunState, score: Score | null): RunSave {
    const { info, content } = this;
    return { info, content: content.id, steps: this.#steps, savedAt: new Date().toISOString(), score, state };
  }
}
