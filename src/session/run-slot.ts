import { runDice, type RunSetup } from "../core/index.js";
import { SaveError } from "./formats/model.js";
import { formatReplay, packReplay } from "./replay/format.js";
import { type Beginning, LiveRun } from "./run.js";
import type { SaveFiles } from "./save-files.js";
import { reopen, type Reopening, type StoredRun } from "./saved-run.js";
import { Saver, type SaverOptions, settle, stemOf } from "./saver.js";
import { scoreOf } from "./score.js";
import { pathIn } from "./store.js";
import { takeUp } from "./take-up.js";

type Options = SaverOptions & Omit<Reopening, "withoutPack"> & { drawSecret?(): string };

/** The one saved run of a store: how it is begun, taken up and ended. */
export class RunSlot {
  constructor(
    private readonly files: SaveFiles,
    private readonly options: Options,
  ) {}

  /** The last game may have died with a file half written, or between a run's end and its score. */
  async refresh(): Promise<void> {
    if (await this.files.look()) await this.briefly(async () => {});
  }

  /** Left undone if another game has the folder. */
  changeProfile(change: () => void): Promise<void> {
    return this.briefly(async () => {
      change();
      this.files.writeSoon(this.files.profileChanges());
    });
  }

  start(beginning: Beginning, setup: RunSetup): Promise<LiveRun> {
    return this.claimFor(async (stored) => {
      if (stored) await this.end(stored);
      const saver = new Saver(this.files, beginning.content, { ...beginning, steps: 0 }, this.options);
      const run = new LiveRun(beginning, saver);
      saver.begin(run, { setup });
      return run;
    });
  }

  resume(withoutPack: boolean): Promise<LiveRun> {
    const { files, options } = this;
    return this.claimFor(async (stored) => {
      if (!stored) throw new SaveError("no-save", pathIn(files.store, "."));
      const reopened = await reopen(files.store, stored, { ...options, withoutPack });
      const { info, state } = reopened.save;
      // A ranked run that began with dice from its seed goes on with secret ones.
      if (info.ranked && options.drawSecret && !state.dice.battle.secret)
        state.dice = runDice(state.seed, options.drawSecret());
      const run = await takeUp(files, reopened, options);
      // The log is read, and need not stay in memory for as long as the run is played.
      files.stored = { ...stored, log: null };
      run.endIfOver();
      return run;
    });
  }

  async abandon(): Promise<void> {
    await this.claimFor(async (stored) => stored && this.end(stored));
    await this.files.release();
  }

  private async briefly(work: () => Promise<void>): Promise<void> {
    try {
      await this.claimFor(work);
      await this.files.release();
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
    }
  }

  /** `work` gets the saved run unless it has ended. The files stay claimed unless it throws. */
  private async claimFor<T>(work: (stored: StoredRun | null) => Promise<T>): Promise<T> {
    const { files } = this;
    await files.claim();
    try {
      const { stored } = files;
      if (stored?.save.score) settle(files, stored.save, this.options);
      else if (stored?.save.state.ending) await this.end(stored);
      return await work(files.stored);
    } catch (error) {
      await files.release();
      throw error;
    }
  }

  /** A run that cannot be opened any more has no record, but its score, its clears and its replay stand. */
  private async end(stored: StoredRun): Promise<void> {
    const { files, options } = this;
    const { save } = stored;
    const reopened = await reopen(files.store, stored, { ...options, withoutPack: false }).catch(() => null);
    if (reopened) return (await takeUp(files, { ...reopened, removed: null }, options)).end();
    const replay = stored.log?.replay();
    if (replay)
      files.write([
        { type: "replace", name: `${stemOf(save.info)}.replay`, data: await packReplay(formatReplay(replay)) },
      ]);
    settle(files, { ...save, score: scoreOf(save.info, save.state) }, options);
  }
}
