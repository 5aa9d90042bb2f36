import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { FILES, readDocument, Report, valueOf, wholeFile } from "../../content/index.js";
import { type EditMode, editMonsters, type MonsterEdit, parseMonsters } from "../../content/reader/index.js";
import type { Content, Monster } from "../../core/index.js";
import { decodeText, errorCode } from "../../lib/index.js";
import { dataFolder } from "../root.js";
import { inputFrom } from "./input.js";
import { listPack } from "./pack.js";

/** A file of one monster or several, each of them whole. Throws a `ContentError`. */
export function readMonsters(content: Content, file: string): Monster[] {
  const report = new Report();
  return valueOf(parseMonsters(report, content, inputFrom(report, file)));
}

/** Designs that are not in the game, for the workshop to start from. */
export function plannedMonsters(content: Content): Monster[] {
  return readMonsters(content, join(dataFolder(), "planned.json"));
}

/** Writes into a pack that is sound or not yet there, and returns the file. Throws a `ContentError`, and then has written nothing. */
export function writeMonsters(pack: string, edits: readonly MonsterEdit[], mode: EditMode): string {
  const report = new Report();
  let file = join(pack, FILES.monsters);
  try {
    mkdirSync(pack, { recursive: true });
    file = listPack(report, pack).files.monsters ?? file;
    const source = editMonsters(existsSync(file) ? decodeText(readFileSync(file)) : "[\n]\n", edits, mode);
    // Read back, so that a file which has outgrown a limit is never written.
    readDocument(report, { file, source });
    if (report.clean) writeFileAtomic.sync(file, source);
  } catch (error) {
    if (!errorCode(error)) throw error;
    report.add(wholeFile(file), { code: "unwritable", params: { reason: errorCode(error) } });
  }
  return valueOf(report.outcome(() => file));
}
