import { Document } from "./document.js";
import { PROFILE_FORMAT, RUN_FORMAT, SCORES_FORMAT, SETTINGS_FORMAT } from "./formats.js";
import { Journal } from "./journal.js";
import { UNSURE_CLAIM_MS } from "./lock.js";
import { type Notice, type RunSave, SaveError, type Score, type StoredProfile } from "./model.js";
import type { Store } from "./store.js";
import { errorCode, reasonOf } from "./system.js";

const TROUBLES: Record<string, "disk-full" | "read-only"> = {
  ENOSPC: "disk-full",
  EDQUOT: "disk-full",
  EROFS: "read-only",
  EACCES: "read-only",
  EPERM: "read-only",
};

/** Far less than a claim must lie idle before another game may take it. */
const SURE_OF_LOCK_MS = UNSURE_CLAIM_MS / 6;

/**
 * A player's files, and the discipline of writing them: only under the lock, in an order that is safe to stop at
 * any point, and never throwing. What cannot be written now waits in memory for the next `flush`.
 */
export class Vault {
  readonly settings: Document<Record<string, unknown>>;
  readonly profile: Document<StoredProfile>;
  readonly scores: Document<Score[]>;
  readonly run: Document<RunSave>;
  readonly log: Journal;
  readonly #guarded: Document<unknown>[];
  #notices: Notice[] = [];
  readonly #waiting = new Map<string, string>();
  /** `ousted`: a run is open here, but another game has gone on with it. */
  #tenure: "none" | "claimed" | "ousted" = "none";
  #troubled = false;
  #renewedAt = -Infinity;

  constructor(readonly store: Store) {
    this.settings = new Document(store, "settings.json", SETTINGS_FORMAT);
    this.profile = new Document(store, "profile.json", PROFILE_FORMAT);
    this.scores = new Document(store, "scores.json", SCORES_FORMAT);
    this.run = new Document(store, "run.json", RUN_FORMAT);
    this.log = new Journal(store, "run.log");
    this.#guarded = [this.run, this.profile, this.scores];
  }

  get dir(): string {
    return this.store.pathOf(".") ?? "";
  }

  /** The last write failed. */
  get troubled(): boolean {
    return this.#troubled;
  }

  /** The document's value, read again if another game has changed it, and mended if it is damaged. */
  read<T>(document: Document<T>): T | null {
    if (!document.changed) return document.value;
    const refused = document.refusal?.code;
    document.load();
    if (document === (this.run as Document<unknown>)) this.log.forget();
    if (document.needsFlush) this.#mend(document);
    const { code, file = "", detail: reason = "" } = document.refusal ?? {};
    if (code !== refused && (code === "newer" || code === "unreadable")) this.notify({ code, file, reason });
    return document.value;
  }

  /** Takes the lock for as long as a saved run is open. A folder that cannot be written is no obstacle. */
  claim(): void {
    const holder = this.#tenure === "claimed" ? null : this.#attempt(() => this.store.lock());
    if (holder) throw new SaveError("locked", this.dir, holder);
    this.#tenure = "claimed";
    for (const document of this.#guarded) {
      const told = this.#notices.length;
      this.read(document);
      if (!document.refusal) continue;
      this.#notices.length = told;
      this.release();
      throw document.refusal;
    }
  }

  release(): void {
    if (this.#tenure === "ousted") for (const document of this.#guarded) document.forget();
    this.#tenure = "none";
    this.store.unlock();
  }

  /** Claims the folder for one job. The job is left undone if the folder cannot be had. */
  briefly(job: () => void): void {
    if (this.#tenure !== "none") return job();
    try {
      this.claim();
    } catch (error) {
      if (error instanceof SaveError) return;
      throw error;
    }
    try {
      job();
    } finally {
      this.release();
    }
  }

  setLogAside(): void {
    const aside = this.log.setAside();
    if (aside) this.notify({ code: "log-damaged", aside: this.store.pathOf(aside) ?? aside });
  }

  /** A plain file, for the next `flush`. */
  write(name: string, text: string): void {
    this.#waiting.set(name, text);
  }

  flush(): void {
    const done = this.#attempt(() => {
      if (!this.#holdLock()) return false;
      this.#renewedAt = performance.now();
      for (const [name, text] of this.#waiting) {
        this.store.replace(name, text);
        this.#waiting.delete(name);
      }
      // A run is logged before it is saved, saved before it is credited, and credited before it is erased.
      const credit = [this.profile, this.scores];
      const order = this.run.empty ? [...credit, this.log, this.run] : [this.log, this.run, ...credit];
      for (const file of order) file.flush();
      return true;
    });
    if (done && this.#troubled) this.notify({ code: "saving-again" });
    if (done) this.#troubled = false;
  }

  /** Writes only the log, if all else is in order. */
  flushLog(): void {
    const sure = this.#tenure === "claimed" && !this.#troubled && performance.now() - this.#renewedAt < SURE_OF_LOCK_MS;
    if (!sure) return this.flush();
    try {
      this.log.flush();
    } catch {
      this.flush();
    }
  }

  /** Settings need no lock: each change is laid over the file as it is then, and replaces it whole. */
  flushSettings(): void {
    this.#attempt(() => this.settings.flush());
  }

  notify(notice: Notice): void {
    this.#notices.push(notice);
  }

  takeNotices(): Notice[] {
    return this.#notices.splice(0);
  }

  /** The lock is lost if its folder was removed or could not be written, or if another machine took it. */
  #holdLock(): boolean {
    if (this.#tenure !== "claimed") return false;
    if (this.store.renewLock()) return true;
    const untouched = (document: Document<unknown>): boolean => !document.changed || !this.store.has(document.name);
    if (this.store.lock() === null && this.#guarded.every(untouched)) return true;
    this.store.unlock();
    this.#tenure = "ousted";
    this.notify({ code: "taken-over", file: this.dir });
    return false;
  }

  /** Without the lock, what looks like damage may be another game's write in progress. */
  #mend(document: Document<unknown>): void {
    const borrowed = this.#tenure === "none";
    if (borrowed ? this.#attempt(() => this.store.lock()) : this.#tenure === "ousted") return document.forget();
    if (borrowed) document.load();
    if (document.damage) this.notify(document.damage);
    this.#attempt(() => document.flush());
    if (borrowed) this.store.unlock();
  }

  #attempt<T>(write: () => T): T | undefined {
    try {
      return write();
    } catch (error) {
      if (errorCode(error) === "") throw error;
      const code = TROUBLES[errorCode(error)] ?? "cannot-write";
      if (!this.#troubled) this.notify({ code, file: this.dir, reason: reasonOf(error) });
      this.#troubled = true;
      return undefined;
    }
  }
}
