import * as z from "zod";
import { isObject, tidySeed } from "../../lib/index.js";
import { type Role, roles } from "../schema/index.js";
import type { TableName } from "../tables.js";
import { type Finding, type Path, quote } from "./report.js";

/** The ids in a table; null where its file could not be read, so that one mistake does not look like fifty. */
export type KnownIds = (table: TableName) => { has(id: string): boolean; keys(): Iterable<string> } | null;

export function tidyId(text: string): string {
  return text.trim().toLowerCase();
}

/**
 * Walks a value beside its schema and puts what people write into the one form that the schema takes: ids and words
 * in their own letter case, a plain name as English, null as left out. Unknown fields and ids are found on the way.
 */
export function tidy(schema: z.ZodType, raw: unknown, known: KnownIds): { value: unknown; findings: Finding[] } {
  const findings: Finding[] = [];

  function walk(expected: z.core.$ZodType, written: unknown, path: Path): unknown {
    if (expected instanceof z.ZodOptional) return walk(expected.unwrap(), written, path);
    const shape = oneOrList(expected, written);
    if (shape) return walk(shape, written, path);
    const role = roles.get(expected);
    const value = role ? inRole(role, written, path) : written;
    if (typeof value === "string") return spelledAs(wordsOf(expected), value) ?? value.normalize("NFC");
    if (expected instanceof z.ZodArray && Array.isArray(value)) {
      return value.map((element, index) => walk(expected.element, element, [...path, index]));
    }
    if (!isObject(value)) return value;
    if (expected instanceof z.ZodObject) return walkFields(expected.shape, value, path);
    return expected instanceof z.ZodDiscriminatedUnion ? walkVariant(expected, value, path) : value;
  }

  function walkFields(shape: z.ZodRawShape, value: Record<string, unknown>, path: Path): unknown {
    const fields: Record<string, unknown> = {};
    for (const [word, field] of Object.entries(value)) {
      const expected = Object.hasOwn(shape, word) ? shape[word] : undefined;
      if (expected) {
        if (field !== null && field !== undefined) fields[word] = walk(expected, field, [...path, word]);
      } else if (word !== "$schema" || path.length > 0) {
        const among = Object.keys(shape);
        const params = { fields: among.join(", ") };
        findings.push({ path: [...path, word], code: "unknown-field", params, slip: { word, among } });
      }
    }
    return fields;
  }

  function walkVariant(union: z.ZodDiscriminatedUnion, value: Record<string, unknown>, path: Path): unknown {
    const tag = union.def.discriminator;
    const shapes = union.options.map((option) => (option as z.ZodObject).shape);
    const shape = shapes.find((candidate) => spelledAs(wordsOf(candidate[tag]), String(value[tag])));
    // Without a valid tag, the fields of every variant get the benefit of the doubt.
    return walkFields(shape ?? Object.assign({}, ...shapes), value, path);
  }

  function inRole(role: Role, value: unknown, path: Path): unknown {
    // Past 2^53 a number has lost digits, and would be another seed than the one written.
    if (role.is === "seed" && typeof value === "number" && Math.abs(value) < 2 ** 53) return String(value);
    if (typeof value !== "string") return value;
    if (role.is === "seed") return tidySeed(value);
    if (role.is === "words") return { en: value };
    const word = tidyId(value);
    if (role.is !== "ref") return word;
    const ids = known(role.table);
    if (ids && !ids.has(word)) {
      const slip = { word, among: ids.keys() };
      findings.push({ path, code: `no-such-${role.table}`, params: { value: quote(value) }, slip });
    }
    return word;
  }

  return { value: walk(schema, raw, []), findings };
}

/** For a field that takes one thing or a list of them, the schema of what was written. */
function oneOrList(expected: z.core.$ZodType, written: unknown): z.core.$ZodType | undefined {
  const isPlainUnion = expected instanceof z.ZodUnion && !(expected instanceof z.ZodDiscriminatedUnion);
  return isPlainUnion ? expected.options[Number(Array.isArray(written))] : undefined;
}

function wordsOf(schema: z.core.$ZodType | undefined): string[] {
  if (schema instanceof z.ZodEnum) return schema.options.map(String);
  return schema instanceof z.ZodLiteral ? [...schema.values].map(String) : [];
}

function spelledAs(words: string[], written: string): string | undefined {
  return words.find((word) => word.toLowerCase() === tidyId(written));
}
