import {
  appendFileSync,
  close,
  closeSync,
  constants,
  existsSync,
  fsync,
  fsyncSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { decodeText } from "../lib/index.js";
import { FolderLock, scratchName } from "./lock.js";
import type { Store } from "./store.js";
import { errorCode, ifPresent, pause } from "./system.js";

/** The folder is made when the first file is written. */
export function folderStore(folder: string): Store {
  const dir = resolve(folder);
  const lock = new FolderLock(dir);
  const pathOf = (name: string): string => join(dir, name);
  /** The file last added to, kept open from one renewal of the lock to the next. */
  let growing: { name: string; file: number } | null = null;
  let locked = false;
  const letGo = (): void => {
    const file = growing?.file;
    growing = null;
    if (file !== undefined) closeSync(file);
  };
  return {
    pathOf,
    has: (name) => existsSync(pathOf(name)),
    read: (name) => ifPresent(() => decodeText(readFileSync(pathOf(name)))),
    replace(name, text, lasting = false) {
      letGo();
      const [path, scratch] = [pathOf(name), pathOf(scratchName())];
      mkdirSync(dirname(path), { recursive: true });
      try {
        writeFileSync(scratch, text);
        rename(scratch, path);
      } catch (error) {
        rmSync(scratch, { force: true });
        throw error;
      }
      if (lasting) syncSoon(path);
    },
    overwrite(name, text) {
      // Emptying the file first would make ext4 flush it on closing, at several times the cost.
      const file = openSync(pathOf(name), constants.O_WRONLY | constants.O_CREAT);
      try {
        writeFileSync(file, text);
        ftruncateSync(file, Buffer.byteLength(text));
      } finally {
        closeSync(file);
      }
    },
    append(name, text) {
      if (growing?.name !== name) letGo();
      if (!locked) return appendFileSync(pathOf(name), text);
      growing ??= { name, file: openSync(pathOf(name), "a") };
      writeFileSync(growing.file, text);
    },
    move(from, to) {
      letGo();
      ifPresent(() => rename(pathOf(from), pathOf(to)));
    },
    remove(name) {
      letGo();
      ifPresent(() => unlinkSync(pathOf(name)));
    },
    lock() {
      letGo();
      const rival = lock.take();
      locked = rival === null;
      return rival;
    },
    renewLock() {
      letGo();
      return lock.renew();
    },
    unlock() {
      locked = false;
      lock.release();
      letGo();
    },
  };
}

/** On Windows a virus scanner or an indexer may hold a file for a moment. */
function rename(from: string, to: string, triesLeft = process.platform === "win32" ? 5 : 0): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if (triesLeft === 0 || !["EPERM", "EBUSY", "EACCES"].includes(errorCode(error))) throw error;
    pause(10);
    rename(from, to, triesLeft - 1);
  }
}

/** Off the main thread, since a disk can take many milliseconds. If it fails, the system still writes in its own time. */
function syncSoon(path: string): void {
  const file = openSync(path, "r+");
  if (process.platform !== "win32") return fsync(file, () => close(file, () => {}));
  // Windows cannot replace a file that is still open, so there it is done at once.
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}
