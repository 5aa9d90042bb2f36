import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  unlinkSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { type Change, SaveError, type Store } from "../session/index.js";
import { FolderLock } from "./lock.js";
import { ifPresent, replaceFile } from "./system.js";

/** Another game cannot go on with the run without changing one of these. */
const WITNESSES = ["run.json", "run.log", "profile.json"];

/** The folder is made when the first file is written. A server locks its own, so those of its accounts are `unguarded`. */
export function folderStore(folder: string, { unguarded = false } = {}): Store {
  const dir = resolve(folder);
  const lock = new FolderLock(dir);
  const pathOf = (name: string): string => join(dir, name);
  /** When this game last had the folder to itself; null while it makes no claim. */
  let ownedAt: number | null = null;

  /** The lock is lost if the folder was removed or could not be written, or if another machine took it. */
  async function keepLock(since: number): Promise<void> {
    if (lock.isHeld) return;
    const isTouched = (name: string): boolean => (ifPresent(() => statSync(pathOf(name)))?.mtimeMs ?? 0) > since + 1;
    if ((await lock.take()) === null && !WITNESSES.some(isTouched)) return;
    lock.release();
    throw new SaveError("taken-over", dir);
  }

  return {
    pathOf,
    has: async (name) => existsSync(pathOf(name)),
    read: async (name) => ifPresent(() => readFileSync(pathOf(name))),
    list: async (name) =>
      (ifPresent(() => readdirSync(pathOf(name), { withFileTypes: true })) ?? [])
        .filter((file) => file.isFile())
        .map((file) => ({
          name: `${name}/${file.name}`,
          bytes: ifPresent(() => statSync(join(pathOf(name), file.name)))?.size ?? 0,
        })),
    async write(changes) {
      if (ownedAt !== null) await keepLock(ownedAt);
      try {
        for (const change of changes) await make(change, pathOf);
      } finally {
        if (ownedAt !== null) ownedAt = Date.now();
      }
    },
    async lock() {
      if (unguarded) return null;
      ownedAt = Date.now();
      const rival = await lock.take();
      if (rival !== null) ownedAt = null;
      return rival;
    },
    async unlock() {
      ownedAt = null;
      lock.release();
    },
  };
}

/** Only waiting for the disk is left to another thread. The rest takes microseconds, less than handing it over would. */
async function make(change: Change, pathOf: (name: string) => string): Promise<void> {
  const path = pathOf(change.name);
  switch (change.type) {
    case "replace":
      mkdirSync(dirname(path), { recursive: true });
      await replaceFile(path, change.data);
      return syncFolder(dirname(path));
    case "append":
      if (ifPresent(() => appendFileSync(path, change.text)) === null) {
        mkdirSync(dirname(path), { recursive: true });
        appendFileSync(path, change.text);
      }
      if (!change.lasting) return;
      await sync(path, "r+");
      return syncFolder(dirname(path));
    case "move":
      return void ifPresent(() => renameSync(path, pathOf(change.to)));
    case "remove":
      return void ifPresent(() => unlinkSync(path));
  }
}

/** A new name outlives a power cut only once its folder is synced. Windows cannot open a folder, and needs no such step. */
async function syncFolder(dir: string): Promise<void> {
  if (process.platform !== "win32") await sync(dir, "r");
}

async function sync(path: string, flags: string): Promise<void> {
  const file = await (await import("node:fs/promises")).open(path, flags);
  await file.sync().finally(() => file.close());
}
