import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { buildFloor } from "../../src/core/index.js";
import { loadContent, plannedMonsters, readScenario, writeMonsters } from "../../src/node/data/index.js";
import { BAT, packOf } from "../content/support.js";
import { colosseum, ROOT, tempDir } from "../support/cli.js";

const game = loadContent();
const [plan] = plannedMonsters(game);
const run = (line: string, cwd?: string, input?: string) => colosseum(line.split(" "), { cwd, input });
const json = async (line: string, cwd?: string) => JSON.parse((await run(`${line} --json`, cwd)).stdout);
const added = (cwd: string, id: string) => loadContent({ pack: join(cwd, "my-pack") }).monsters.get(id);

test("monster show and list give the stat lines", async () => {
  const slime = { id: "slime", level: 10, hp: 130, damage: 28, exp: 25, speed: 1, minLevel: 1 };
  expect(await json("monster show 슬라임 --level 10")).toMatchObject(slime);
  const listed = await json("monster list");
  expect(listed).toHaveLength(game.monsters.size);
  expect(listed).toContainEqual(expect.objectContaining({ id: "rock-golem", level: 35, hp: 2050, damage: 310 }));
  expect((await run("monster list --planned --lang ko")).stdout).toContain(plan.name.ko);
});

describe("monster add", () => {
  test("by flags writes a pack, in which it can be fought and spawns", async () => {
    const cwd = tempDir();
    const flags =
      "--name Moth --hp 50+9L --damage 7+2L --exp 30 --special Venom --spawn-chance 1000 --zones underground";
    const { code, stdout } = await run(`monster add ${flags} --min-level 21`, cwd);
    expect(code).toBe(0);
    expect(stdout).toMatch(
      /Moth[^]*Actions[^]*Fight it now:\n {2}node \S+colosseum\.js --practice --data my-pack --scenario \S+moth\.json\n/,
    );
    const content = loadContent({ pack: join(cwd, "my-pack") });
    expect(content.monsters.get("moth")).toMatchObject({ hp: { base: 50, perLevel: 9 }, skills: ["venom"] });
    expect(readScenario(content, join(cwd, "my-pack/fights/moth.json")).foes).toEqual([{ monster: "moth" }]);
    const foesAt = (stage: number) =>
      ["1", "2", "3", "4", "5"].flatMap((seed) =>
        buildFloor(content, seed, "underground", stage).packs.flatMap(({ foes }) => foes),
      );
    expect([10, 11, 13].map((stage) => foesAt(stage).some(({ kind }) => kind === "moth"))).toEqual([
      false,
      true,
      false,
    ]);
  });

  test("by questions takes answers, help and defaults", async () => {
    const cwd = tempDir();
    const answers = ["Bog Newt", "", "", "🦎", "Small", "", "71", "", "wait", "?", "venom", "", "", "", "", "9+1L", ""];
    const { code, stderr } = await run("monster add", cwd, answers.join("\r\n") + "\r\n");
    expect([code, stderr]).toEqual([0, expect.stringContaining("Id [bog-newt]")]);
    const newt = added(cwd, "bog-newt")!;
    expect(newt).toMatchObject({
      size: "small",
      behaviour: "wait",
      skills: ["venom"],
      damage: { base: 9, perLevel: 1 },
    });
    expect(newt.hp.base).toBeGreaterThan(100);
  });

  test("by a planned design's Korean name, and never twice without --force", async () => {
    const cwd = tempDir();
    const add = (...more: string[]) =>
      colosseum(["monster", "add", plan.name.ko!, "--min-level", "99", ...more], { cwd });
    writeMonsters(join(cwd, "my-pack"), [plan], "whole");
    expect(await add("--speed", "2")).toMatchObject({ code: 1, stderr: expect.stringContaining("--force") });
    expect(added(cwd, plan.id)?.speed).toBe(plan.speed);
    await add("--speed", "2", "--force");
    expect(added(cwd, plan.id)).toEqual({ ...plan, minLevel: 99, speed: 2 });
  });

  test("from a file, and balance --apply then mends its numbers", async () => {
    const cwd = packOf({ "bat.json": { ...BAT, minLevel: 71, hp: { base: 1, perLevel: 0 } } });
    expect(await json("monster add --from bat.json", cwd)).toMatchObject({ id: "test-bat", hp: 1 });
    const { levels, suggestion } = await json("monster balance test-bat --data my-pack --trials 20 --apply", cwd);
    expect(levels).toMatchObject([{ level: 71, hp: 1, verdicts: { actionsToKill: "low" } }]);
    expect(added(cwd, "test-bat")?.hp).toEqual(suggestion.lines.hp);
  });

  test.each([
    ["--name X --glyph 12 --hp lots --zones colloseum", 2, /--glyph: .*\n--zones: .*"colosseum".*\n--hp: /],
    ["--name Slime --min-level 99", 1, /already has/],
    ["nobody", 2, /--custom/],
    ["--custom", 1, /nothing was written/],
  ])("%s writes nothing", async (flags, code, message) => {
    const cwd = tempDir();
    expect(await run(`monster add ${flags}`, cwd)).toEqual({
      code,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
    expect(readdirSync(cwd)).toEqual([]);
  });

  test("leaves a broken pack, and the game's own data, as they are", async () => {
    const pack = packOf({ "enemies.json": "[{" });
    expect((await colosseum(["monster", "add", plan.id, "--data", pack])).code).toBe(1);
    expect(readFileSync(join(pack, "enemies.json"), "utf8")).toBe("[{");
    const inside = join(ROOT, "data", "mine");
    expect((await colosseum(["monster", "add", plan.id, "--data", inside])).code).toBe(2);
    expect(existsSync(inside)).toBe(false);
  });
});

test("data check passes the game, tells what a pack adds, and lists a bad one's mistakes", async () => {
  expect(await json("data check")).toMatchObject({ ok: true, id: game.id });
  expect((await run("data check .", packOf({ "enemies.json": [BAT] }))).stdout).toMatch(/adds +monsters +test-bat/);
  const bad = await run("data check . --json --lang ko", packOf({ "enemies.json": '[\n{"id": "slime", "sped": 2}]' }));
  expect(bad).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^enemies\.json:2:17: slime\.sped: .*필드.*"speed"/),
  });
  expect(JSON.parse(bad.stdout)).toMatchObject({ ok: false, problems: [{ line: 2, nearest: "speed" }] });
});
