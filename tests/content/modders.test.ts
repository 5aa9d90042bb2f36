import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fieldsPage } from "../../scripts/reference/fields.js";
import { createBot } from "../../src/bots/index.js";
import { apply, newRun, viewOf } from "../../src/core/index.js";
import { loadContent } from "../../src/node/data/index.js";
import { ROOT } from "../support/cli.js";
import { packOf } from "./support.js";

test("docs/fields.md is up to date, and explains every field", () => {
  const { text, unexplained } = fieldsPage();
  expect(unexplained, "give each a line in scripts/reference/meanings.json").toEqual([]);
  expect(readFileSync(join(ROOT, "docs", "fields.md"), "utf8").replaceAll("\r", ""), "run `npm run docs`").toBe(text);
});

test("an error shows the shape that is wanted", () => {
  const pack = packOf({
    "heroes.json":
      '[{ "id": "a", "name": "A", "troop": "archer", "stats": { "atk": 5 }, "skills": [], "kits": ["gladius"] }]',
    "traps.json": '[{ "id": "b", "name": "B", "glyph": "b", "effect": [{ "type": "hurt", "amount": 5 }, {}] }]',
  });
  for (const line of [
    /a\.stats\.atk: Expected an object.* Write: \{ "base": <0\.\.>, "perLevel": <0\.\.> \}/,
    /a\.stats\.cmd: .*missing\. Write: \{ "base"/,
    /a\.kits\[0\]: Expected a list.* Write: \["<id in items>", \.\.\.\]/,
    /b\.effect\[0\]\.amount: .* Write: \{ "percent": <0\.\.>, "of": "hit" \| "maxHp"/,
    /b\.effect\[1\]\.type: .* Write: "afflict" \| "heal"/,
  ])
    expect(() => loadContent({ pack })).toThrow(line);
});

const content = loadContent({ pack: join(ROOT, "examples", "salt-mine") });
const setup = { dungeon: "salt-mine", hero: "sapper" };

test("the example pack is played to a win, with its hero's skill, its event and its relic", () => {
  const wanted = ["cave-in", "hanging-cage", "canary", "overseer"];
  const isWhole = (seed: string) => {
    const { state } = newRun(content, { ...setup, seed });
    const bot = createBot("skilled", content);
    let told = "";
    while (!state.ending) told += JSON.stringify(apply(content, state, bot.decide(viewOf(content, state, "brief"))));
    return state.ending.outcome === "won" && wanted.every((id) => told.includes(`"${id}"`));
  };
  expect(["1", "2", "3", "4", "5", "6", "7", "8"].some(isWhole)).toBe(true);
});

test("its trap lies in its dungeon alone, and gives a status without damage", () => {
  const isLaid = (dungeon: string) =>
    Array.from({ length: 30 }, (_, seed) => String(seed)).some((seed) =>
      newRun(content, { seed, dungeon, stage: 3 }).state.floor?.traps.some(({ kind }) => kind === "salt-cloud"),
    );
  expect([isLaid("salt-mine"), isLaid("underground")]).toEqual([true, false]);

  const scenario = { map: ["#####", "#@..#", "#####"], traps: [{ x: 2, y: 1, kind: "salt-cloud" }] };
  const { state } = newRun(content, { ...setup, seed: "1", scenario });
  apply(content, state, { type: "move", direction: "e" });
  for (const hero of viewOf(content, state).party)
    expect(hero).toMatchObject({ hp: hero.maxHp, statuses: [{ id: "salt-blind", dose: 0 }] });
});
