import { type Content, hashState, type RunState } from "../core/index.js";
import { must } from "../lib/index.js";
import type { Translator } from "../text/index.js";
import { removeDocument, writeDocument } from "./document.js";
import { checkedLine } from "./formats/format.js";
import type { Moment, RunInfo, RunSave, Score } from "./formats/model.js";
import { applyPatch, diff, type Patch } from "./formats/patch.js";
import { RUN_FORMAT } from "./formats/saves.js";
import { fileTime } from "./info.js";
import type { Run, RunEnding } from "./model.js";
import { creditRun, openedBy, sightingsIn } from "./profile.js";
import {
  formatReplay,
  formatStart,
  packReplay,
  parseReplay,
  type Replay,
  REPLAY_VERSION,
  type ReplayStart,
  unpackReplay,
} from "./replay/format.js";
import { FrameWriter } from "./replay/frames.js";
import { replayOfCommands } from "./replay/verify.js";
import { LOG_FILE, type LogEntry, RunLog } from "./run-log.js";
import type { Keeper } from "./run.js";
import type { SaveFiles } from "./save-files.js";
import { RUN_FILE } from "./saved-run.js";
import { addScore, noteScore } from "./score-book.js";
import { type Change, readText } from "./store.js";
import { GAME_VERSION } from "./version.js";
import { recordOf } from "./words.js";

export interface SaverOptions {
  /** The language of a run's text record. */
  translator(): Translator;
  /** Hears of each score before its run is erased, perhaps more than once. */
  onScore?(score: Score): Promise<void>;
}

export function startOf(content: Content, { pack }: RunInfo, state: RunState): ReplayStart {
  return {
    version: REPLAY_VERSION,
    game: GAME_VERSION,
    data: content.id,
    pack: pack?.name ?? null,
    hash: hashState(state),
  };
}

/** Keeps the saved run: a line in the log for each command, and the whole state at each stage and on leaving. */
export class Saver implements Keeper {
  readonly practice = false;
  private readonly frames = new FrameWriter();
  private readonly foes: Map<string, string | null>;
  /** The state as the log has it, which a command that breaks off half way never touches. */
  private logged: RunState;
  private steps: number;
  private savedSteps: number;
  /** The packed replay, once the log is gone. */
  private ended: Uint8Array | null = null;
  private isOver = false;

  /** The files must be claimed, and are released on closing. */
  constructor(
    private readonly files: SaveFiles,
    private readonly content: Content,
    private readonly save: Pick<RunSave, "info" | "state" | "steps">,
    private readonly options: SaverOptions,
  ) {
    this.logged = structuredClone(save.state);
    this.steps = this.savedSteps = save.steps;
    this.foes = new Map(save.state.battle?.foes.map(({ id, kind }) => [id, kind]));
  }

  /** Starts the log afresh from the run as it stands. The state is written first, so that it never needs the old log. */
  begin(run: Run, from: Pick<ReplayStart, "setup" | "state">, before: readonly Change[] = []): void {
    const { info } = this.save;
    const start = { ...startOf(this.content, info, this.logged), run: info.id, ...from };
    const opening = this.entryFor(run, must(run.history.at(-1)));
    const data = formatStart(start).trimEnd() + checkedLine(opening);
    this.files.write([...before, ...this.stateChanges(), { type: "replace", name: LOG_FILE, data }]);
  }

  keep(run: Run, state: RunState, moment: Moment): void {
    const { files } = this;
    const change = diff(this.logged, state);
    // The patch shares parts with the state, which goes on changing.
    if (change !== undefined) this.logged = applyPatch(this.logged, structuredClone(change)) as RunState;
    this.steps++;
    files.write([{ type: "append", name: LOG_FILE, text: checkedLine(this.entryFor(run, moment, change)) }]);
    if (moment.events.some(({ type }) => type === "stage" || type === "clear")) files.writeSoon(this.checkpoint());
  }

  end(run: Run, score: Score): RunEnding {
    const { files, content, options } = this;
    const stem = stemOf(this.save.info);
    const [record, replay] = [`${stem}.txt`, `${stem}.replay`];
    const text = recordOf(options.translator(), run);
    this.isOver = true;
    files.writeLast(async () => [
      { type: "replace", name: record, data: text },
      { type: "replace", name: replay, data: (this.ended ??= await packReplay(await this.replayText())) },
    ]);
    settle(files, this.saveWith(score), options);
    return {
      score,
      unlocked: openedBy(content, files.profile, score),
      record: files.store.pathOf(record),
      replay: files.store.pathOf(replay),
    };
  }

  async replay(): Promise<Replay> {
    await this.files.urgent.attempt();
    return this.ended ? unpackReplay(this.ended) : parseReplay(await this.replayText());
  }

  async close(): Promise<void> {
    if (!this.isOver)
      this.files.writeSoon(this.steps > this.savedSteps ? this.checkpoint() : this.files.profileChanges());
    await this.files.release();
  }

  /** If the log has been lost, what is left is a replay that begins at the present state. */
  private async replayText(): Promise<string> {
    const text = await readText(this.files.store, LOG_FILE).catch(() => null);
    const log = new RunLog(text ?? "");
    const { content, logged: state } = this;
    const replay = log.start?.run === this.save.info.id ? log.replayText() : null;
    return replay ?? formatReplay(replayOfCommands(content, { ...startOf(content, this.save.info, state), state }, []));
  }

  private entryFor(run: Run, moment: Moment, state?: Patch): LogEntry {
    const sightings = sightingsIn(moment.events, this.foes);
    const entry: LogEntry = { n: this.steps, hash: run.hash, ...moment, shown: this.frames.next(run), state };
    if (sightings.length > 0) entry.sightings = sightings;
    creditRun(this.files.profile, { info: this.save.info, state: this.logged }, [entry]);
    return entry;
  }

  /** The log is synced first, so that after a power cut it still leads to the state. */
  private checkpoint(): Change[] {
    this.savedSteps = this.steps;
    return [
      { type: "append", name: LOG_FILE, text: "", lasting: true },
      ...this.stateChanges(),
      ...this.files.profileChanges(),
    ];
  }

  private stateChanges(): Change[] {
    return writeDocument(RUN_FILE, RUN_FORMAT, this.saveWith(null));
  }

  private saveWith(score: Score | null): RunSave {
    const { content, steps, logged: state } = this;
    return { info: this.save.info, content: content.id, steps, savedAt: new Date().toISOString(), score, state };
  }
}

export function stemOf({ startedAt, id }: Pick<RunInfo, "startedAt" | "id">): string {
  return `runs/${fileTime(startedAt)}-${id}`;
}

/** Saves an ended run with its score, credits it and erases it. Every step can be done twice, so it may be cut short anywhere. */
export function settle(files: SaveFiles, save: RunSave, { onScore }: SaverOptions): void {
  const score = must(save.score);
  noteScore(files.profile, score);
  files.write([...writeDocument(RUN_FILE, RUN_FORMAT, save), addScore(score), ...files.profileChanges()]);
  if (onScore) files.urgent.push(() => onScore(score));
  files.write([{ type: "remove", name: LOG_FILE }, ...removeDocument(RUN_FILE)]);
  files.stored = null;
}
