import { type Content, newRun, runDice, type RunSetup, type RunState, SetupError } from "../core/index.js";
import { tidySeed } from "../lib/index.js";
import { createTranslator, type Language } from "../text/index.js";
import { writeCrashReport } from "./crash.js";
import type { DataPack, Notice, Score, Trouble } from "./formats/model.js";
import { dailySeed, infoOf, randomSeed } from "./info.js";
import type { NewRun, Player, PracticeRun, Run, SavedRun } from "./model.js";
import { RunSlot } from "./run-slot.js";
import { type Beginning, LiveRun, momentOf, practiceKeeper } from "./run.js";
import { SaveFiles } from "./save-files.js";
import { hasEnded } from "./saved-run.js";
import { type SaverOptions, startOf, stemOf } from "./saver.js";
import { loadScores, topOf } from "./score-book.js";
import { bestFirst, standingOf } from "./score.js";
import { DEFAULT_SETTINGS, loadSettings, type Settings, storeSettings } from "./settings.js";
import type { Store } from "./store.js";
import { WriteQueue } from "./write-queue.js";

export interface PlayerOptions {
  store: Store;
  content: Content;
  /** The pack that is in `content`. */
  pack?: DataPack | null;
  /** For a saved run of another pack than that. Null if its folder is gone. */
  contentOf?(pack: DataPack | null): Promise<Content | null>;
  /** Of the text records, where the settings name none. */
  language?: Language;
  /** Where crash reports go, if not to `store`. */
  reports?: Store;
  /** While the store fails, play waits for it. Otherwise it goes on, and is written as soon as it can be. */
  waitsForStore?: boolean;
  /** Draws the secret of a ranked run's dice. Without it they follow from the seed. */
  drawSecret?(): string;
  /** Called before a saved run is started, which it may refuse with a `SaveError`. */
  beforeStart?(): Promise<void>;
  /** Called with each run as it is opened, before anything of it is shown. */
  onRun?(run: Run): Promise<void>;
  onScore?: SaverOptions["onScore"];
}

/** It has the default settings and no past until it is loaded. */
export function createPlayer(options: PlayerOptions): Player {
  return new StoredPlayer(options);
}

class StoredPlayer implements Player {
  readonly content: Content;
  settings: Settings = DEFAULT_SETTINGS;
  private readonly files: SaveFiles;
  private readonly slot: RunSlot;
  private readonly pack: DataPack | null;
  private readonly settingWrites = new WriteQueue();
  private readonly troubleListeners = new Set<(trouble: Trouble | null) => void>();
  /** Hints seen here, which the profile may lack: practice and a second game do not write to it. */
  private readonly hints = new Set<string>();
  private forgetsHints = false;
  private lastRun: LiveRun | null = null;
  /** Whatever reads or locks the files waits for the one before. */
  private turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly options: PlayerOptions) {
    this.content = options.content;
    this.pack = options.pack ?? null;
    this.files = new SaveFiles(options.store, (trouble) =>
      this.troubleListeners.forEach((listener) => listener(trouble)),
    );
    this.slot = new RunSlot(this.files, {
      ...options,
      current: { content: this.content, pack: this.pack },
      contentOf: options.contentOf ?? (async () => null),
      translator: () => createTranslator(this.settings.language ?? options.language),
    });
  }

  get run(): LiveRun | null {
    return this.lastRun?.closed ? null : this.lastRun;
  }

  get profile(): Player["profile"] {
    const { clears, ranks, feats, collection, bestiary, hints, bestDaily } = this.files.profile;
    return {
      clears,
      ranks,
      feats,
      collection,
      bestiary,
      bestDaily,
      hints: [...new Set([...(this.forgetsHints ? [] : hints), ...this.hints])],
    };
  }

  get saved(): SavedRun | null {
    const save = this.files.stored?.save;
    return save && !hasEnded(save) ? { ...save.info, ...standingOf(save.state), savedAt: save.savedAt } : null;
  }

  get saving(): Promise<void> | null {
    const { urgent } = this.files;
    if (urgent.isEmpty) return null;
    if (this.options.waitsForStore) return urgent.emptied();
    return urgent.failure === null ? urgent.attempt() : null;
  }

  get trouble(): Trouble | null {
    return this.files.trouble;
  }

  get hasLostWrites(): boolean {
    return this.files.hasLostWrites;
  }

  load(): Promise<void> {
    return this.inTurn(async () => {
      const { files } = this;
      const stored = await files.tolerating(loadSettings(files.store));
      if (stored) this.settings = stored.settings;
      if (stored?.problems.length) files.notices.push({ code: "bad-settings", problems: stored.problems });
      await this.slot.refresh();
    });
  }

  changeSettings(change: Partial<Settings>): void {
    this.settings = { ...this.settings, ...change };
    this.settingWrites.push(() => storeSettings(this.files.store, change));
    if (change.autoEat !== undefined) this.matchAutoEat();
  }

  hasSeenHint(id: string): boolean {
    return this.hints.has(id) || (!this.forgetsHints && this.files.profile.hints.includes(id));
  }

  seeHint(id: string): void {
    this.hints.add(id);
    if (this.run?.practice === false) this.noteHints();
  }

  forgetHints(): void {
    this.hints.clear();
    this.forgetsHints = true;
    if (this.run?.practice === false) this.noteHints();
    else void this.inTurn(() => this.slot.changeProfile(() => this.noteHints()));
  }

  async allScores(): Promise<Score[]> {
    await this.files.urgent.attempt();
    const loaded = await this.files.tolerating(loadScores(this.files.store));
    this.files.notices.push(...(loaded?.notices ?? []));
    return loaded?.scores ?? [];
  }

  async scores(): Promise<Score[]> {
    return bestFirst(await this.allScores(), this.pack?.name ?? null);
  }

  async replayOf(run: Pick<Score, "id" | "startedAt">): Promise<Uint8Array | null> {
    const { files } = this;
    await files.urgent.attempt();
    return files.store.read(`${stemOf(run)}.replay`).catch(() => null);
  }

  async placeOf(score: Score): Promise<number | null> {
    const { files } = this;
    let { best } = files.profile;
    if (best === null) {
      best = files.profile.best = topOf([...(await this.allScores()), score]);
      if (this.run?.practice === false) files.writeSoon(files.profileChanges());
    }
    return bestFirst(best, score.pack).findIndex(({ id }) => id === score.id) + 1 || null;
  }

  start({ seed, hero, dungeon, rank, relic, daily }: NewRun = {}): Promise<Run> {
    return this.inTurn(async () => {
      if (seed !== undefined && relic !== undefined) throw new SetupError("same-for-all", relic);
      const { clears, ranks, feats } = this.profile;
      const ranked = daily === true || seed === undefined;
      const secret = ranked ? this.options.drawSecret?.() : undefined;
      const setup = {
        ...this.setupOf({ seed, hero, dungeon, rank, relic, daily }),
        secret,
        unlocks: structuredClone({ clears, ranks, feats }),
      };
      const beginning = this.beginningOf(setup, { daily, ranked });
      await this.options.beforeStart?.();
      await this.leaveRun();
      return this.open(await this.slot.start(beginning, setup));
    });
  }

  resume({ withoutPack = false } = {}): Promise<Run> {
    return this.inTurn(async () => {
      await this.leaveRun();
      const run = await this.open(await this.slot.resume(withoutPack));
      this.matchAutoEat();
      return run;
    });
  }

  abandon(): Promise<void> {
    return this.inTurn(async () => {
      await this.leaveRun();
      await this.slot.abandon();
    });
  }

  practice(wish: PracticeRun = {}): Promise<Run> {
    return this.inTurn(async () => {
      const { content } = this;
      const setup = this.setupOf(wish);
      const beginning = wish.from
        ? this.resumptionOf(wish.from.state, wish.from.dice)
        : this.beginningOf(setup, { daily: wish.daily });
      const origin = wish.from ? { state: structuredClone(beginning.state) } : { setup };
      await this.leaveRun();
      const run = new LiveRun(
        beginning,
        practiceKeeper(content, { ...startOf(content, beginning.info, beginning.state), ...origin }),
      );
      run.endIfOver();
      return this.open(run);
    });
  }

  leave(): Promise<void> {
    return this.inTurn(() => this.leaveRun());
  }

  takeNotices(): Notice[] {
    return this.files.notices.splice(0);
  }

  onTrouble(listener: (trouble: Trouble | null) => void): () => void {
    this.troubleListeners.add(listener);
    return () => void this.troubleListeners.delete(listener);
  }

  reportCrash(error: unknown): Promise<string | null> {
    return writeCrashReport(this.options.reports ?? this.options.store, this.lastRun, error);
  }

  close(): Promise<void> {
    return this.inTurn(async () => {
      await this.run?.close();
      await this.settingWrites.drain();
    });
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.turn.then(work);
    this.turn = done.catch(() => {});
    return done;
  }

  private async leaveRun(): Promise<void> {
    const { run } = this;
    await run?.close();
    if (run && !run.practice) await this.files.look();
  }

  /** A scenario has its own defaults, so that it plays the same for everyone. */
  private setupOf({ seed, hero, dungeon, rank, relic, daily, stage, scenario }: PracticeRun): RunSetup {
    const chosen = daily ? dailySeed() : (seed ?? (scenario ? (scenario.seed ?? "1") : randomSeed()));
    return {
      seed: tidySeed(chosen),
      hero,
      dungeon,
      rank,
      relic,
      daily,
      stage,
      scenario,
      autoEat: scenario ? undefined : this.settings.autoEat,
    };
  }

  private beginningOf(setup: RunSetup, kind: { daily?: boolean; ranked?: boolean }): Beginning {
    const { content } = this;
    const { state, events } = newRun(content, setup);
    return { content, info: infoOf(state, this.pack, kind), state, history: [momentOf(state, null, events)] };
  }

  private resumptionOf(past: RunState, dice = randomSeed()): Beginning {
    const state = { ...structuredClone(past), dice: runDice(`practice ${dice}`, undefined) };
    return { content: this.content, info: infoOf(state, this.pack), state, history: [momentOf(state, null, [])] };
  }

  private async open(run: LiveRun): Promise<Run> {
    this.lastRun = run;
    if (!run.practice) this.noteHints();
    run.subscribe(({ command }) => {
      const switched = command?.type === "autoeat" && command.on !== this.settings.autoEat;
      if (switched && !run.practice) this.changeSettings({ autoEat: command.on });
    });
    await this.options.onRun?.(run);
    return run;
  }

  /** They are written with the run's next stage. */
  private noteHints(): void {
    this.files.profile.hints = this.profile.hints;
    this.forgetsHints = false;
  }

  private matchAutoEat(): void {
    const on = this.settings.autoEat;
    if (this.run && this.run.view.autoEat !== on) this.run.send({ type: "autoeat", on });
  }
}
