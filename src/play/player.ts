import { type Content, newRun, type RunSetup } from "../core/index.js";
import {
  type Notice,
  type Pack,
  type Profile,
  readSettings,
  type RunSave,
  SaveError,
  type Score,
  type Settings,
  type Store,
  Vault,
} from "../storage/index.js";
import { createTranslator, type Language } from "../text/index.js";
import { writeCrashReport } from "./crash.js";
import { dailySeed, infoOf, randomSeed } from "./info.js";
import type { NewRun, Player, PracticeRun, Run, SavedRun } from "./model.js";
import { changeProfile, clearsCredited, creditClears, emptyProfile, settle } from "./profile.js";
import { type Edition, reopen, type Reopened } from "./reopen.js";
import { LiveRun, practiceKeeper } from "./run.js";
import { Saver, startOf } from "./saver.js";
import { ranked, scoreOf, standingOf } from "./score.js";
import { momentOf } from "./unfolding.js";

export interface PlayerOptions {
  store: Store;
  content: Content;
  /** The pack that is in `content`. */
  pack?: Pack | null;
  /** Of the text records, where the settings name none. */
  language?: Language;
  /** Where crash reports go, if not to `store`. */
  reports?: Store;
  /** Called with each run as it is opened. */
  onRun?: (run: Run) => void;
}

export function createPlayer(options: PlayerOptions): Player {
  return new StoredPlayer(options);
}

class StoredPlayer implements Player {
  readonly content: Content;
  settings: Settings;
  readonly #vault: Vault;
  readonly #edition: Edition;
  /** Hints seen here, which the profile may lack: practice and a second game do not write to it. */
  readonly #hints = new Set<string>();
  #run: LiveRun | null = null;

  constructor(private readonly options: PlayerOptions) {
    this.content = options.content;
    this.#edition = { content: options.content, pack: options.pack ?? null };
    const vault = (this.#vault = new Vault(options.store));
    const { settings, unusable } = readSettings(vault.read(vault.settings) ?? {});
    this.settings = settings;
    if (unusable.length > 0) vault.notify({ code: "bad-settings", file: vault.settings.path, names: unusable });
    vault.read(vault.profile);
    const save = vault.read(vault.run);
    // The last game may have died between saving a clear or an ending and crediting it.
    if (save && (save.score || save.state.clears.length > clearsCredited(vault, save.info.id)))
      vault.briefly(() => this.#catchUp());
  }

  get run(): LiveRun | null {
    return this.#run?.closed ? null : this.#run;
  }

  get profile(): Profile {
    const vault = this.#vault;
    const { clears, bestiary, hints } = (this.run ? vault.profile.value : vault.read(vault.profile)) ?? emptyProfile();
    return { clears, bestiary, hints: this.#hints.size > 0 ? [...new Set([...hints, ...this.#hints])] : hints };
  }

  get saved(): SavedRun | null {
    const save = this.#vault.read(this.#vault.run);
    return save && !save.score ? { ...save.info, ...standingOf(save.state), savedAt: save.savedAt } : null;
  }

  changeSettings(change: Partial<Settings>): void {
    const vault = this.#vault;
    this.settings = readSettings({ ...this.settings, ...change }).settings;
    vault.settings.put({ ...vault.read(vault.settings), ...change }, "lasting");
    vault.flushSettings();
    if (change.autoEat !== undefined) this.#matchAutoEat();
  }

  seeHint(id: string): void {
    if (this.profile.hints.includes(id)) return;
    this.#hints.add(id);
    if (!this.run?.practice) this.#storeHints((hints) => [...hints, id]);
  }

  forgetHints(): void {
    this.#hints.clear();
    this.#storeHints(() => []);
  }

  scores(): Score[] {
    return ranked(this.#vault.read(this.#vault.scores) ?? [], this.#edition.pack?.name ?? null);
  }

  start(wish: NewRun = {}): Run {
    const { content } = this;
    const { seed, hero, dungeon } = this.#setupOf(wish);
    const setup = { seed, hero, dungeon, autoEat: this.settings.autoEat, unlocks: { clears: this.profile.clears } };
    const { state, events } = newRun(content, setup);
    const info = infoOf(state, this.#edition.pack, wish.daily ?? false);
    return this.#claimFor((save) => {
      if (save) this.#abandon(save);
      const saver = this.#saverOf(content, info);
      const history = saver.begin(state, { ...startOf(content, info, state), setup }, momentOf(state, null, events));
      return new LiveRun({ content, info, state, history }, saver);
    });
  }

  resume(): Run {
    const run = this.#claimFor((save) => {
      if (!save) throw new SaveError("no-save", this.#vault.dir);
      const reopened = reopen(this.#vault, save, this.#edition);
      for (const notice of reopened.notices) this.#vault.notify(notice);
      return this.#takeUp(reopened);
    });
    this.#matchAutoEat();
    return run;
  }

  abandon(): void {
    this.run?.close();
    this.#vault.claim();
    try {
      const save = this.#catchUp();
      if (save) this.#abandon(save);
    } finally {
      this.#vault.release();
    }
  }

  practice(wish: PracticeRun = {}): Run {
    const { content } = this;
    const setup = this.#setupOf(wish);
    const { state, events } = newRun(content, setup);
    const info = infoOf(state, this.#edition.pack, wish.daily ?? false);
    const keeper = practiceKeeper({ ...startOf(content, info, state), setup });
    this.run?.close();
    return this.#open(new LiveRun({ content, info, state, history: [momentOf(state, null, events)] }, keeper));
  }

  takeNotices(): Notice[] {
    return this.#vault.takeNotices();
  }

  reportCrash(error: unknown): string | null {
    return writeCrashReport(this.options.reports ?? this.options.store, this.#run, error);
  }

  close(): void {
    this.run?.close();
    if (this.#vault.troubled) this.#vault.briefly(() => this.#vault.flush());
  }

  /** A scenario has its own defaults, so that it plays the same for everyone. */
  #setupOf({ seed, hero, dungeon, daily, stage, scenario }: PracticeRun): RunSetup {
    const chosen = daily ? dailySeed() : (seed ?? (scenario ? (scenario.seed ?? "1") : randomSeed()));
    return { seed: chosen, hero, dungeon, stage, scenario, autoEat: scenario ? undefined : this.settings.autoEat };
  }

  #claimFor(open: (save: RunSave | null) => LiveRun): Run {
    this.run?.close();
    this.#vault.claim();
    try {
      const run = open(this.#catchUp());
      run.subscribe(({ command }) => {
        if (command?.type === "autoeat" && command.on !== this.settings.autoEat)
          this.changeSettings({ autoEat: command.on });
      });
      return this.#open(run);
    } catch (error) {
      this.#vault.release();
      throw error;
    }
  }

  #open(run: LiveRun): Run {
    this.#run = run;
    this.options.onRun?.(run);
    return run;
  }

  /** Credits what the saved run has earned, and returns it unless it has ended. */
  #catchUp(): RunSave | null {
    const save = this.#vault.run.copy();
    if (save?.score) settle(this.#vault, save);
    else if (save) creditClears(this.#vault, save);
    this.#vault.flush();
    return save?.score ? null : save;
  }

  #takeUp({ content, save }: Reopened): LiveRun {
    const saver = this.#saverOf(content, save.info);
    return new LiveRun({ content, info: save.info, state: save.state, history: saver.takeUp(save) }, saver);
  }

  /** A run that cannot be opened any more has no record, but its score and its clears stand. */
  #abandon(save: RunSave): void {
    const score = scoreOf(save.info, save.state);
    try {
      this.#takeUp(reopen(this.#vault, save, this.#edition)).abandon();
    } catch {
      settle(this.#vault, { ...save, score });
    }
  }

  #saverOf(content: Content, info: RunSave["info"]): Saver {
    return new Saver(this.#vault, content, info, () =>
      createTranslator(this.settings.language ?? this.options.language),
    );
  }

  #storeHints(change: (hints: string[]) => string[]): void {
    this.#vault.briefly(() => {
      changeProfile(this.#vault, "quick", (profile) => (profile.hints = change(profile.hints)));
      this.#vault.flush();
    });
  }

  #matchAutoEat(): void {
    const on = this.settings.autoEat;
    if (this.run && this.run.view.autoEat !== on) this.run.send({ type: "autoeat", on });
  }
}
