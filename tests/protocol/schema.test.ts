import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import * as z from "zod";
import { REFUSALS } from "../../src/core/index.js";
import { replyTo } from "../../src/session/index.js";
import { createTranslator } from "../../src/text/index.js";
import { colosseum, jsonLines, ROOT } from "../support/cli.js";
import { auto, playerOn } from "../support/play.js";

const published = readFileSync(join(ROOT, "schemas", "protocol.schema.json"), "utf8");

/** Closed to other names here, so that one which the schema lacks is noticed. `npm run protocol-schema` adds it. */
const schema = z.fromJSONSchema(
  JSON.parse(published, (_, value) => (value?.properties ? { ...value, additionalProperties: false } : value)),
);
const faultsOf = (reply: unknown) => schema.safeParse(JSON.parse(JSON.stringify(reply))).error?.issues ?? [];

test("the published schema fits the binary's replies, refusals included, and not just anything", async () => {
  const { stdout } = await colosseum(["script", "--json", "--seed", "1", "--commands", "explore; atack; retreat"]);
  const replies = jsonLines(stdout);
  expect(replies.map(faultsOf)).toEqual([[], [], [], []]);
  expect(faultsOf({ ...replies[0], view: { ...replies[0].view, mode: "dance" } })).not.toEqual([]);
  expect(JSON.parse(published).$defs.ErrorCode.enum).toEqual(expect.arrayContaining([...REFUSALS]));
});

test("it fits every mode, and every kind of event that play brings up", async () => {
  const seen = new Set<string>();
  for (const stage of [1, 11, 23, 36]) {
    const run = await (await playerOn()).practice({ seed: "schema", stage });
    run.subscribe((moment) => {
      const kinds = [`${run.view.mode} ${run.view.choice}`, ...moment.events.map(({ type }) => type)];
      if (kinds.some((kind) => !seen.has(kind))) expect(faultsOf(replyTo(createTranslator(), moment, run))).toEqual([]);
      for (const kind of kinds) seen.add(kind);
    });
    auto(run, ({ ending, view }) => ending !== null || view.stage > stage + 3);
  }
  expect([...seen]).toEqual(
    expect.arrayContaining(["explore null", "battle null", "choice gates", "over null", "hit"]),
  );
});
