import { join } from "node:path";
import { type ContentLists, FILES, indexContent, type Input, type Part, Report, valueOf } from "../../content/index.js";
import { checkScenarioInput, readContent } from "../../content/reader/index.js";
import type { Content, Scenario } from "../../core/index.js";
import { dataFolder } from "../root.js";
import { readSnapshot, writeSnapshot } from "../snapshot.js";
import { inputFrom } from "./input.js";
import { listPack } from "./pack.js";

export interface LoadOptions {
  /** A folder of data files to lay over the game's. */
  pack?: string | undefined;
}

/** The game's data. Throws a `ContentError` that lists every mistake. */
export function loadContent({ pack }: LoadOptions = {}): Content {
  return indexContent((pack === undefined && readSnapshot()) || checkedData(pack));
}

/** For the build, which fails here if the game's data has a mistake. */
export function snapshotData(): void {
  writeSnapshot(checkedData());
}

function checkedData(pack?: string): ContentLists {
  const report = new Report();
  const packFiles = pack === undefined ? {} : listPack(report, pack).files;
  const filesOf = (part: Part): Input[] =>
    [join(dataFolder(), FILES[part]), packFiles[part]].flatMap((file) => (file ? inputFrom(report, file) : []));
  return valueOf(readContent(report, filesOf));
}

/** Throws a `ContentError` that lists every mistake. */
export function readScenario(content: Content, file: string): Scenario {
  const report = new Report();
  return valueOf(checkScenarioInput(report, content, inputFrom(report, file)));
}
