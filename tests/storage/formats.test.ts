import {
  appendFileSync,
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { brotliDecompressSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { createBot } from "../../src/bots/index.js";
import { apply, newRun, viewOf } from "../../src/core/index.js";
import { hashJson } from "../../src/lib/index.js";
import { loadContent } from "../../src/node/data/index.js";
import { folderStore, readReplay } from "../../src/node/index.js";
import { checkedLine } from "../../src/session/formats/format.js";
import { stateSchema } from "../../src/session/formats/state-schema.js";
import {
  decode,
  encode,
  PROFILE_FORMAT,
  REPLAY_VERSION,
  RUN_FORMAT,
  SCORES_FORMAT,
  SETTINGS_FORMAT,
  unpackReplay,
  versionOf,
} from "../../src/session/index.js";
import type { Run } from "../rules/support/scenario.js";
import { ROOT, tempDir } from "../support/cli.js";
import { auto, content, inBattle, memoryDisk, playerOn, rewriteSave, verdictOf, visit } from "../support/play.js";
const FIXTURES = join(ROOT, "tests", "storage", "fixtures");

const playOn =
  ({ view: { stage } }: Run) =>
  ({ ending, view }: Run) =>
    ending !== null || view.stage > stage;

function copyOf(name: string) {
  const dir = tempDir();
  cpSync(join(FIXTURES, name), dir, { recursive: true });
  return dir;
}

test.each(readdirSync(FIXTURES))("the files that %s wrote still open", async (name) => {
  const dir = copyOf(name);
  const { settings, profile, scores, stage, turn, gold, moments } = JSON.parse(
    readFileSync(join(dir, "expected.json"), "utf8"),
  );
  const player = await playerOn(folderStore(dir));
  expect([player.settings, player.profile, await player.scores(), player.takeNotices()]).toMatchObject([
    // 1.0.0 let others watch unasked, so its "yes" was never the player's answer.
    name === "1.0.0" ? { ...settings, watchable: null } : settings,
    profile,
    scores,
    [],
  ]);
  const run = await player.resume();
  expect(run.view).toMatchObject({ mode: "battle", stage, turn, gold });
  auto(run, playOn(run));
  await player.close();
  expect(readdirSync(dir).filter((file) => file.includes("damaged"))).toEqual([]);
  expect((await readReplay(join(dir, "run.replay"))).steps.filter(({ command }) => command)).toHaveLength(moments - 1);
});

test.each([
  [/^run\.json$/, versionOf(RUN_FORMAT)],
  [/^profile\.json$/, versionOf(PROFILE_FORMAT)],
  [/^scores\.(json|log)$/, versionOf(SCORES_FORMAT)],
  [/^settings\.json$/, SETTINGS_FORMAT.version],
  [/^run\.replay$/, REPLAY_VERSION],
  [/^run\.log$/, REPLAY_VERSION],
])("every version of %s has a fixture", (file, latest) => {
  const found = readdirSync(FIXTURES).map((name) => {
    const bytes = readFileSync(
      join(
        FIXTURES,
        name,
        readdirSync(join(FIXTURES, name)).find((each) => file.test(each))!,
      ),
    );
    return Number(
      /"version": ?(\d+)/.exec(
        String(bytes[0] === 0 ? brotliDecompressSync(bytes.subarray(bytes.indexOf("\n") + 1)) : bytes),
      )![1],
    );
  });
  expect(new Set(found)).toEqual(new Set(Array.from({ length: latest }, (_, n) => n + 1)));
});

test("what a killed 1.0.0 logged is played while its hashes match; the rest is set aside, and the player is told", async () => {
  const dir = copyOf("1.0.0");
  const save = JSON.parse(readFileSync(join(dir, "run.json"), "utf8")).data;
  save.state.battle = null;
  writeFileSync(join(dir, "run.json"), encode({ ...RUN_FORMAT, migrations: [] }, save));
  const entry = (n: number, on: boolean, hash: string) =>
    checkedLine({ n: save.steps + n, command: { type: "autoeat", on }, events: [], stage: 2, turn: 1, hash });
  appendFileSync(
    join(dir, "run.log"),
    entry(1, false, hashJson({ ...save.state, autoEat: false })) + entry(2, true, "0".repeat(16)),
  );
  writeFileSync(join(dir, "settings.json"), '{"autoEat": false}');

  const player = await playerOn(folderStore(dir));
  const run = await player.resume();
  await player.close();
  const notice = player.takeNotices().find(({ code }) => code === "turns-set-aside") as { count: number; file: string };
  expect([run.view.autoEat, run.history.length, notice.count]).toEqual([false, 1, 1]);
  expect((await readReplay(notice.file)).steps.at(-1)).toMatchObject({ command: "autoeat on" });
});

test("a late run of 1.0.0 is made up for its lack of relics as its next battle starts", () => {
  const { state } = newRun(content, {
    seed: "1",
    stage: 30,
    scenario: { party: [{ hero: "warrior", level: 41 }], map: ["@."], packs: [{ x: 1, y: 0, foes: ["slime"] }] },
  });
  const save = JSON.parse(readFileSync(join(FIXTURES, "1.0.0", "run.json"), "utf8")).data;
  const { value } = decode(RUN_FORMAT, encode({ ...RUN_FORMAT, migrations: [] }, { ...save, state }));
  expect(value.state.party[0].modifiers).toEqual([]);
  apply(content, value.state, { type: "move", direction: "e" });
  expect([value.state.party[0].modifiers, value.state.owed]).toEqual([Array(6).fill("veteran"), []]);
});

test("migrations run in order from the file's version, and a newer version is refused", () => {
  const steps = [(old: string) => `${old} two`, (old: string) => `${old} three`];
  const version = (n: number) => ({
    name: "sample",
    migrations: steps.slice(0, n - 1),
    schema: () => ({ safeParse: () => ({ success: true }) }),
  });
  expect(decode(version(3), encode(version(1), "one"))).toEqual({ kind: "good", value: "one two three" });
  expect(decode(version(3), encode(version(2), "two"))).toEqual({ kind: "good", value: "two three" });
  expect(decode(version(2), encode(version(3), "three"))).toEqual({ kind: "newer" });
});

describe("a save whose content has changed", () => {
  test.each(["items", "monsters", "skills", "heroes", "traps"] as const)(
    "plays on when its %s were removed",
    async (table) => {
      const disk = memoryDisk();
      await visit(disk, 0, "late");
      await rewriteSave(disk, (save) => (save.state = newRun(content, { seed: "late", stage: 25 }).state));
      const { party } = (await visit(disk, inBattle)).view;
      const ids = new RegExp(`"(${[...content[table].keys()].join("|")})"`, "g");
      await rewriteSave(disk, (save) =>
        Object.assign(save, {
          content: "older",
          state: JSON.parse(JSON.stringify(save.state).replace(ids, '"old-$1"')),
        }),
      );
      const before = disk.text("run.json");

      const player = await playerOn(disk);
      const run = await player.resume();
      expect(player.takeNotices()).toEqual([
        { code: "data-changed", removed: expect.arrayContaining([expect.stringMatching(/^old-/)]) },
      ]);
      expect([run.view.mode, run.view.party.length]).toEqual(["battle", party.length]);
      expect(await verdictOf(auto(run, playOn(run)))).toBe("matched");
      expect(disk.text(`run.json.before-${content.id}`)).toBe(before);
    },
  );

  test("keeps no more HP than the new numbers allow", async () => {
    const disk = memoryDisk();
    await visit(disk, 0, "1");
    await rewriteSave(disk, (save) => ((save.content = "older"), (save.state.party[0]!.hp = 1e6)));
    const [hero] = (await visit(disk)).view.party;
    expect(hero!.hp).toBe(hero!.maxHp);
  });

  test("never overwrites what it has set aside, however often the data changes", async () => {
    const disk = memoryDisk();
    await visit(disk, 20, "1");
    for (const id of ["other", content.id, "other"]) await visit(disk, 0, undefined, { content: { ...content, id } });
    const replays = await Promise.all(
      disk
        .names()
        .filter((name) => name.includes("-until-"))
        .map((name) => unpackReplay(disk.bytes(name))),
    );
    expect(replays.map(({ steps }) => steps.length - 1)).toEqual([20, 0, 0]);
  });

  test("remembers its pack, follows it when it is moved, and waits untouched while it is away", async () => {
    const [dir, moved, home] = [join(tempDir(), "pears"), join(tempDir(), "pears"), tempDir()];
    mkdirSync(dir);
    writeFileSync(join(dir, "items.json"), JSON.stringify([{ ...content.items.get("apple"), id: "pear" }]));
    const store = folderStore(home);
    const withPack = (folder: string) => ({
      content: loadContent({ pack: folder }),
      pack: { name: "pears", dir: folder },
    });
    await visit(store, 0, "1", withPack(dir));
    await rewriteSave(store, (save) => (save.state.bag = ["pear", "apple"]));
    expect((await visit(store)).view.bag).toEqual([{ id: "pear" }, { id: "apple" }]);
    renameSync(dir, moved);
    await visit(store, 0, undefined, withPack(moved));

    const before = readFileSync(join(home, "run.json"), "utf8");
    for (const gone of [join(moved, "items.json"), moved]) {
      rmSync(gone, { recursive: true });
      await expect(visit(store)).rejects.toMatchObject({ code: "pack-missing", file: moved });
    }
    expect(readFileSync(join(home, "run.json"), "utf8")).toBe(before);

    const player = await playerOn(store);
    expect((await player.resume({ withoutPack: true })).view.bag).toEqual([{ id: "apple" }]);
    await player.abandon();
    expect(await player.scores()).toHaveLength(1);
  });
});

test("every state of real play fits the save's schema, bosses' phases included", () => {
  for (const stage of [11, 23, 35]) {
    const { state } = newRun(content, { seed: "1", stage });
    const bot = createBot("skilled", content, "1");
    while (!state.ending && state.stage <= stage + 2) {
      expect(apply(content, state, bot.decide(viewOf(content, state))).ok).toBe(true);
      expect(stateSchema().parse(JSON.parse(JSON.stringify(state)))).toEqual(state);
    }
  }
});
