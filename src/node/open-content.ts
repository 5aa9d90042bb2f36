import { existsSync } from "node:fs";
import { indexContent } from "../content/index.js";
import type { Content } from "../core/index.js";
import type { DataPack } from "../session/index.js";
import { readSnapshot } from "./snapshot.js";

/** As `loadContent`, but it loads the checks only if it needs them. */
export async function openContent(pack?: string): Promise<Content> {
  const checked = pack === undefined && readSnapshot();
  return checked ? indexContent(checked) : (await import("./data/index.js")).loadContent({ pack });
}

/** The content that a saved run was played with; null if its pack's folder is gone. */
export async function contentOfPack(pack: DataPack | null): Promise<Content | null> {
  return pack && !existsSync(pack.dir) ? null : openContent(pack?.dir);
}
