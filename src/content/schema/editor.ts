import * as z from "zod";
import { FILES, type TableName, TABLES } from "../tables.js";
import { ENTRY_SCHEMAS, roles, rulesSchema, scenarioSchema } from "./index.js";

type JsonSchema = z.core.JSONSchema.BaseSchema;

const SCHEMA_FIELD = { $schema: { type: "string" } } as const;

function convert(schema: z.ZodType): JsonSchema {
  return z.toJSONSchema(schema, {
    target: "draft-7",
    io: "input",
    override({ zodSchema, jsonSchema }) {
      const role = roles.get(zodSchema)?.is;
      if (role === "words") Object.assign(jsonSchema, { type: ["string", "object"] });
      if (role === "seed") Object.assign(jsonSchema, { type: ["string", "number"] });
    },
  });
}

/** A pack may give only the fields it changes, and null to remove one. Lists are replaced whole, so they stay strict. */
function asPatch({ required = [], ...schema }: JsonSchema): JsonSchema {
  const { oneOf, properties } = schema;
  if (oneOf) return { description: schema.description, anyOf: oneOf.map(asPatch) };
  if (!properties) return schema;
  const fields = Object.entries(properties).map(([name, field]) => {
    const patch = asPatch(field as JsonSchema);
    return [name, required.includes(name) ? patch : { anyOf: [patch, { type: "null" }] }];
  });
  return { ...schema, properties: Object.fromEntries(fields), ...(required.includes("id") && { required: ["id"] }) };
}

function withSchemaField(schema: JsonSchema): JsonSchema {
  return { ...schema, properties: { ...SCHEMA_FIELD, ...schema.properties } };
}

function tableSchema(table: TableName): JsonSchema {
  const { $schema, definitions, ...whole } = convert(ENTRY_SCHEMAS[table]);
  const entry = { $ref: "#/definitions/entry" };
  const list: JsonSchema = { type: "array", items: entry };
  const wrapped: JsonSchema = {
    type: "object",
    properties: { [table]: list },
    required: [table],
    additionalProperties: false,
  };
  return {
    $schema,
    anyOf: [list, withSchemaField(wrapped), entry],
    definitions: { entry: asPatch(whole), ...(definitions as object) },
  };
}

/** The files of schemas/, by name. */
export function editorSchemas(): Record<string, JsonSchema> {
  const schemas: [string, JsonSchema][] = [
    ["scenario.json", withSchemaField(convert(scenarioSchema))],
    [FILES.rules, withSchemaField(asPatch(convert(rulesSchema)))],
    ...TABLES.map((table): [string, JsonSchema] => [FILES[table], tableSchema(table)]),
  ];
  return Object.fromEntries(
    schemas.map(([file, schema]) => [
      file.replace(".json", ".schema.json"),
      { title: `Colosseum's Choice: ${file}`, allowComments: true, allowTrailingCommas: true, ...schema },
    ]),
  );
}
