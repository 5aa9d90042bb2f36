import fs from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { totalClears } from "../../src/core/index.js";
import { folderStore } from "../../src/node/index.js";
import { DEFAULT_SETTINGS, memoryStore, noticeText } from "../../src/session/index.js";
import { createTranslator } from "../../src/text/index.js";
import { colosseum, tempDir } from "../support/cli.js";
import { openGame } from "../support/game.js";
import { auto, content, failing, memoryDisk, playerOn, saveChampion, tick, verdictOf, visit } from "../support/play.js";

const DAMAGE: [string, (text: string) => string, string][] = [
  ["cut off", (text) => text.slice(0, text.length >> 1), "not-json"],
  ["emptied", () => "", "empty"],
  ["zeroed", (text) => "\0".repeat(text.length), "empty"],
  ["changed in one digit", (text) => text.replace(/"gold":\d/, '"gold":77'), "checksum"],
  ["replaced by other JSON", () => "[1, 2]", "wrong-format"],
];

describe("a damaged save", () => {
  test.each(DAMAGE)("%s is set aside, and the last good copy opens", async (_, damage, flaw) => {
    const dir = tempDir();
    const file = join(dir, "run.json");
    const run = await visit(folderStore(dir), 3, "damage");
    const damaged = damage(fs.readFileSync(file, "utf8"));
    fs.writeFileSync(file, damaged);

    const notices = (await playerOn(folderStore(dir))).takeNotices();
    expect(notices).toEqual([{ code: "recovered", file, aside: `${file}.damaged-1`, flaw }]);
    expect(noticeText(createTranslator(), notices[0]!)).toContain(`${file} is damaged`);
    expect((await visit(folderStore(dir))).hash).toBe(run.hash);
    expect(fs.readFileSync(`${file}.damaged-1`, "utf8")).toBe(damaged);
    expect((await playerOn(folderStore(dir))).takeNotices()).toEqual([]);
  });

  test("of a game that was killed costs nothing, and its replay stays true", async () => {
    const disk = memoryDisk();
    const { hash } = auto(await (await playerOn(disk)).start({ seed: "damage" }), 4);
    await tick();
    disk.put("run.json", "{");
    const resumed = await (await playerOn(disk)).resume();
    expect([resumed.hash, await verdictOf(auto(resumed, 2))]).toEqual([hash, "matched"]);
  });

  test("with no good copy is kept beside earlier ones, and a new run can start", async () => {
    const disk = memoryDisk();
    disk.put("run.json.damaged-1", "older");
    disk.put("run.json", "newer");
    expect((await playerOn(disk)).takeNotices()).toMatchObject([{ code: "damaged", aside: "run.json.damaged-2" }]);
    await visit(disk, 0, "new");
    expect([1, 2].map((n) => disk.text(`run.json.damaged-${n}`))).toEqual(["older", "newer"]);
  });

  test("is not one that an editor has only laid out again", async () => {
    const dir = tempDir();
    const file = join(dir, "run.json");
    const run = await visit(folderStore(dir), 0, "시드");
    const pretty = JSON.stringify(JSON.parse(fs.readFileSync(file, "utf8")), null, 2).replaceAll("\n", "\r\n");
    fs.writeFileSync(file, `\uFEFF${pretty}`, "utf16le");
    const player = await playerOn(folderStore(dir));
    expect([(await player.resume()).hash, player.takeNotices()]).toEqual([run.hash, []]);
  });
});

test("a damaged profile loses no clear, and a damaged score no other", async () => {
  const disk = memoryDisk();
  await saveChampion(disk, content.dungeons.get(content.rules.start.dungeon)!.floors);
  await visit(disk, ({ view }) => view.clears.length > 0);
  for (const seed of ["second", "third"]) await visit(disk, 0, seed);
  disk.put("profile.json", '{"format":');
  disk.put("scores.log", disk.text("scores.log").replace("second", "sec0nd"));

  const after = await playerOn(disk);
  expect([totalClears(after.profile), (await after.scores()).map(({ seed }) => seed)]).toEqual([1, ["champion"]]);
  expect(after.takeNotices().map(({ code }) => code)).toEqual(["recovered", "scores-damaged"]);
});

test("a damaged log is set aside; the run goes on, and its replay begins at the save", async () => {
  const disk = memoryDisk();
  const run = await visit(disk, 4, "log");
  const damaged = disk.text("run.log").replace('"n":4', '"n":7');
  disk.put("run.log", damaged);
  const player = await playerOn(disk);
  const resumed = await player.resume();
  expect(player.takeNotices()).toEqual([{ code: "log-damaged", aside: "run.log.damaged-1" }]);
  expect([resumed.hash, await verdictOf(auto(resumed, 2))]).toEqual([run.hash, "matched"]);
  expect(disk.text("run.log.damaged-1")).toBe(damaged);
});

test.each(["run.json", "profile.json"])("%s from a newer version is refused untouched", async (name) => {
  const disk = memoryDisk();
  await visit(disk, 1, "older");
  disk.put(name, disk.text(name).replace(/"version":\d+/, '"version":999'));
  const before = disk.names().map(disk.text);

  const player = await playerOn(disk);
  for (const attempt of [() => player.resume(), () => player.start(), () => player.abandon()]) {
    await expect(attempt()).rejects.toMatchObject({ code: "newer", file: name });
  }
  expect((await player.practice()).send({ type: "wait" }).ok).toBe(true);
  expect(disk.names().map(disk.text)).toEqual(before);
});

describe("settings.json", () => {
  async function withSettings(text: string) {
    const disk = memoryDisk();
    disk.put("settings.json", text);
    const player = await playerOn(disk);
    player.changeSettings({ speed: 2 });
    await player.close();
    return {
      player,
      file: disk.text("settings.json"),
      told: player.takeNotices().map((notice) => noticeText(createTranslator(), notice)),
    };
  }

  test("is read as packs are, and keeps its comments", async () => {
    const { player, file, told } = await withSettings(
      '{"format": "colosseum-settings", "version": 1, "data": {\n// mine\n"language": "KO", "emoji": true,}}',
    );
    expect([player.settings, told]).toEqual([{ ...DEFAULT_SETTINGS, language: "ko", emoji: true, speed: 2 }, []]);
    expect(file).toMatch(/mine[^]*"speed": 2/);
  });

  test.each([
    ['{"data": {\n"emoji": tru}}', /settings\.json:2:/],
    ['{"format":"colosseum-settings","version":999,"data":{}}', /newer/],
  ])("%j is explained and left alone", async (text, message) => {
    expect(await withSettings(text)).toMatchObject({ file: text, told: [expect.stringMatching(message)] });
  });

  test("loses only the setting that is mistyped", async () => {
    const { player, told } = await withSettings('{"data": {"intensity": 1000,\n"sped": 2, "emoji": true}}');
    expect(player.settings).toMatchObject({ intensity: 100, emoji: true });
    expect(told.join()).toMatch(/:1:.*1000[^]*:2:.*speed/);
  });
});

describe("a disk that cannot be written", () => {
  test.each([
    ["ENOSPC", "disk-full"],
    ["EROFS", "read-only"],
    ["EIO", "cannot-write"],
  ])("%s gives one warning, play goes on, and nothing is lost once it clears", async (code, warning) => {
    const [store, disk] = [memoryDisk(), { code: null as string | null }];
    const player = await playerOn(failing(store, disk));
    const run = auto(await player.start({ seed: "full" }), 2);
    await player.saving;
    const lastSaved = run.view.turn;
    disk.code = code;
    auto(run, 5);
    await player.saving;
    expect(player.takeNotices()).toMatchObject([{ code: warning, reason: "the system's reason" }]);
    expect((await playerOn(store.copy())).saved?.turn).toBe(lastSaved);

    disk.code = null;
    auto(run, 1);
    await tick();
    expect([player.takeNotices(), player.trouble]).toEqual([[{ code: "saving-again" }], null]);
    const resumed = await (await playerOn(store.copy())).resume();
    expect([resumed.hash, (await resumed.replay()).steps.length]).toEqual([run.hash, 9]);
  });

  test("the screen says so for as long as it is so, and leaving asks first", async () => {
    const disk = { code: null as string | null };
    const player = await playerOn(failing(memoryStore(), disk));
    const run = await player.start({ seed: "full" });
    const game = await openGame({ player, host: { opening: (ui) => ui.showRun(run) } });
    disk.code = "ENOSPC";
    expect((await game.keys(".", "5", ".")).text).toMatch(/97\/100[^]*NOT SAVED/);
    expect((await game.keys("ctrl-c")).text).toContain("Leave without saving?");
    disk.code = null;
    await game.keys("escape", ".");
    await tick();
    expect(game.press("x").text).not.toContain("NOT SAVED");
  });

  test("on a server the turn is not shown until it is stored, and keys in the meantime are dropped", async () => {
    const disk = { code: null as string | null };
    const player = await playerOn(failing(memoryStore(), disk), { waitsForStore: true });
    const run = await player.start({ seed: "full" });
    const game = await openGame({ player, host: { opening: (ui) => ui.showRun(run) } });
    disk.code = "ENOSPC";
    game.press(".", ".");
    await tick();
    expect(game.press(".").text).toMatch(/100\/100[^]*cannot store your move/);
    disk.code = null;
    expect((await game.settle()).text).toContain("99/100");
  });

  test("a game that could not save never says that it did, and exits with 1", async () => {
    const file = join(tempDir(), "file");
    fs.writeFileSync(file, "");
    const { code, stdout, stderr } = await colosseum(
      ["--screen-reader", "--seed", "1", "--save-dir", join(file, "saves")],
      { input: ".\nquit\ny\n" },
    );
    expect([code, stderr]).toEqual([1, expect.stringContaining("were not saved")]);
    expect(stdout).toMatch(/NOT SAVED > [^]*Leave without saving/);
    expect(stdout).not.toContain("is saved");
  });
});
