/** Named texts in some place. A write that fails throws the system's error. */
export interface Store {
  /** Where the player would find the file; null if it is nowhere. */
  pathOf(name: string): string | null;
  has(name: string): boolean;
  read(name: string): string | null;
  /** All or nothing. With `lasting` it is also sent on to the disk, to outlive a power cut. */
  replace(name: string, text: string, lasting?: boolean): void;
  /** In place: quick, but a death in the middle leaves it torn. */
  overwrite(name: string, text: string): void;
  append(name: string, text: string): void;
  /** Like `remove`, does nothing if there is no such file. */
  move(from: string, to: string): void;
  remove(name: string): void;
  /** Takes the sole right to write and returns null, or returns the process that has it. */
  lock(): string | null;
  /** Says whether the lock is still ours, and shows others that it is in use. */
  renewLock(): boolean;
  unlock(): void;
}

/** Keeps its files for as long as the process lives. */
export function memoryStore(files = new Map<string, string>()): Store {
  const write = (name: string, text: string): void => void files.set(name, text);
  return {
    pathOf: () => null,
    has: (name) => files.has(name),
    read: (name) => files.get(name) ?? null,
    replace: write,
    overwrite: write,
    append: (name, text) => write(name, (files.get(name) ?? "") + text),
    move(from, to) {
      const text = files.get(from);
      if (text === undefined) return;
      files.delete(from);
      write(to, text);
    },
    remove: (name) => void files.delete(name),
    lock: () => null,
    renewLock: () => true,
    unlock() {},
  };
}

/** A name for a damaged file that no earlier one has. */
export function asideName(store: Store, name: string, n = 1): string {
  return store.has(`${name}.damaged-${n}`) ? asideName(store, name, n + 1) : `${name}.damaged-${n}`;
}
