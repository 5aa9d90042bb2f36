import type { Content, RunSetup } from "../core/index.js";
import { must } from "../lib/index.js";
import { type RunInfo, type RunSave, SaveError, type Vault } from "../storage/index.js";
import type { Translator } from "../text/index.js";
import type { SavedRun } from "./model.js";
import { clearsCredited, creditClears, settle } from "./profile.js";
import { type Edition, reopen, type Reopened } from "./reopen.js";
import { LiveRun } from "./run.js";
import { type Pace, Saver, startOf } from "./saver.js";
import { scoreOf, standingOf } from "./score.js";
import type { Beginning } from "./unfolding.js";

/** The one saved run of a store: how it is begun, taken up and ended. */
export class Slot {
  constructor(
    private readonly vault: Vault,
    private readonly edition: Edition,
    private readonly translator: () => Translator,
    private readonly pace: Pace,
  ) {
    const save = vault.read(vault.run);
    // The last game may have died between saving a clear or an ending and crediting it.
    const owed = save && (hasEnded(save) || save.state.clears.length > clearsCredited(vault, save.info.id));
    if (owed) vault.briefly(() => this.#catchUp());
  }

  get saved(): SavedRun | null {
    const save = this.vault.read(this.vault.run);
    return save && !hasEnded(save) ? { ...save.info, ...standingOf(save.state), savedAt: save.savedAt } : null;
  }

  start(beginning: Beginning, setup: RunSetup): LiveRun {
    const { content, info, state, history } = beginning;
    return this.#claimFor((save) => {
      if (save) this.#end(save);
      const saver = this.#saverOf(content, info);
      saver.begin(state, { ...startOf(content, info, state), setup }, must(history[0]));
      return new LiveRun(beginning, saver);
    });
  }

  resume(): LiveRun {
    return this.#claimFor((save) => {
      if (!save) throw new SaveError("no-save", this.vault.dir);
      const reopened = reopen(this.vault, save, this.edition);
      for (const notice of reopened.notices) this.vault.notify(notice);
      return this.#takeUp(reopened);
    });
  }

  abandon(): void {
    this.#claimFor((save) => save && this.#end(save));
    this.vault.release();
  }

  /** The vault stays claimed unless `work` throws. */
  #claimFor<T>(work: (save: RunSave | null) => T): T {
    this.vault.claim();
    try {
      return work(this.#catchUp());
    } catch (error) {
      this.vault.release();
      throw error;
    }
  }

  /** Credits what the saved run has earned, and returns it unless it has ended. */
  #catchUp(): RunSave | null {
    const save = this.vault.run.copy();
    if (save?.score) settle(this.vault, save);
    else if (save?.state.ending) this.#end(save);
    else if (save) creditClears(this.vault, save);
    this.vault.flush();
    return save && !hasEnded(save) ? save : null;
  }

  #takeUp({ content, save }: Reopened): LiveRun {
    const saver = this.#saverOf(content, save.info);
    return new LiveRun({ content, info: save.info, state: save.state, history: saver.takeUp(save) }, saver);
  }

  /** A run that cannot be opened any more has no record, but its score and its clears stand. */
  #end(save: RunSave): void {
    const score = scoreOf(save.info, save.state);
    try {
      this.#takeUp(reopen(this.vault, save, this.edition)).abandon();
    } catch {
      settle(this.vault, { ...save, score });
    }
  }

  #saverOf(content: Content, info: RunInfo): Saver {
    return new Saver(this.vault, content, info, this.translator, this.pace);
  }
}

function hasEnded({ score, state }: RunSave): boolean {
  return score !== null || state.ending !== null;
}
