import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import * as z from "zod";
import { FILES } from "../../src/content/index.js";
import { editorSchemas } from "../../src/content/schema/editor.js";
import { ROOT } from "../support/cli.js";
import { BAT } from "./support.js";

const schemas = editorSchemas();
const accepts = (file: string, value: unknown) =>
  z.fromJSONSchema(schemas[file.replace(".json", ".schema.json")]).safeParse(value).success;

test.each(Object.keys(schemas))("schemas/%s is current (`npm run schemas` rewrites it)", async (name) => {
  await expect(`${JSON.stringify(schemas[name], null, 2)}\n`).toMatchFileSnapshot(join(ROOT, "schemas", name));
});

test.each(Object.values(FILES))("an editor finds nothing wrong in data/%s", (file) => {
  expect(accepts(file, JSON.parse(readFileSync(join(ROOT, "data", file), "utf8")))).toBe(true);
});

test("an editor takes a pack's forms, and marks its slips", () => {
  expect(
    accepts("enemies.json", { $schema: "x", monsters: [BAT, { id: "slime", hp: { base: 5 }, skills: null }] }),
  ).toBe(true);
  expect(accepts("enemies.json", [{ ...BAT, behavior: "chase" }])).toBe(false);
  expect(accepts("enemies.json", [{ ...BAT, size: "tiny" }])).toBe(false);
  expect(accepts("scenario.json", { seed: 1, party: [{ hero: "warrior" }] })).toBe(true);
  expect(accepts("scenario.json", { traps: [{ x: 1, y: 1 }] })).toBe(false);
});
