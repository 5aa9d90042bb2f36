import { randomHex, type Store } from "../storage/index.js";
import { fileTime } from "./info.js";
import type { LiveRun } from "./run.js";
import { GAME_VERSION } from "./version.js";

/** A replay that ends in the fault; or, if no run was played, the error alone. Null if it cannot be written. */
export function writeCrashReport(store: Store, run: LiveRun | null, error: unknown): string | null {
  const cause = error instanceof Error ? (error.stack ?? error.message) : String(error);
  const details = `${cause}\ncolosseum ${GAME_VERSION}, Node ${process.version}, ${process.platform}`;
  const name = `crashes/${fileTime(new Date().toISOString())}-${randomHex(6)}.${run ? "replay" : "txt"}`;
  try {
    store.replace(name, run ? run.crashReport(details) : `${details}\n`);
    return store.pathOf(name);
  } catch {
    return null;
  }
}
