import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type ContentLists, FILES } from "./tables.js";

/**
 * The build checks data/ once and keeps the result beside the bytes it came from.
 * Comparing those bytes at launch is cheaper than hashing them, and dates do not survive packing.
 */
const SOURCE = "checked-data.bin";
const RESULT = "checked-data.json";

function sourceBytes(dataDir: string): Buffer {
  const separator = Buffer.of(0);
  return Buffer.concat(Object.values(FILES).flatMap((file) => [readFileSync(join(dataDir, file)), separator]));
}

export function writeSnapshot(folder: string, dataDir: string, lists: ContentLists): void {
  writeFileSync(join(folder, RESULT), JSON.stringify(lists));
  writeFileSync(join(folder, SOURCE), sourceBytes(dataDir));
}

export function readSnapshot(folder: string, dataDir: string): ContentLists | null {
  try {
    if (!sourceBytes(dataDir).equals(readFileSync(join(folder, SOURCE)))) return null;
    return JSON.parse(readFileSync(join(folder, RESULT), "utf8")) as ContentLists;
  } catch {
    // The full reader runs next, and says what is wrong.
    return null;
  }
}
