import { fileTime, randomHex } from "./info.js";
import { formatReplay, packReplay } from "./replay/format.js";
import type { LiveRun } from "./run.js";
import type { Store } from "./store.js";
import { GAME_VERSION } from "./version.js";

/** A replay that ends in the fault; or, if no run was played, the error alone. Null if it cannot be written. */
export async function writeCrashReport(store: Store, run: LiveRun | null, error: unknown): Promise<string | null> {
  const cause = error instanceof Error ? (error.stack ?? error.message) : String(error);
  const details = `${cause}\ncolosseum ${GAME_VERSION}, Node ${process.version}, ${process.platform}`;
  const name = `crashes/${fileTime(new Date().toISOString())}-${randomHex(16)}.${run ? "replay" : "txt"}`;
  try {
    const data = run ? await packReplay(formatReplay(await run.crashReport(details))) : `${details}\n`;
    await store.write([{ type: "replace", name, data }]);
    return store.pathOf(name);
  } catch {
    return null;
  }
}
