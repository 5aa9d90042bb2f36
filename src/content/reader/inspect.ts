import type * as z from "zod";
import { isObject } from "../../lib/index.js";
import type { ProblemCode } from "../problems.js";
import { schemaAt, shapeOf } from "../schema/shape.js";
import { type Finding, type Path, quote } from "./report.js";
import { type KnownIds, tidy } from "./tidy.js";

export interface Inspection<T> {
  /** Has its type only where `sound` says so. */
  value: T;
  findings: Finding[];
  /** Nothing is wrong at this path, under it, or with what holds it. */
  sound(...path: Path): boolean;
}

const SHOWS_SHAPE: readonly ProblemCode[] = ["missing", "expected-list", "expected-object"];

/** Holds a value to its schema. What is right in it stays usable, so that further checks can run beside these. */
export function inspect<T>(schema: z.ZodType<T>, raw: unknown, known: KnownIds): Inspection<T> {
  const { value, findings } = tidy(schema, raw, known);
  // Compiling a schema costs more than the one reading of the data that it would speed up.
  const parsed = schema.safeParse(value, { reportInput: true, jitless: true });
  const flagged = new Set<string>();
  for (const issue of parsed.error?.issues.flatMap(narrowed) ?? []) {
    const key = issue.path.join("/");
    const mistake = mistakeOf(issue);
    const wanted = SHOWS_SHAPE.includes(mistake.code) && schemaAt(schema, value, issue.path);
    if (!flagged.has(key))
      findings.push({ path: issue.path as Path, ...mistake, ...(wanted && { shape: shapeOf(wanted) }) });
    flagged.add(key);
  }
  const sound = (...path: Path): boolean =>
    !findings.some((finding) => finding.path.every((step, depth) => depth >= path.length || step === path[depth]));
  return { value: parsed.data ?? (value as T), findings, sound };
}

/** A field that takes one thing or a list of them is judged as the one that was written. */
function narrowed(issue: z.core.$ZodIssue): z.core.$ZodIssue[] {
  const inner = issue.code === "invalid_union" && issue.errors[Number(Array.isArray(issue.input))];
  return inner ? inner.map((each) => ({ ...each, path: [...issue.path, ...each.path] })) : [issue];
}

const EXPECTED: Readonly<Record<string, ProblemCode>> = {
  number: "expected-number",
  int: "expected-whole",
  string: "expected-text",
  boolean: "expected-boolean",
  array: "expected-list",
  tuple: "expected-list",
};

function mistakeOf(issue: z.core.$ZodIssue): Omit<Finding, "path"> {
  const { input } = issue;
  if (input === undefined) return { code: "missing" };
  const value = quote(input);
  switch (issue.code) {
    case "invalid_type":
      return { code: EXPECTED[issue.expected] ?? "expected-object", params: { value } };
    case "too_small":
      return outOfBounds(input, Number(issue.minimum), ["too-small", "too-few", "empty-text"]);
    case "too_big":
      return outOfBounds(input, Number(issue.maximum), ["too-large", "too-many", "too-long"]);
    case "invalid_value":
      return notOneOf(input, issue.values);
    case "invalid_union": {
      const tag = isObject(input) ? input[issue.discriminator ?? ""] : undefined;
      return tag === undefined ? { code: "missing" } : notOneOf(tag, "options" in issue ? (issue.options ?? []) : []);
    }
    default:
      // Every other check names its problem, with `because`.
      return { code: issue.message as ProblemCode, params: { value } };
  }
}

function outOfBounds(
  input: unknown,
  limit: number,
  [forNumber, forList, forText]: [ProblemCode, ProblemCode, ProblemCode],
): Omit<Finding, "path"> {
  if (Array.isArray(input)) return { code: forList, params: { limit, count: input.length } };
  if (typeof input === "string") return { code: forText, params: { limit, count: input.length } };
  return { code: forNumber, params: { limit, value: quote(input) } };
}

function notOneOf(input: unknown, allowed: readonly unknown[]): Omit<Finding, "path"> {
  const among = allowed.map(String);
  const word = typeof input === "string" ? input : "";
  return { code: "not-one-of", params: { value: quote(input), words: among.join(", ") }, slip: { word, among } };
}
