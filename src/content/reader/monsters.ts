import type { Content, Monster } from "../../core/index.js";
import type { Outcome } from "../problems.js";
import { inspectEntries, reportEntries } from "./entries.js";
import { type Input, readDocument } from "./document.js";
import { draftsIn, idOf } from "./drafts.js";
import { Report } from "./report.js";

/** Whole monsters that are to join `content`. They may name each other. */
export function parseMonsters(report: Report, content: Content, input: Input): Outcome<Monster[]> {
  const document = readDocument(report, input);
  const drafts = document ? draftsIn(report, document, "monsters") : [];
  const ids = new Set([...content.monsters.keys(), ...drafts.flatMap((draft) => idOf(draft) ?? [])]);
  const entries = inspectEntries("monsters", drafts, (table) => (table === "monsters" ? ids : content[table]));
  reportEntries(report, "monsters", entries, content);
  return report.outcome(() => entries.map(({ value }) => value));
}

/** Holds a monster made in memory to the same checks as one in a file. */
export function checkMonster(content: Content, draft: object): Outcome<Monster[]> {
  return parseMonsters(new Report(), content, { file: "", source: JSON.stringify([draft]) });
}
