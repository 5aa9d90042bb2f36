import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, test } from "vitest";
import { folderStore } from "../../src/node/index.js";
import { colosseum, jsonLines, startColosseum, tempDir } from "../support/cli.js";
import { auto, playerOn } from "../support/play.js";

test("script answers each line before the next is sent, under the protocol's names, and writes nothing", async () => {
  const home = tempDir();
  const scenario = join(tempDir(), "corridor.json");
  writeFileSync(scenario, '{"map": ["#####", "#@..#", "#####"], "bag": ["apple"], "gold": 7}');
  const game = startColosseum(["script", "--json", "--scenario", scenario], { env: { COLOSSEUM_HOME: home } });
  const lines = createInterface(game.stdout)[Symbol.asyncIterator]();
  const reply = async () => JSON.parse((await lines.next()).value);

  expect(await reply()).toMatchObject({ protocol: 1, ok: true, view: { seed: "1", position: { x: 1, y: 1 } } });
  game.stdin.write("move e\n");
  expect(await reply()).toMatchObject({
    ok: true,
    view: {
      ...{ mode: "explore", outcome: null, stage: 1, turn: 1, belly: 99, gold: 7, bag: [{ id: "apple" }] },
      party: [{ id: "h0", slot: 0, level: 1, block: 0, cooldowns: {}, statuses: [] }],
      ...{ map: ["#####", "#.@.#", "#####"], gates: [], traps: [], choices: [], battle: null },
    },
    legal: expect.arrayContaining(["move w", "wait"]),
    hash: expect.stringMatching(/^[0-9a-f]{16}$/),
  });
  const closed = once(game, "close");
  game.stdin.end("dance\n");
  expect(await reply()).toMatchObject({ ok: false, error: { code: "unknown-command" } });
  expect(await closed).toEqual([0, null]);
  expect(readdirSync(home)).toEqual([]);
});

test("--save and --continue carry a run on, and only --force replaces it", async () => {
  const env = { COLOSSEUM_HOME: tempDir() };
  const script = (...args: string[]) => colosseum(["script", "--json", ...args], { env });
  expect(await script("--continue")).toMatchObject({ code: 1, stderr: expect.stringContaining("no saved run") });
  const before = jsonLines((await script("--save", "--seed", "42", "--commands", "auto; auto")).stdout);
  expect(await script("--save")).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining("--force") });
  const after = jsonLines((await script("--continue", "--commands", "auto")).stdout);
  expect(after[0].hash).toBe(before[2].hash);
  expect(after[1].hash).toBe(auto(await (await playerOn()).practice({ seed: "42" }), 3).hash);

  expect((await script("--save", "--force")).code).toBe(0);
  const scores = JSON.parse((await colosseum(["scores", "--json"], { env })).stdout);
  expect(scores).toMatchObject([{ seed: "42", outcome: "abandoned", stage: 1 }]);
  expect((await colosseum(["scores"], { env })).stdout).toMatch(/^1 +\d+ +Warrior +1 +[\d-]+ +42 +Abandoned$/m);
});

test("a damaged save is explained on stderr, and the run goes on", async () => {
  const dir = tempDir();
  const run = auto(await (await playerOn(folderStore(dir))).start({ seed: "cut" }), 2);
  await run.close();
  writeFileSync(join(dir, "run.json"), readFileSync(join(dir, "run.json")).subarray(0, 500));
  const { code, stdout, stderr } = await colosseum(["script", "--continue", "--json", "--save-dir", dir]);
  expect([code, jsonLines(stdout)[0].hash]).toEqual([0, run.hash]);
  expect(stderr).toMatch(/^The last good copy was opened, because .*run\.json is damaged: it is cut off.*\n$/);
});

test("a reader that leaves ends it quietly", async () => {
  const game = startColosseum(["script", "--json"]);
  let errors = "";
  game.stderr.on("data", (text) => (errors += text));
  await once(game.stdout, "data");
  game.stdout.destroy();
  game.stdin.write("wait\n".repeat(50));
  expect([...(await once(game, "close")), errors]).toEqual([0, null, ""]);
});
