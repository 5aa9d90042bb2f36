import { setTimeout as sleep } from "node:timers/promises";
import type { Store } from "../../session/index.js";
import { StoreAway } from "../store/index.js";

const RETRY_MS = 500;

/** Hears that a wait has begun. `over` settles when it ends. */
export type OutageListener = (over: Promise<void>) => void;

/** Waits on one player's behalf while the store is away. A read that failed must never pass for a file that is not there. */
export class Patience {
  private readonly listeners = new Set<OutageListener>();
  /** Why it stopped waiting, if it has. */
  private defeat: StoreAway | null = null;

  /** It waits no longer once `hasLeft`. */
  constructor(private readonly hasLeft: () => boolean) {}

  onOutage(listener: OutageListener): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** `work` must be safe to repeat. */
  async retry<T>(work: () => Promise<T>): Promise<T> {
    let end: (() => void) | undefined;
    try {
      for (;;) {
        try {
          return await work();
        } catch (error) {
          if (!(error instanceof StoreAway)) throw error;
          if (this.hasLeft()) throw (this.defeat = error);
          if (!end) {
            const over = new Promise<void>((resolve) => (end = resolve));
            for (const listener of this.listeners) listener(over);
          }
          await sleep(RETRY_MS);
        }
      }
    } finally {
      end?.();
    }
  }

  /** Reads wait. Writes are tried again by the player's own queue, but not once they may rest on a read that was given up. */
  over(files: () => Store): Store {
    return {
      // Where the server keeps its files is no business of a player's.
      pathOf: () => null,
      has: (name) => this.retry(() => files().has(name)),
      read: (name) => this.retry(() => files().read(name)),
      list: (folder) => this.retry(() => files().list(folder)),
      write: (changes) => (this.defeat ? Promise.reject(this.defeat) : files().write(changes)),
      lock: async () => null,
      async unlock() {},
    };
  }
}
