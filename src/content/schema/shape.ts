// A schema written out as the JSON that it wants, for errors and for the modders' reference.

import * as z from "zod";
import { isObject } from "../../lib/index.js";
import { roles } from "./parts.js";

type Schema = z.core.$ZodType;

/** Past this, a bound is only there to keep the arithmetic safe. */
const LARGE = 10_000;

export function unwrapped(schema: Schema): Schema {
  return schema instanceof z.ZodOptional ? unwrapped(schema.unwrap()) : schema;
}

/** Its `meta` id, for the few that are described once and used in many places. */
export function sharedName(schema: Schema): string | undefined {
  return z.globalRegistry.get(schema)?.id;
}

export function tagsOf(union: z.ZodDiscriminatedUnion, variant: Schema): string[] {
  const tag: unknown = (variant as z.ZodObject).shape[union.def.discriminator];
  return tag instanceof z.ZodEnum ? tag.options.map(String) : [...(tag as z.ZodLiteral).values].map(String);
}

const choice = (words: readonly unknown[]): string => words.map((word) => JSON.stringify(word)).join(" | ");

/** An object shows the fields that it needs, or if it needs none, those that it takes. `inner` may stand in for any part. */
export function shapeOf(wrapped: Schema, inner: (schema: Schema) => string | undefined = () => undefined): string {
  const schema = unwrapped(wrapped);
  const own = inner(schema);
  if (own !== undefined) return own;
  const of = (part: Schema): string => shapeOf(part, inner);
  const role = roles.get(schema);
  if (role?.is === "ref") return `"<id in ${role.table}>"`;
  if (role?.is === "id") return '"<id>"';
  if (role || schema instanceof z.ZodString) return '"<text>"';
  if (schema instanceof z.ZodNumber) {
    const [least, most] = [schema.minValue ?? -Infinity, schema.maxValue ?? Infinity];
    return least <= -LARGE ? "<number>" : `<${least}..${most >= LARGE ? "" : most}>`;
  }
  if (schema instanceof z.ZodBoolean) return "true | false";
  if (schema instanceof z.ZodEnum) return choice(schema.options);
  if (schema instanceof z.ZodLiteral) return choice([...schema.values]);
  if (schema instanceof z.ZodArray) return `[${of(schema.element)}, ...]`;
  if (schema instanceof z.ZodTuple) return `[${schema.def.items.map(of).join(", ")}]`;
  if (schema instanceof z.ZodRecord) return `{ ${of(schema.keyType)}: ${of(schema.valueType)} }`;
  if (schema instanceof z.ZodDiscriminatedUnion)
    return `{ "${schema.def.discriminator}": ${choice(schema.options.flatMap((each) => tagsOf(schema, each)))}, ... }`;
  if (schema instanceof z.ZodUnion) return `${of(schema.options[0] as Schema)} | [...]`;
  if (!(schema instanceof z.ZodObject)) throw new Error(`No shape for a ${schema._zod.def.type}`);
  const fields = Object.entries<Schema>(schema.shape);
  const needed = fields.filter(([, field]) => !(field instanceof z.ZodOptional));
  if (needed.length === 0) return `{ ${fields.map(([name]) => `"${name}"?`).join(", ")} }`;
  return `{ ${needed.map(([name, field]) => `"${name}": ${of(field)}`).join(", ")}${needed.length < fields.length ? ", ..." : ""} }`;
}

/** The schema of one place in a value. The value says which variant is meant. */
export function schemaAt(wrapped: Schema, value: unknown, path: readonly PropertyKey[]): Schema | undefined {
  const schema = unwrapped(wrapped);
  const [step, ...rest] = path;
  if (step === undefined) return schema;
  const part = isObject(value) || Array.isArray(value) ? (value as Record<PropertyKey, unknown>)[step] : undefined;
  if (schema instanceof z.ZodDiscriminatedUnion) {
    const tag = isObject(value) ? String(value[schema.def.discriminator]) : "";
    const variant = schema.options.find((each) => tagsOf(schema, each).includes(tag));
    return variant ? schemaAt(variant, value, path) : z.enum(schema.options.flatMap((each) => tagsOf(schema, each)));
  }
  if (schema instanceof z.ZodUnion)
    return schemaAt(schema.options[Number(Array.isArray(value))] as Schema, value, path);
  const field: Schema | undefined =
    schema instanceof z.ZodObject
      ? schema.shape[String(step)]
      : schema instanceof z.ZodArray
        ? schema.element
        : schema instanceof z.ZodRecord
          ? schema.valueType
          : schema instanceof z.ZodTuple
            ? schema.def.items[Number(step)]
            : undefined;
  return field && schemaAt(field, part, rest);
}
