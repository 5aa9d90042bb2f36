import { isObject } from "../../lib/index.js";
import { ENTRY_SCHEMAS } from "../schema/index.js";
import type { Entry, TableName } from "../tables.js";
import { deadEffectsIn } from "./dead-effects.js";
import { type Draft, reportFinding } from "./drafts.js";
import { inspect, type Inspection } from "./inspect.js";
import type { Report } from "./report.js";
import { CHECKS, type Tables } from "./sense.js";
import type { KnownIds } from "./tidy.js";

type Inspected<Name extends TableName> = Inspection<Entry<Name>> & { draft: Draft };

export function inspectEntries<Name extends TableName>(
  table: Name,
  drafts: Draft[],
  known: KnownIds,
): Inspected<Name>[] {
  return drafts.map((draft) => ({ ...inspect(ENTRY_SCHEMAS[table], draft.value, known), draft }));
}

export function reportEntries<Name extends TableName>(
  report: Report,
  table: Name,
  entries: Inspected<Name>[],
  tables: Tables,
): void {
  for (const entry of entries) {
    const further = isObject(entry.value)
      ? [...(CHECKS[table]?.(entry, tables) ?? []), ...(entry.sound() ? deadEffectsIn(table, entry.value) : [])]
      : [];
    for (const finding of [...entry.findings, ...further]) reportFinding(report, entry.draft, finding);
  }
}
