// The build checks data/ once and keeps the result beside the bytes it came from, so that a launch need not load the checks.
// Comparing those bytes is cheaper than hashing them, and dates do not survive packing.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type ContentLists, FILES, indexContent } from "../content/index.js";
import type { Content } from "../core/index.js";
import type { DataPack } from "../session/index.js";
import { dataFolder, packageRoot } from "./root.js";

const sourceFile = (): string => join(packageRoot(), "dist", "checked-data.bin");
const resultFile = (): string => join(packageRoot(), "dist", "checked-data.json");

function sourceBytes(): Buffer {
  const folder = dataFolder();
  return Buffer.concat(Object.values(FILES).flatMap((file) => [readFileSync(join(folder, file)), Buffer.of(0)]));
}

export function writeSnapshot(lists: ContentLists): void {
  writeFileSync(resultFile(), JSON.stringify(lists));
  writeFileSync(sourceFile(), sourceBytes());
}

export function readSnapshot(): ContentLists | null {
  try {
    return sourceBytes().equals(readFileSync(sourceFile()))
      ? (JSON.parse(readFileSync(resultFile(), "utf8")) as ContentLists)
      : null;
  } catch {
    // The full reader runs next, and says what is wrong.
    return null;
  }
}

/** As `loadContent`, but it loads the checks only if it needs them. */
export async function openContent(pack?: string): Promise<Content> {
  const checked = pack === undefined && readSnapshot();
  return checked ? indexContent(checked) : (await import("./data/index.js")).loadContent({ pack });
}

/** The content that a saved run was played with; null if its pack's folder is gone. */
export async function contentOfPack(pack: DataPack | null): Promise<Content | null> {
  return pack && !existsSync(pack.dir) ? null : openContent(pack?.dir);
}
