import { sum } from "../../lib/index.js";
import type { Store } from "../../session/index.js";
import type { Log } from "../log.js";

/** A record, a replay or a crash report of the game's own. Any other file is someone's, and so is what 1.0.0 left. */
const PRUNABLE = /^\w+\/\d{4}-\d\d-\d\d-\d{4}-[0-9a-f]{16}\.(txt|replay)$/;

/** Deletes the oldest files of a folder until it is within the operator's limit. The newest always stays. */
export async function prune(store: Store, folder: string, limit: number, log: Log): Promise<void> {
  if (limit === 0) return;
  const files = (await store.list(folder))
    .filter(({ name }) => PRUNABLE.test(name))
    .sort((a, b) => a.name.localeCompare(b.name));
  const stemOf = (name = ""): string => name.replace(/\.\w+$/, "");
  let total = sum(files, ({ bytes }) => bytes);
  for (const { name, bytes } of files) {
    if (total <= limit || stemOf(name) === stemOf(files.at(-1)?.name)) return;
    await store.write([{ type: "remove", name }]);
    log("deleted", { file: store.pathOf(name), bytes });
    total -= bytes;
  }
}
