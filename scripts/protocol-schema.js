// Writes schemas/protocol.schema.json from the type of a reply, comments included: npm run protocol-schema
import { writeFileSync } from "node:fs";
import { format, resolveConfig } from "prettier";
import ts from "typescript";

const SOURCE = "src/session/protocol/reply.ts";
const TARGET = "schemas/protocol.schema.json";

const program = ts.createProgram([SOURCE], { strict: true, module: ts.ModuleKind.NodeNext, types: [] });
const checker = program.getTypeChecker();
const definitions = {};

function described(symbol, schema) {
  const description = ts.displayPartsToString(symbol?.getDocumentationComment(checker)).replace(/\s+/g, " ");
  return description ? { description, ...schema } : schema;
}

/** The game's named types are defined once, and referred to. */
function schemaOf(type) {
  const symbol = type.aliasSymbol ?? (type.isClassOrInterface() ? type.symbol : undefined);
  if (!symbol || type.aliasTypeArguments) return spelledOut(type);
  definitions[symbol.name] ??= described(symbol, spelledOut(type));
  return { $ref: `#/$defs/${symbol.name}` };
}

function spelledOut(type) {
  if (type.flags & ts.TypeFlags.Boolean) return { type: "boolean" };
  if (type.flags & ts.TypeFlags.String) return { type: "string" };
  if (type.flags & ts.TypeFlags.Number) return { type: "number" };
  if (type.flags & ts.TypeFlags.Null) return { type: "null" };
  if (type.isLiteral()) return { const: type.value };
  if (type.isUnion()) return unionOf(type);
  if (checker.isArrayType(type)) return { type: "array", items: schemaOf(checker.getTypeArguments(type)[0]) };
  if (type.getStringIndexType()) return { type: "object", additionalProperties: schemaOf(type.getStringIndexType()) };
  if (type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)) return objectOf(type);
  throw new Error(`No schema for ${checker.typeToString(type)}`);
}

function unionOf(type) {
  if (type.types.some(({ flags }) => flags & ts.TypeFlags.Nullable)) {
    const present = schemaOf(type.getNonNullableType());
    return type.types.some(({ flags }) => flags & ts.TypeFlags.Null) ? { anyOf: [present, { type: "null" }] } : present;
  }
  const values = type.types.map((member) => (member.isLiteral() ? member.value : undefined));
  return values.includes(undefined) ? { anyOf: type.types.map(schemaOf) } : { enum: values.sort() };
}

/** Other properties stay allowed, since later versions may add names. */
function objectOf(type) {
  const fields = type.getProperties();
  return {
    type: "object",
    properties: Object.fromEntries(
      fields.map((field) => [field.name, described(field, schemaOf(checker.getTypeOfSymbol(field)))]),
    ),
    required: fields.filter(({ flags }) => !(flags & ts.SymbolFlags.Optional)).map(({ name }) => name),
  };
}

const exported = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(SOURCE)));
const reply = exported.find(({ name }) => name === "Reply");
const schema = {
  $schema: "https://json-schema.org/draft/2020-12/schema",
  title: "A reply of colosseum script",
  ...described(reply, objectOf(checker.getDeclaredTypeOfSymbol(reply))),
  $defs: definitions,
};
writeFileSync(TARGET, await format(JSON.stringify(schema), { ...(await resolveConfig(TARGET)), parser: "json" }));
