// The build checks data/ once and keeps the result beside the bytes it came from, so that a launch need not load the checks.
// Comparing those bytes is cheaper than hashing them, and dates do not survive packing.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type ContentLists, FILES } from "../content/index.js";
import { packageRoot } from "./root.js";

const sourceFile = (root: string): string => join(root, "dist", "checked-data.bin");
const resultFile = (root: string): string => join(root, "dist", "checked-data.json");

function sourceBytes(root: string): Buffer {
  const folder = join(root, "data");
  return Buffer.concat(Object.values(FILES).flatMap((file) => [readFileSync(join(folder, file)), Buffer.of(0)]));
}

export function writeSnapshot(lists: ContentLists, root = packageRoot()): void {
  writeFileSync(resultFile(root), JSON.stringify(lists));
  writeFileSync(sourceFile(root), sourceBytes(root));
}

export function readSnapshot(root = packageRoot()): ContentLists | null {
  try {
    if (!sourceBytes(root).equals(readFileSync(sourceFile(root)))) return null;
    return JSON.parse(readFileSync(resultFile(root), "utf8")) as ContentLists;
  } catch {
    // The full reader runs next, and says what is wrong.
    return null;
  }
}
