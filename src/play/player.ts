import { type Content, newRun, type RunSetup } from "../core/index.js";
import {
  type Notice,
  type Pack,
  type Profile,
  readSettings,
  type Score,
  type Settings,
  type Store,
  Vault,
} from "../storage/index.js";
import { createTranslator, type Language, type Translator } from "../text/index.js";
import { writeCrashReport } from "./crash.js";
import { dailySeed, infoOf, randomSeed } from "./info.js";
import type { NewRun, Player, PracticeRun, Run, SavedRun } from "./model.js";
import { emptyProfile } from "./profile.js";
import { LiveRun, practiceKeeper } from "./run.js";
import { type Pace, startOf } from "./saver.js";
import { ranked } from "./score.js";
import { Slot } from "./slot.js";
import { type Beginning, momentOf } from "./unfolding.js";

export interface PlayerOptions extends Pace {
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
  readonly #slot: Slot;
  readonly #pack: Pack | null;
  /** Hints seen here, which the profile may lack: practice and a second game do not write to it. */
  readonly #hints = new Set<string>();
  #run: LiveRun | null = null;

  constructor(private readonly options: PlayerOptions) {
    this.content = options.content;
    this.#pack = options.pack ?? null;
    const vault = (this.#vault = new Vault(options.store));
    const { settings, unusable } = readSettings(vault.read(vault.settings) ?? {});
    this.settings = settings;
    if (unusable.length > 0) vault.notify({ code: "bad-settings", file: vault.settings.path, names: unusable });
    vault.read(vault.profile);
    const translator = (): Translator => createTranslator(this.settings.language ?? options.language);
    this.#slot = new Slot(vault, { content: this.content, pack: this.#pack }, translator, options);
  }

  get run(): LiveRun | null {
    return this.#run?.closed ? null : this.#run;
  }

  get profile(): Profile {
    const { clears, bestiary, hints } = this.#stored;
    return { clears, bestiary, hints: this.#hints.size > 0 ? [...new Set([...hints, ...this.#hints])] : hints };
  }

  get #stored(): Profile {
    const vault = this.#vault;
    return (this.run ? vault.profile.value : vault.read(vault.profile)) ?? emptyProfile();
  }

  get saved(): SavedRun | null {
    return this.#slot.saved;
  }

  changeSettings(change: Partial<Settings>): void {
    const vault = this.#vault;
    this.settings = readSettings({ ...this.settings, ...change }).settings;
    vault.settings.put({ ...vault.read(vault.settings), ...change }, "lasting");
    vault.flushSettings();
    if (change.autoEat !== undefined) this.#matchAutoEat();
  }

  hasSeenHint(id: string): boolean {
    return this.#hints.has(id) || this.#stored.hints.includes(id);
  }

  seeHint(id: string): void {
    if (this.hasSeenHint(id)) return;
    this.#hints.add(id);
    if (this.run?.practice) return;
    const add = (hints: string[]): string[] => [...hints, id];
    // A hint is not worth a write of its own, where one of the run is coming.
    if (this.run && this.options.later) this.#changeHints(add);
    else this.#storeHints(add);
  }

  forgetHints(): void {
    this.#hints.clear();
    this.#storeHints(() => []);
  }

  scores(): Score[] {
    return ranked(this.#vault.read(this.#vault.scores) ?? [], this.#pack?.name ?? null);
  }

  start({ seed, hero, dungeon, daily }: NewRun = {}): Run {
    const setup = { ...this.#setupOf({ seed, hero, dungeon, daily }), unlocks: { clears: this.profile.clears } };
    const beginning = this.#beginningOf(setup, daily);
    this.run?.close();
    return this.#open(this.#slot.start(beginning, setup));
  }

  resume(): Run {
    this.run?.close();
    const run = this.#open(this.#slot.resume());
    this.#matchAutoEat();
    return run;
  }

  abandon(): void {
    this.run?.close();
    this.#slot.abandon();
  }

  practice(wish: PracticeRun = {}): Run {
    const setup = this.#setupOf(wish);
    const beginning = this.#beginningOf(setup, wish.daily);
    const start = { ...startOf(this.content, beginning.info, beginning.state), setup };
    this.run?.close();
    return this.#open(new LiveRun(beginning, practiceKeeper(start)));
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

  #beginningOf(setup: RunSetup, daily = false): Beginning {
    const { content } = this;
    const { state, events } = newRun(content, setup);
    return { content, info: infoOf(state, this.#pack, daily), state, history: [momentOf(state, null, events)] };
  }

  #open(run: LiveRun): Run {
    this.#run = run;
    run.subscribe(({ command }) => {
      const switched = command?.type === "autoeat" && command.on !== this.settings.autoEat;
      if (switched && !run.practice) this.changeSettings({ autoEat: command.on });
    });
    this.options.onRun?.(run);
    return run;
  }

  #storeHints(change: (hints: string[]) => string[]): void {
    this.#vault.briefly(() => {
      this.#changeHints(change);
      this.#vault.flush();
    });
  }

  #changeHints(change: (hints: string[]) => string[]): void {
    const { profile } = this.#vault;
    const was = profile.value ?? emptyProfile();
    profile.handOver(Object.assign({}, was, { hints: change(was.hints) }), "quick");
  }

  #matchAutoEat(): void {
    const on = this.settings.autoEat;
    if (this.run && this.run.view.autoEat !== on) this.run.send({ type: "autoeat", on });
  }
}
