import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadContent } from "../../src/content/index.js";
import { createBot } from "../../src/bots/index.js";
import { apply, type Content, newRun, viewOf } from "../../src/core/index.js";
import { parseReplay, Playback, readReplay, type Run } from "../../src/play/index.js";
import { REPLAY_FORMAT } from "../../src/play/replay/format.js";
import * as storage from "../../src/storage/index.js";
import { ROOT, tempDir } from "../support/cli.js";
import { auto, content, inBattle, playerOn, rewriteSave } from "../support/play.js";

const { decode, encode, folderStore, memoryStore, shape, versionOf } = storage;
const FIXTURES = join(ROOT, "tests", "storage", "fixtures");

function playOn(run: Run) {
  const { stage } = run.view;
  return auto(run, ({ ending, view }) => ending !== null || view.stage > stage);
}

test.each(readdirSync(FIXTURES))("the files that %s wrote still open", (name) => {
  const dir = tempDir();
  cpSync(join(FIXTURES, name), dir, { recursive: true });
  const expected = JSON.parse(readFileSync(join(dir, "expected.json"), "utf8"));
  const player = playerOn(folderStore(dir));
  expect({ settings: player.settings, profile: player.profile, scores: player.scores() }).toMatchObject({
    settings: expected.settings,
    profile: expected.profile,
    scores: expected.scores,
  });
  expect(player.takeNotices()).toEqual([]);
  const run = player.resume();
  expect(run.view).toMatchObject({ mode: "battle", stage: expected.stage, turn: expected.turn, gold: expected.gold });
  playOn(run).close();
  expect(readdirSync(dir).filter((file) => file.includes("damaged"))).toEqual([]);
  expect(readReplay(join(dir, "run.replay")).steps).toHaveLength(expected.moments - 1);
});

test.each([
  ["run.json", storage.RUN_FORMAT],
  ["profile.json", storage.PROFILE_FORMAT],
  ["scores.json", storage.SCORES_FORMAT],
  ["settings.json", storage.SETTINGS_FORMAT],
  ["run.replay", REPLAY_FORMAT],
  ["run.log", REPLAY_FORMAT],
] as [string, storage.Format<unknown>][])("every version of %s has a fixture", (file, format) => {
  const found = readdirSync(FIXTURES).map(
    (name) => /"version": ?(\d+)/.exec(readFileSync(join(FIXTURES, name, file), "utf8"))![1],
  );
  expect(new Set(found.map(Number))).toEqual(new Set(Array.from({ length: versionOf(format) }, (_, n) => n + 1)));
});

test("a file passes through the migrations from its own version on, in order", () => {
  const steps = [(old: unknown) => `${old} two`, (old: unknown) => `${old} three`];
  const version = (n: number) => ({ name: "sample", migrations: steps.slice(0, n - 1), shape: shape.text });
  expect(decode(version(3), encode(version(1), "one"))).toEqual({
    kind: "good",
    value: "one two three",
    migrated: true,
  });
  expect(decode(version(3), encode(version(2), "two"))).toEqual({ kind: "good", value: "two three", migrated: true });
  expect(decode(version(2), encode(version(3), "three"))).toEqual({ kind: "newer" });
});

describe("a save whose content has changed", () => {
  /** The content as it was when every id that a state can hold had another name, so that all of them are now gone. */
  function renamed(
    table: "items" | "monsters" | "skills" | "heroes" | "statuses" | "traps" | "modifiers" | "elements",
  ) {
    const ids = [...(content[table] as Content["items"]).keys()].join("|");
    return (state: object) => JSON.parse(JSON.stringify(state).replace(new RegExp(`"(${ids})"`, "g"), '"old-$1"'));
  }

  const late = auto(playerOn().practice({ seed: "late", stage: 25 }), inBattle);

  test.each(["items", "monsters", "skills", "heroes", "traps"] as const)(
    "plays on when its %s were removed",
    (table) => {
      const store = memoryStore();
      playerOn(store).start().close();
      rewriteSave(store, (save) => {
        save.state = newRun(content, { seed: "late", stage: 25 }).state;
      });
      auto(playerOn(store).resume(), inBattle).close();
      rewriteSave(store, (save) => Object.assign(save, { content: "older", state: renamed(table)(save.state) }));
      const before = store.read("run.json");

      const player = playerOn(store);
      const run = player.resume();
      expect(player.takeNotices()).toEqual([
        { code: "data-changed", removed: expect.arrayContaining([expect.stringMatching(/^old-/)]) },
      ]);
      expect(store.read(`run.json.before-${content.id}`)).toBe(before);
      expect([run.view.mode, run.view.party.length]).toEqual(["battle", late.view.party.length]);
      expect(new Playback(content, parseReplay(playOn(run).replay())).finish()).toEqual({ kind: "matched" });
    },
  );

  test("is abandoned without a word about its data", () => {
    const store = memoryStore();
    playerOn(store).start().close();
    rewriteSave(store, (save) => (save.content = "older"));
    const player = playerOn(store);
    player.start();
    expect([player.scores().length, player.takeNotices()]).toEqual([1, []]);
  });

  test("keeps no more HP than the new numbers allow", () => {
    const store = memoryStore();
    playerOn(store).start().close();
    rewriteSave(store, (save) => {
      save.content = "older";
      save.state.party[0]!.hp = 1e6;
    });
    const [hero] = playerOn(store).resume().view.party;
    expect(hero!.hp).toBe(hero!.maxHp);
  });

  test("remembers its pack, follows it when it is moved, and outlives it", () => {
    const [dir, moved] = [join(tempDir(), "pears"), join(tempDir(), "pears")];
    mkdirSync(dir);
    writeFileSync(join(dir, "items.json"), JSON.stringify([{ ...content.items.get("apple"), id: "pear" }]));
    const store = memoryStore();
    const withPack = (folder: string) =>
      playerOn(store, { content: loadContent({ pack: folder }), pack: { name: "pears", dir: folder } });
    withPack(dir).start().close();
    rewriteSave(store, (save) => (save.state.bag = ["pear", "apple"]));
    expect(playerOn(store).resume().view.bag).toEqual([{ id: "pear" }, { id: "apple" }]);

    renameSync(dir, moved);
    auto(withPack(moved).resume(), 1).close();
    expect(playerOn(store).resume().content.items.has("pear")).toBe(true);

    rmSync(moved, { recursive: true });
    const player = playerOn(store);
    expect(player.resume().view.bag).not.toContainEqual({ id: "pear" });
    expect(player.takeNotices()).toMatchObject([{ code: "pack-missing", file: moved }, { removed: ["pear"] }]);
  });
});

test("every state of real play fits the save's shape, bosses' phases included", () => {
  for (const stage of [11, 23, 35]) {
    for (const seed of ["1", "2", "3"]) {
      const { state } = newRun(content, { seed, stage });
      const bot = createBot("skilled", content, seed);
      while (!state.ending && state.stage <= stage + 2) {
        expect(apply(content, state, bot.decide(viewOf(content, state))).ok).toBe(true);
        expect(storage.isRunState(JSON.parse(JSON.stringify(state)))).toBe(true);
      }
    }
  }
});
