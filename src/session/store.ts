import { decodeText, getOrCreate, must, reasonOf, sum } from "../lib/index.js";
import { SaveError } from "./formats/model.js";

export type Change =
  /** All or nothing, and it outlives a power cut. */
  | { type: "replace"; name: string; data: string | Uint8Array }
  /** Outlives the process. With `lasting`, the whole file also outlives a power cut. */
  | { type: "append"; name: string; text: string; lasting?: boolean }
  /** Like `remove`, does nothing if there is no such file. */
  | { type: "move"; name: string; to: string }
  | { type: "remove"; name: string };

/** One player's named files, wherever they are kept. */
export interface Store {
  /** Where the player would find the file; null if that is nowhere, or none of their business. */
  pathOf(name: string): string | null;
  has(name: string): Promise<boolean>;
  read(name: string): Promise<Uint8Array | null>;
  list(folder: string): Promise<{ name: string; bytes: number }[]>;
  /** Makes the changes in order, and may stop after any of them. Rejects with `SaveError` if the lock was taken over. */
  write(changes: readonly Change[]): Promise<void>;
  /** Takes the sole right to play the run and gives null, or gives the process that has it. */
  lock(): Promise<string | null>;
  unlock(): Promise<void>;
}

/** Keeps its files for as long as the process lives. */
export function memoryStore(files = new Map<string, Uint8Array[]>()): Store {
  return {
    pathOf: () => null,
    has: async (name) => files.has(name),
    read: async (name) => (files.has(name) ? Buffer.concat(must(files.get(name))) : null),
    list: async (folder) =>
      [...files]
        .filter(([name]) => name.startsWith(`${folder}/`))
        .map(([name, parts]) => ({ name, bytes: sum(parts, ({ length }) => length) })),
    async write(changes) {
      for (const change of changes) {
        const parts = files.get(change.name);
        if (change.type === "replace") files.set(change.name, [Buffer.from(change.data)]);
        else if (change.type === "append") getOrCreate(files, change.name, () => []).push(Buffer.from(change.text));
        else files.delete(change.name);
        if (change.type === "move" && parts) files.set(change.to, parts);
      }
    },
    lock: async () => null,
    async unlock() {},
  };
}

export async function readText(store: Store, name: string): Promise<string | null> {
  try {
    const bytes = await store.read(name);
    return bytes && decodeText(bytes);
  } catch (error) {
    throw new SaveError("unreadable", pathIn(store, name), reasonOf(error));
  }
}

/** For a message. */
export function pathIn(store: Store, name: string): string {
  return store.pathOf(name) ?? name;
}

/** Nothing that is set aside is ever overwritten, so it gets the first of these names that no file has. */
export async function unusedName(store: Store, nameFor: (n: number) => string): Promise<string> {
  let n = 1;
  while (await store.has(nameFor(n))) n++;
  return nameFor(n);
}
