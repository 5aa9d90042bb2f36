import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadContent, surveyPack, writeMonsters } from "../../src/node/data/index.js";
import { readSnapshot, writeSnapshot } from "../../src/node/snapshot.js";
import { ROOT, tempDir } from "../support/cli.js";
import { BAT, errorOf, mistakesOf, packOf } from "./support.js";

const game = loadContent();
const load = (files: Record<string, unknown>) => () => loadContent({ pack: packOf(files) });

describe("a pack", () => {
  test.each([
    ["a list", { "enemies.json": [BAT] }],
    ["one entry", { "Enemies.JSON": BAT }],
    ["a list under the table's name", { "monsters.jsonc": { $schema: "x", monsters: [BAT] } }],
  ])("adds an entry from %s", (_, files) => {
    const { monsters } = load(files)();
    expect(monsters.get("test-bat")).toEqual({ ...BAT, name: { en: "Test Bat" } });
    expect([...monsters.keys()]).toEqual([...game.monsters.keys(), "test-bat"]);
  });

  test("changes only the fields it gives, and removes one with null", () => {
    const pack = packOf({
      "enemies.json": [{ id: "Rock-Golem", hp: { base: 1 }, skills: null }],
      "rules.json": { belly: { max: 150 } },
      "fight.json": {},
    });
    const content = loadContent({ pack });
    const golem = { ...game.monsters.get("rock-golem"), hp: { base: 1, perLevel: 50 }, skills: undefined };
    expect(content.monsters.get("rock-golem")).toEqual(golem);
    expect(content.rules).toEqual({ ...game.rules, belly: { ...game.rules.belly, max: 150 } });
    expect(surveyPack(pack, content)).toEqual({
      changes: [
        { part: "rules", id: "belly", added: false },
        { part: "monsters", id: "rock-golem", added: false },
      ],
      unread: [join(pack, "fight.json")],
    });
  });

  test("may refer across its files", () => {
    const skill = { id: "test-bite", name: "Bite", kind: "Physical", aim: "foe" };
    const content = load({ "enemies.json": [{ ...BAT, skills: ["Test-Bite"] }], "skills.json": [skill] })();
    expect(content.monsters.get("test-bat")?.skills).toEqual(["test-bite"]);
    expect(content.skills.get("test-bite")?.kind).toBe("physical");
  });

  test("changes the data's id by its numbers, but not by its words", () => {
    expect(load({ "enemies.json": [{ id: "slime", name: "Goo", line: "Wet.", emoji: "🦠" }] })().id).toBe(game.id);
    expect(load({ "enemies.json": [{ id: "slime", hp: { base: 31 } }] })().id).not.toBe(game.id);
  });
});

describe("a pack's mistakes", () => {
  test("come all at once, from all its files, and blame the pack's lines", () => {
    const { problems } = errorOf(
      load({
        "enemies.json": '[\n{"id": "slime",\n "hp": {"base": -1},\n "behavior": "wait",\n "troop": "strategist"}]',
        "items.json": '[{"id": "apple",\n "slot": "weapon"}]',
      }),
    );
    expect(
      problems.map(({ file, line, field, code, nearest }) => [file.split(/[\\/]/).at(-1), line, field, code, nearest]),
    ).toEqual([
      ["enemies.json", 2, "slime.skills", "idle-strategist", null],
      ["enemies.json", 3, "slime.hp.base", "too-small", null],
      ["enemies.json", 4, "slime.behavior", "unknown-field", "behaviour"],
      ["items.json", 1, "apple", "slot-or-use", null],
    ]);
    expect(problems.filter(({ file }) => file.startsWith(ROOT))).toEqual([]);
  });

  test.each<[object, string]>([
    [{ id: "constructor" }, "constructor.id reserved-id"],
    [{ id: "../bat" }, "../bat.id bad-id"],
    [{ name: "Bat\u001b[31m" }, "test-bat.name.en control-character"],
    [{ name: "Bat\u202e" }, "test-bat.name.en control-character"],
    [{ glyph: "@" }, "test-bat.glyph bad-glyph"],
    [{ emoji: "🦇🦇" }, "test-bat.emoji bad-emoji"],
    [{ speed: 0 }, "test-bat.speed too-small"],
    [{ hp: null }, "test-bat.hp missing"],
    [{ risks: { safe: 0 } }, "test-bat.risks no-weight"],
    [{ spawn: { chance: 1, zones: ["moon"] } }, "test-bat.spawn.zones[0] no-such-dungeons"],
    [{ phase: { below: 50, line: "Grr", deeds: [{ type: "hael" }] } }, "test-bat.phase.deeds[0].type not-one-of"],
  ])("a monster with %j: %s", (change, mistake) => {
    expect(mistakesOf(load({ "enemies.json": [{ ...BAT, ...change }] }))).toEqual([mistake]);
  });

  test.each<[Record<string, unknown>, string]>([
    [{ "enemies.json": [BAT, { ...BAT, id: "TEST-BAT" }] }, "test-bat.id duplicate-id"],
    [{ "enemies.json": [7] }, "[0] expected-object"],
    [{ "enemies.json": { items: [] } }, "expected-entries"],
    [{ "enemy.json": [BAT] }, "stray-file"],
    [{ "enemies.json.txt": [BAT] }, "stray-file"],
    [{ "enemies.json": [], "monsters.json": [] }, "twin-file"],
    [{ "dungeons.json": [{ id: "mt-steel", next: "mt-steel" }] }, "mt-steel.next endless-run"],
    [{ "dungeons.json": [{ id: "mt-steel", packs: [3, 1] }] }, "mt-steel.packs range-order"],
    [
      { "rules.json": { wild: [{ from: 5, draws: [{ monsters: ["slime"], chance: 100 }] }] } },
      "wild[0].from must-be-one",
    ],
    [{ "rules.json": { start: { dungeon: "colosseum" } } }, "start.dungeon later-round"],
    [
      { "dungeons.json": [{ id: "mt-steel", dig: { dug: 5, roomWidth: [20, 20], roomHeight: [12, 12] } }] },
      "mt-steel.dig no-room",
    ],
    // The skill may be in the file that could not be read, so only that file is blamed.
    [{ "skills.json": "[{", "enemies.json": [{ ...BAT, skills: ["test-bite"] }] }, "syntax-brace"],
  ])("the files of case %#", (files, mistake) => {
    expect(mistakesOf(load(files))).toEqual([mistake]);
  });

  test("a tier with nothing to drop", () => {
    const items = [...game.items.values()].filter(({ tier }) => tier === 3).map(({ id }) => ({ id, tier: 2 }));
    expect(mistakesOf(load({ "items.json": items }))).toContain("kings-arena.tiers[0].tier no-loot");
  });

  test("a folder that is not there, or is a file", () => {
    expect(mistakesOf(() => loadContent({ pack: join(tempDir(), "none") }))).toEqual(["not-found"]);
    expect(mistakesOf(() => loadContent({ pack: join(ROOT, "package.json") }))).toEqual(["not-a-folder"]);
  });
});

describe("writing to a pack", () => {
  const bat = { ...BAT, name: { en: "Test Bat" } } as never;
  const entry = '{"id": "slime", "speed": 2}';

  test.each([
    `[${entry}] // mine`,
    `[\r\n  ${entry}, // mine, all mine\r\n]`,
    `[\n  ${entry} // mine, all mine\n]`,
    `// mine\n${entry}`,
    `{"monsters": [${entry} /* mine */]}`,
  ])("keeps what its author wrote in %j", (text) => {
    const pack = packOf({ "monsters.json": Buffer.from(`\uFEFF${text}`, "utf16le") });
    const file = writeMonsters(pack, [bat], "whole");
    writeMonsters(pack, [{ id: "slime", minLevel: 2 }], "fields");
    expect(readFileSync(file, "utf8")).toContain("mine");
    const { monsters } = loadContent({ pack });
    expect([monsters.get("slime"), monsters.get("test-bat")]).toMatchObject([{ speed: 2, minLevel: 2 }, bat]);
  });
});

test("the build's snapshot stands in for data/ only until a byte of that changes", () => {
  const root = tempDir();
  cpSync(join(ROOT, "data"), join(root, "data"), { recursive: true });
  mkdirSync(join(root, "dist"));
  writeSnapshot(readSnapshot()!, root);
  expect(readSnapshot(root)!.id).toBe(game.id);

  const file = join(root, "data", "items.json");
  writeFileSync(file, readFileSync(file, "utf8").replace('"price"', '"prise"'));
  expect(readSnapshot(root)).toBeNull();
  rmSync(file);
  expect(readSnapshot(root)).toBeNull();
});
