import * as z from "zod";
import { FILES, TABLES } from "../../src/content/index.js";
import { amount, when } from "../../src/content/schema/effects.js";
import { ENTRY_SCHEMAS, roles } from "../../src/content/schema/index.js";
import { shapeOf, sharedName, tagsOf, unwrapped } from "../../src/content/schema/shape.js";
import { type Cell, code, section, table } from "./markdown.js";
import meanings from "./meanings.json" with { type: "json" };

type Schema = z.core.$ZodType;

const MEANINGS: Record<string, Record<string, string> | undefined> = meanings;
const COMMON = ["id", "name", "line"];
const HEADS = ["Field", "Needed", "Shape", "Meaning"];

/** Every field of every kind of entry, and the names of those that nobody has explained. */
class FieldLister {
  readonly unexplained: string[] = [];
  /** Parts that have a section of their own. */
  readonly shared = new Map<string, Schema>([
    ["when", unwrapped(when)],
    ["amount", amount],
  ]);

  section(kind: string, heading: string, schema: Schema): string {
    const rows = schema instanceof z.ZodDiscriminatedUnion ? this.variants(kind, schema) : this.rows(kind, schema, "");
    return section(`## ${heading}`, this.meaning(kind, ""), table(HEADS, rows));
  }

  private variants(kind: string, union: z.ZodDiscriminatedUnion): Cell[][] {
    const tag = union.def.discriminator;
    const isEverywhere = (name: string): boolean => union.options.every((each) => name in (each as z.ZodObject).shape);
    const [first] = union.options as z.ZodObject[];
    return [
      ...this.rows(kind, first as Schema, "", (name) => name !== tag && isEverywhere(name)),
      ...union.options.flatMap((variant) => [
        ...tagsOf(union, variant).map((word) => [
          `**${code(`"${tag}": "${word}"`)}**`,
          "",
          "",
          this.meaning(kind, `=${word}`),
        ]),
        ...this.rows(kind, variant, "", (name) => !isEverywhere(name), tagsOf(union, variant)[0]),
      ]),
    ];
  }

  private rows(
    kind: string,
    schema: Schema,
    prefix: string,
    isWanted: (name: string) => boolean = () => true,
    variant = "",
  ): Cell[][] {
    return Object.entries<Schema>((schema as z.ZodObject).shape).flatMap(([name, field]) => {
      const path = prefix + name;
      if (!isWanted(name) || (COMMON.includes(path) && !MEANINGS[kind]?.[path] && kind !== "sprites")) return [];
      const meaning = MEANINGS[kind]?.[`${variant} ${path}`] ?? this.meaning(kind, path, field);
      const nested = this.nestedIn(kind, path, field);
      const shape = shapeOf(field, (part) => (part === nested?.schema ? "{...}" : this.link(part)));
      const row = [
        `${variant && "&emsp;"}${code(path)}`,
        field instanceof z.ZodOptional ? "" : "yes",
        code(shape),
        meaning,
      ];
      return [row, ...(nested ? this.rows(kind, nested.schema, nested.prefix, undefined, variant) : [])];
    });
  }

  /** An object gets rows of its own if it has optional fields of different kinds, or if they are explained. */
  private nestedIn(kind: string, path: string, field: Schema): { schema: Schema; prefix: string } | undefined {
    const outer = unwrapped(field);
    const [schema, prefix] =
      outer instanceof z.ZodArray
        ? [outer.element, `${path}[].`]
        : outer instanceof z.ZodRecord
          ? [outer.valueType, `${path}.ID.`]
          : [outer, `${path}.`];
    if (!(schema instanceof z.ZodObject) || roles.has(schema) || this.link(schema)) return undefined;
    const fields = Object.values<Schema>(schema.shape);
    const isPlain =
      fields.every((each) => !(each instanceof z.ZodOptional)) || fields.every((each) => each === fields[0]);
    const isExplained = Object.keys(MEANINGS[kind] ?? {}).some((key) => key.startsWith(prefix));
    return isExplained || !isPlain ? { schema, prefix } : undefined;
  }

  private link(schema: Schema): string | undefined {
    const name = sharedName(schema) ?? [...this.shared].find(([, each]) => each === schema)?.[0];
    if (name !== undefined && !this.shared.has(name)) this.shared.set(name, schema);
    return name && `<${name}>`;
  }

  private meaning(kind: string, path: string, field?: Schema): string {
    const described = field && (z.globalRegistry.get(field) ?? z.globalRegistry.get(unwrapped(field)))?.description;
    const meaning = MEANINGS[kind]?.[path] ?? described ?? MEANINGS.any?.[path.replace(/.*\./, "")];
    if (meaning === undefined) this.unexplained.push(`${kind}: ${path}`);
    return meaning ?? "";
  }
}

/** The text of docs/fields.md, and the fields that need a line in meanings.json or a `describe` in their schema. */
export function fieldsPage(): { text: string; unexplained: string[] } {
  const lister = new FieldLister();
  const parts = TABLES.map((name) => lister.section(name, FILES[name], ENTRY_SCHEMAS[name]));
  // The map grows as its own sections name further parts.
  for (const [name, schema] of lister.shared) parts.push(lister.section(name, name, schema));
  const links = [...TABLES.map((name) => FILES[name]), ...lister.shared.keys()].map(
    (title) => `[${title}](#${title.replace(".", "")})`,
  );
  const text = section(
    "# Fields of a pack",
    "Every field of every kind of entry. [Modding](modding.md) says how a pack is laid over the game. `npm run docs` writes\nthis page from the schemas that check packs.",
    links.join(" · "),
    'Every entry needs an `id` of lower-case letters, digits and hyphens, and but for a sprite a `name`; it may have a `line` of\nflavour. Text for the player is a string, or `{ "en": ..., "ko": ... }`. `<1..9>` is a number within those bounds, `"a"?` an\noptional field, and `<effect>` a part with a section below.',
    `${parts.join("\n\n")}\n`,
  );
  return { text, unexplained: lister.unexplained };
}
