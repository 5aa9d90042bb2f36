import { join } from "node:path";
import type { Content, Scenario } from "../core/index.js";
import { link } from "./link.js";
import { valueOf } from "./problems.js";
import { packageRoot } from "./root.js";
import { indexContent } from "./tables.js";

export interface LoadOptions {
  /** A folder of data files to lay over the game's. */
  pack?: string | undefined;
}

export function dataFolder(): string {
  return join(packageRoot(), "data");
}

/** The game's data. Throws a `ContentError` that lists every mistake. */
export function loadContent({ pack }: LoadOptions = {}): Content {
  const checked = pack === undefined ? link.checked(dataFolder()) : null;
  return indexContent(checked ?? valueOf(link.reader().readContent(dataFolder(), pack)));
}

/** Throws a `ContentError` that lists every mistake. */
export function readScenario(content: Content, file: string): Scenario {
  return valueOf(link.reader().readScenario(content, { file }));
}

/** As `readScenario`, from memory. `file` names the source in messages. */
export function parseScenario(content: Content, source: string | Uint8Array, file = "scenario"): Scenario {
  return valueOf(link.reader().readScenario(content, { file, source }));
}
