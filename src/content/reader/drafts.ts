import { isObject } from "../../lib/index.js";
import type { TableName } from "../tables.js";
import type { Document } from "./document.js";
import { type Finding, type Path, quote, type Report } from "./report.js";
import { tidyId } from "./tidy.js";

/** An entry as written, not yet checked, and where it was written: a pack's file before the game's. */
export interface Draft {
  /** Its id, or its place in the list if it has none. */
  label: Path;
  value: unknown;
  origins: { document: Document; at: Path }[];
}

export function wholeDraft(document: Document): Draft {
  return { label: [], value: document.value, origins: [{ document, at: [] }] };
}

/** Blames the file that says most about the field. */
export function reportFinding(report: Report, draft: Draft, finding: Finding): void {
  const spots = draft.origins.map(({ document, at }) => {
    const { place, depth } = document.locate([...at, ...finding.path]);
    return { place, depth: depth - at.length };
  });
  const { place } = spots.reduce((best, spot) => (spot.depth > best.depth && finding.code !== "missing" ? spot : best));
  report.add(place, { ...finding, path: [...draft.label, ...finding.path] });
}

/** A table's file is a list of entries; or one entry; or, to have room for `$schema`, the list under the table's name. */
export function draftsIn(report: Report, document: Document, table: TableName): Draft[] {
  const { value } = document;
  const whole = wholeDraft(document);
  const draftAt = (entry: unknown, at: Path): Draft => {
    const label = isObject(entry) && typeof entry.id === "string" ? [tidyId(entry.id)] : at;
    return { label, value: entry, origins: [{ document, at }] };
  };
  if (Array.isArray(value))
    return flagTwins(
      report,
      value.map((entry, index) => draftAt(entry, [index])),
    );
  const entries = isObject(value) && !("id" in value) ? value[table] : undefined;
  if (isObject(value) && Array.isArray(entries)) {
    for (const word of Object.keys(value).filter((key) => key !== table && key !== "$schema")) {
      reportFinding(report, whole, { path: [word], code: "unknown-field", params: { fields: `$schema, ${table}` } });
    }
    return flagTwins(
      report,
      entries.map((entry, index) => draftAt(entry, [table, index])),
    );
  }
  if (isObject(value) && ("id" in value || "name" in value)) return [draftAt(value, [])];
  reportFinding(report, whole, { path: [], code: "expected-entries", params: { value: quote(value), table } });
  return [];
}

export function idOf({ label: [first, ...rest] }: Draft): string | undefined {
  return typeof first === "string" && rest.length === 0 ? first : undefined;
}

function flagTwins(report: Report, drafts: Draft[]): Draft[] {
  const seen = new Set<string>();
  for (const draft of drafts) {
    const id = idOf(draft);
    if (id === undefined) continue;
    if (seen.has(id))
      reportFinding(report, draft, { path: ["id"], code: "duplicate-id", params: { value: quote(id) } });
    seen.add(id);
  }
  return drafts;
}

/** A pack's entry with a new id is added; one with a known id changes that entry where it stands. */
export function layTable(game: Draft[], pack: Draft[]): Draft[] {
  const laid = [...game];
  for (const draft of pack) {
    const index = game.findIndex((old) => idOf(old) !== undefined && idOf(old) === idOf(draft));
    const old = laid[index];
    if (old) laid[index] = layDraft(old, draft);
    else laid.push(draft);
  }
  return laid;
}

export function layDraft(old: Draft, patch: Draft): Draft {
  return { label: old.label, value: merge(old.value, patch.value), origins: [...patch.origins, ...old.origins] };
}

/** Objects merge field by field and all else is replaced, as is an object of another `type`. */
function merge(old: unknown, patch: unknown): unknown {
  if (!isObject(old) || !isObject(patch)) return patch;
  if (typeof patch.type === "string" && tidyId(patch.type) !== old.type) return patch;
  const changed = Object.entries(patch).map(([key, field]) => [
    key,
    Object.hasOwn(old, key) ? merge(old[key], field) : field,
  ]);
  return Object.fromEntries([...Object.entries(old), ...changed]);
}
