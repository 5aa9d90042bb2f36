import { join } from "node:path";
import type { Content, Monster } from "../core/index.js";
import { link } from "./link.js";
import { dataFolder } from "./load.js";
import { type Outcome, valueOf } from "./problems.js";
import type { EditMode, MonsterEdit } from "./reader/edit.js";

/** A file of one monster or several, each of them whole. Throws a `ContentError`. */
export function readMonsters(content: Content, file: string): Monster[] {
  return valueOf(link.reader().readMonsters(content, { file }));
}

/** Designs that are not in the game, for the workshop to start from. */
export function plannedMonsters(content: Content): Monster[] {
  return readMonsters(content, join(dataFolder(), "planned.json"));
}

/** Holds a monster made in memory to the same checks as one in a file. */
export function checkMonster(content: Content, draft: object): Outcome<Monster[]> {
  return link.reader().readMonsters(content, { file: "", source: JSON.stringify([draft]) });
}

/** Writes into a pack, and returns the file. Throws a `ContentError`, and then has written nothing. */
export function writeMonsters(pack: string, edits: readonly MonsterEdit[], mode: EditMode): string {
  return valueOf(link.reader().editPack(pack, edits, mode));
}
