import { errorCode, reasonOf, remove } from "../lib/index.js";
import { loadDocument, writeDocument } from "./document.js";
import { type Notice, SaveError, type StoredProfile, type Trouble } from "./formats/model.js";
import { PROFILE_FORMAT } from "./formats/saves.js";
import { creditOf, creditRun, emptyProfile, PROFILE_FILE } from "./profile.js";
import { hasEnded, loadRun, type StoredRun } from "./saved-run.js";
import { type Change, pathIn, type Store } from "./store.js";
import { WriteQueue } from "./write-queue.js";

const TROUBLES: Readonly<Record<string, Trouble["code"]>> = {
  ENOSPC: "disk-full",
  EDQUOT: "disk-full",
  EFBIG: "disk-full",
  EROFS: "read-only",
  EACCES: "read-only",
  EPERM: "read-only",
  "taken-over": "taken-over",
};

/** A player's profile and saved run as last read, the lock on them, and the writes that are on their way. */
export class SaveFiles {
  profile = emptyProfile();
  stored: StoredRun | null = null;
  readonly notices: Notice[] = [];
  /** What a turn waits for before it is shown. */
  readonly urgent = new WriteQueue(() => this.onTroubleChange());
  private background = Promise.resolve();
  /** Something that was played was never written. */
  hasLostWrites = false;
  private readonly told = new Set<string>();
  private lastNotice: Notice = { code: "saving-again" };

  constructor(
    readonly store: Store,
    private readonly onTrouble: (trouble: Trouble | null) => void,
  ) {}

  get trouble(): Trouble | null {
    const { failure } = this.urgent;
    if (failure === null) return null;
    return {
      code: TROUBLES[errorCode(failure)] ?? "cannot-write",
      file: this.store.pathOf(".") ?? "",
      reason: reasonOf(failure),
    };
  }

  /** Reads without the lock, and so writes nothing. Says whether there is anything to mend or to finish. */
  async look(): Promise<boolean> {
    const profile = await this.tolerating(loadDocument(this.store, PROFILE_FILE, PROFILE_FORMAT));
    const run = await this.tolerating(loadRun(this.store));
    this.take(profile?.value ?? null, run?.value ?? null);
    return (
      [profile, run].some((loaded) => loaded?.repairs.length) || (this.stored !== null && hasEnded(this.stored.save))
    );
  }

  /** Takes the lock, reads afresh and mends what is damaged. A folder that cannot be written is no obstacle. Throws `SaveError`. */
  async claim(): Promise<void> {
    const { store } = this;
    const holder = await store.lock().catch(() => null);
    if (holder !== null) throw new SaveError("locked", pathIn(store, "."), holder);
    try {
      const [profile, run] = [await loadDocument(store, PROFILE_FILE, PROFILE_FORMAT), await loadRun(store)];
      this.take(profile.value, run.value);
      for (const { repairs, notice } of [profile, run]) {
        if (notice) this.notices.push(notice);
        if (repairs.length > 0) this.write(repairs);
      }
    } catch (error) {
      await store.unlock();
      throw error;
    }
  }

  /** Writes all that can be written, and gives up the lock. */
  async release(): Promise<void> {
    await this.background;
    if (!(await this.urgent.drain())) this.hasLostWrites = true;
    await this.store.unlock();
  }

  write(changes: readonly Change[]): void {
    this.urgent.push(() => this.store.write(changes));
  }

  /** For copies of what the log already holds. They are skipped if the log is behind, and not tried again. */
  writeSoon(changes: readonly Change[]): void {
    const logged = this.urgent.reached();
    this.background = this.background
      .then(async () => ((await logged) ? this.store.write(changes) : undefined))
      .catch(() => {});
  }

  /** For writes that no copy still on its way may land after. */
  writeLast(changes: () => Promise<readonly Change[]>): void {
    const { background } = this;
    this.urgent.push(async () => {
      await background;
      await this.store.write(await changes());
    });
  }

  profileChanges(): Change[] {
    return writeDocument(PROFILE_FILE, PROFILE_FORMAT, this.profile);
  }

  /** A file that must be left alone counts as absent, and the player is told once. */
  async tolerating<T>(reading: Promise<T>): Promise<T | null> {
    try {
      return await reading;
    } catch (error) {
      if (!(error instanceof SaveError) || (error.code !== "newer" && error.code !== "unreadable")) throw error;
      if (!this.told.has(error.file)) this.notices.push({ code: error.code, file: error.file, reason: error.detail });
      this.told.add(error.file);
      return null;
    }
  }

  /** The last game may have died before it credited all that its run had earned. */
  private take(profile: StoredProfile | null, stored: StoredRun | null): void {
    this.profile = profile ?? emptyProfile();
    this.stored = stored;
    if (!stored) return;
    const { save, log } = stored;
    const uncredited = log?.start?.run === save.info.id ? log.from(creditOf(this.profile, save.info.id).steps + 1) : [];
    creditRun(
      this.profile,
      save,
      uncredited.filter(({ n }) => n <= save.steps),
    );
  }

  private onTroubleChange(): void {
    const { trouble } = this;
    // Of trouble that has passed untold, only its end is news.
    remove(this.notices, this.lastNotice);
    this.notices.push((this.lastNotice = trouble ?? { code: "saving-again" }));
    this.onTrouble(trouble);
  }
}
