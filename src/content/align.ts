import type { Content } from "../core/index.js";
import { interned } from "../lib/index.js";
import { type ContentLists, indexContent, TABLES } from "./tables.js";

type Fields = Record<string, unknown>;

/** Besides the entries of each table, these are the objects that leave fields out. */
const FAMILIES = ["effects", "deeds", "when"];

/**
 * The same content, laid out for a long spell of work. V8 reads a field quickly only from objects that all have the
 * same fields in the same order, so here each skill, item, effect and deed has all those of its kind, if only as
 * undefined. It takes a few milliseconds, which a launch cannot spare.
 */
export function aligned(content: Content): Content {
  const lists = {
    id: content.id,
    rules: content.rules,
    ...Object.fromEntries(TABLES.map((name) => [name, [...content[name].values()]])),
  };
  const fieldsOf = new Map([...TABLES, ...FAMILIES].map((family) => [family, new Set<string>()]));
  const copy = (value: unknown, family: string): unknown => {
    if (typeof value === "string") return interned(value);
    if (Array.isArray(value)) return value.map((element) => copy(element, family));
    if (typeof value !== "object" || value === null) return value;
    const names = fieldsOf.get(family) ?? new Set();
    for (const name of Object.keys(value)) names.add(name);
    // The rules have sections that share a table's name.
    const familyOf = (name: string): string => (family === "lists" || FAMILIES.includes(name) ? name : "");
    return withRoomFor([...names].map((name) => [name, copy((value as Fields)[name], familyOf(name))]));
  };
  // The first copy only learns the fields of each family.
  copy(lists, "lists");
  return indexContent(copy(lists, "lists") as ContentLists);
}

/** An object that grows field by field turns into a hash table. One that is parsed has its size from the start. */
function withRoomFor(fields: [string, unknown][]): Fields {
  const object = JSON.parse(`{${fields.map(([name]) => `${JSON.stringify(name)}:null`).join()}}`) as Fields;
  for (const [name, value] of fields) object[name] = value;
  return object;
}
