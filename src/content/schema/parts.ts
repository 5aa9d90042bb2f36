import * as z from "zod";
import type { StatLine, Range } from "../../core/index.js";
import { LIMITS } from "../limits.js";
import type { ProblemCode } from "../problems.js";
import type { TableName } from "../tables.js";

/** What a field is for, where that decides how loosely it may be written or what it must refer to. */
export type Role = { is: "id" | "words" | "seed" } | { is: "ref"; table: TableName };
export const roles = z.registry<Role>();

type Filled<T> = T extends object ? { [Key in keyof T]-?: Filled<Exclude<T[Key], undefined>> } : T;
type Same<A, B> = [A, B] extends [B, A] ? true : false;
type Matches<A, B> = Same<A, B> | Same<Filled<A>, Filled<B>>;

/** Fails to compile when the schema and the model's type differ, even by one optional field. */
export function exactly<T>() {
  return <Schema extends z.ZodType>(
    schema: Schema & (false extends Matches<z.output<Schema>, T> ? "differs from the model's type" : unknown),
  ): Schema => schema;
}

/** Names the problem that a failed check stands for. */
export function because(code: ProblemCode): { error: ProblemCode } {
  return { error: code };
}

export const number = (min: number, max: number): z.ZodNumber => z.number().min(min).max(max);
export const whole = (min: number, max: number): z.ZodNumber => number(min, max).int();
export const list = <T extends z.ZodType>(of: T, min = 0, max = 50): z.ZodArray<T> => z.array(of).min(min).max(max);

export const percent = number(0, 100);
export const factor = number(0, 100);
export const weight = number(0, 10_000);
export const amount = whole(0, 1_000_000);
export const turns = whole(1, 99);
export const level = whole(1, LIMITS.level);
export const tier = whole(1, 3);
export const flag = z.boolean().optional();

export function range(end: z.ZodNumber): z.ZodType<Range> {
  return z.tuple([end, end]).refine(([low, high]) => low <= high, because("range-order"));
}

/** One, or a list of them. */
export function oneOrMore<T extends z.ZodType>(of: T, most = 50): z.ZodUnion<readonly [T, z.ZodArray<T>]> {
  return z.union([of, list(of, 1, most)]);
}

/** One field for each word of a vocabulary. */
export function each<Key extends string, T extends z.ZodType>(
  keys: readonly Key[],
  value: T,
): z.ZodObject<Record<Key, T>, z.core.$strict> {
  return z.strictObject(Object.fromEntries(keys.map((key) => [key, value])) as Record<Key, T>);
}

/** To draw by: at least one must be above zero. */
export function weights<Shape extends Record<string, z.ZodType<number | undefined>>>(
  table: z.ZodObject<Shape, z.core.$strict>,
): z.ZodObject<Shape, z.core.$strict> {
  return table.refine((drawn) => Object.values(drawn).some(Boolean), because("no-weight"));
}

export function line(leastBase: number): z.ZodType<StatLine> {
  return z.strictObject({ base: number(leastBase, 1_000_000), perLevel: number(0, 100_000) });
}

export const id = z
  .string()
  .max(LIMITS.idLength)
  .regex(/^[a-z][a-z0-9]*([-_][a-z0-9]+)*$/, because("bad-id"))
  // Ids become keys of plain objects in a run's state.
  .refine((text) => !(text in Object.prototype), because("reserved-id"))
  .register(roles, { is: "id" });

export function ref(table: TableName): z.ZodString {
  return z.string().register(roles, { is: "ref", table });
}

/** Anything that could move the cursor, hide text or turn it round. */
const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/u;

export function text(longest: number): z.ZodString {
  return z
    .string()
    .min(1)
    .max(longest)
    .refine((value) => !UNPRINTABLE.test(value), because("control-character"));
}

export function words(longest: number): z.ZodType<{ en: string; ko?: string }> {
  return z.strictObject({ en: text(longest), ko: text(longest).optional() }).register(roles, { is: "words" });
}

export const sentence = words(LIMITS.lineLength);

export const summary = sentence.optional().describe("What it does, in short. Without it the effects are spelled out.");

export const named = {
  id: id.describe("Lower-case letters, digits and hyphens. In a pack, an id that the game has changes that entry."),
  name: words(LIMITS.nameLength).describe("Plain text, or one text for each language."),
  line: sentence.optional().describe("A sentence shown to the player."),
};
