import type { Content } from "../../core/index.js";
import { hashJson, isObject, must } from "../../lib/index.js";
import type { Outcome } from "../problems.js";
import { rulesSchema } from "../schema/index.js";
import { type ContentLists, type Part, type TableName, TABLES } from "../tables.js";
import { type Document, type Input, readDocument } from "./document.js";
import { type Draft, draftsIn, idOf, layDraft, layTable, reportFinding, wholeDraft } from "./drafts.js";
import { inspectEntries, reportEntries } from "./entries.js";
import { inspect } from "./inspect.js";
import { checkDig, checkLoot } from "./playable.js";
import { Report } from "./report.js";
import { checkRules, type Tables } from "./sense.js";
import type { KnownIds } from "./tidy.js";

/** Lays a pack over the game's data and checks the whole. `filesOf` gives a part's file of the game, then any of the pack. */
export function readContent(report: Report, filesOf: (part: Part) => Input[]): Outcome<ContentLists> {
  const patched = new Set<Part>();
  const layersOf = (part: Part): (Document | null)[] => {
    const files = filesOf(part);
    if (files.length > 1) patched.add(part);
    return files.map((file) => readDocument(report, file));
  };

  const drafts = forTables((table) => {
    const layers = layersOf(table);
    const entries = layers.map((document) => (document ? draftsIn(report, document, table) : [])).reduce(layTable);
    const ids = layers.every(Boolean) ? new Set(entries.flatMap((draft) => idOf(draft) ?? [])) : null;
    // Without the game's file, a pack's change to an entry would look like a new entry with most fields missing.
    return { entries: layers[0] ? entries : [], ids };
  });
  const known: KnownIds = (table) => drafts[table].ids;
  const inspected = forTables((table) => inspectEntries(table, drafts[table].entries, known));
  const tables = forTables((table) => {
    const sound: { id: string }[] = inspected[table].filter((entry) => entry.sound()).map(({ value }) => value);
    return new Map(sound.map((entry) => [entry.id, entry]));
  }) as unknown as Tables;
  for (const table of TABLES) reportEntries(report, table, inspected[table], tables);
  const rules = readRules(report, layersOf("rules"), known, tables);

  const digsAnew = patched.has("rules") || patched.has("dungeons") || patched.has("rooms");
  if (report.clean) reportUnplayable(report, { id: "", rules, ...tables } as Content, inspected.dungeons, digsAnew);

  return report.outcome(() => {
    const parts = { rules, ...forTables((table) => [...tables[table].values()]) };
    return { id: hashJson(withoutWords(parts)), ...parts } as ContentLists;
  });
}

function forTables<T>(make: (table: TableName) => T): Record<TableName, T> {
  return Object.fromEntries(TABLES.map((table) => [table, make(table)])) as Record<TableName, T>;
}

function reportUnplayable(report: Report, content: Content, dungeons: { draft: Draft }[], digsAnew: boolean): void {
  for (const { draft } of dungeons) {
    const dungeon = must(content.dungeons.get(idOf(draft) ?? ""));
    const findings = [...checkLoot(content, dungeon)];
    if (digsAnew && findings.length === 0) findings.push(...checkDig(content, dungeon));
    for (const finding of findings) reportFinding(report, draft, finding);
  }
}

function readRules(report: Report, [game, pack]: (Document | null)[], known: KnownIds, tables: Tables): unknown {
  if (!game) return null;
  const draft = pack ? layDraft(wholeDraft(game), wholeDraft(pack)) : wholeDraft(game);
  const rules = inspect(rulesSchema, draft.value, known);
  for (const finding of [...rules.findings, ...checkRules(rules, tables)]) reportFinding(report, draft, finding);
  return rules.value;
}

/** No rule reads these, so rewording, translating or redrawing leaves saves and replays as they were. */
const WORDS = new Set(["name", "line", "text", "ending", "glyph", "emoji", "sprites"]);

function withoutWords(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutWords);
  if (!isObject(value)) return value;
  const fields = Object.entries(value).filter(([key]) => !WORDS.has(key));
  return Object.fromEntries(fields.map(([key, field]) => [key, withoutWords(field)]));
}
