import fs from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { noticeText, parseReplay, Playback } from "../../src/play/index.js";
import { folderStore, memoryStore, type Store } from "../../src/storage/index.js";
import { createTranslator } from "../../src/text/index.js";
import { tempDir } from "../support/cli.js";
import { auto, content, playerOn, saveChampion, thrownBy } from "../support/play.js";

const DAMAGE: [string, (text: string) => string, string][] = [
  ["cut off", (text) => text.slice(0, text.length >> 1), "not-json"],
  ["emptied", () => "", "empty"],
  ["zeroed", (text) => "\0".repeat(text.length), "empty"],
  ["changed in one digit", (text) => text.replace(/"gold":\d/, '"gold":77'), "checksum"],
  ["replaced by other JSON", () => "[1, 2]", "wrong-format"],
];

describe("a damaged save", () => {
  test.each(DAMAGE)("%s is set aside, and the last good copy opens", (_, damage, flaw) => {
    const dir = tempDir();
    const file = join(dir, "run.json");
    const run = auto(playerOn(folderStore(dir)).start({ seed: "damage" }), 3);
    run.close();
    const damaged = damage(fs.readFileSync(file, "utf8"));
    fs.writeFileSync(file, damaged);

    const player = playerOn(folderStore(dir));
    const notices = player.takeNotices();
    expect(notices).toEqual([{ code: "recovered", file, aside: `${file}.damaged-1`, flaw }]);
    expect(noticeText(createTranslator(), notices[0]!)).toContain(`${file} is damaged`);
    expect(player.resume().hash).toBe(run.hash);
    auto(player.run!, 3).close();
    expect(fs.readFileSync(`${file}.damaged-1`, "utf8")).toBe(damaged);
    expect(playerOn(folderStore(dir)).takeNotices()).toEqual([]);
  });

  test("of a game that was killed costs nothing, and its replay stays true", () => {
    const store = memoryStore();
    const { hash } = auto(playerOn(store).start({ seed: "damage" }), 4);
    store.replace("run.json", "{");
    const resumed = playerOn(store).resume();
    expect(resumed.hash).toBe(hash);
    const playback = new Playback(content, parseReplay(auto(resumed, 2).replay()));
    expect([playback.finish().kind, playback.length]).toEqual(["matched", 6]);
  });

  test("falls back on the start of the stage when a power cut has spoiled both quick copies and the log", () => {
    const store = memoryStore();
    const run = playerOn(store).start({ seed: "damage" });
    const { hash } = run;
    auto(run, 3);
    for (const name of ["run.json", "run.json.previous"]) store.replace(name, "\0\0");
    store.replace("run.log", store.read("run.log")!.split("\n").slice(0, 2).join("\n") + "\n\0\0");
    expect(playerOn(store).resume().hash).toBe(hash);
  });

  test("with no good copy is kept beside earlier ones, and a new run can start", () => {
    const store = memoryStore();
    store.replace("run.json.damaged-1", "older");
    store.replace("run.json", "newer");
    const player = playerOn(store);
    expect(player.takeNotices()).toMatchObject([{ code: "damaged", aside: "run.json.damaged-2" }]);
    expect(player.saved).toBeNull();
    player.start();
    expect([1, 2].map((n) => store.read(`run.json.damaged-${n}`))).toEqual(["older", "newer"]);
  });

  test("is not one that an editor has only laid out again", () => {
    const dir = tempDir();
    const file = join(dir, "run.json");
    const run = playerOn(folderStore(dir)).start({ seed: "시드" });
    run.close();
    const pretty = JSON.stringify(JSON.parse(fs.readFileSync(file, "utf8")), null, 2).replaceAll("\n", "\r\n");
    fs.writeFileSync(file, `\uFEFF${pretty}`, "utf16le");
    const player = playerOn(folderStore(dir));
    expect([player.resume().hash, player.takeNotices()]).toEqual([run.hash, []]);
  });
});

test("a damaged profile, score table or settings file loses no clear, score or setting", () => {
  const store = memoryStore();
  saveChampion(store, content.dungeons.get(content.rules.start.dungeon)!.floors);
  const before = playerOn(store);
  auto(before.resume(), ({ view }) => view.clears.length > 0);
  before.changeSettings({ speed: 2 });
  before.abandon();
  const [clears, scores] = [before.profile.clears, before.scores()];
  for (const name of ["profile.json", "scores.json", "settings.json"]) store.replace(name, '{"format":');

  const after = playerOn(store);
  expect([after.profile.clears, after.scores(), after.settings.speed]).toEqual([clears, scores, 2]);
  expect(after.takeNotices().map(({ code }) => code)).toEqual(["recovered", "recovered", "recovered"]);
});

test("a damaged log is set aside; the run goes on, and its replay begins at the save", () => {
  const store = memoryStore();
  const run = auto(playerOn(store).start({ seed: "log" }), 4);
  const damaged = store.read("run.log")!.replace('"n":2', '"n":7');
  store.replace("run.log", damaged);
  const player = playerOn(store);
  const resumed = player.resume();
  expect(player.takeNotices()).toEqual([{ code: "log-damaged", aside: "run.log.damaged-1" }]);
  expect(resumed.hash).toBe(run.hash);
  expect(store.read("run.log.damaged-1")).toBe(damaged);
  expect(new Playback(content, parseReplay(auto(resumed, 2).replay())).finish()).toEqual({ kind: "matched" });
});

test.each(["run.json", "profile.json", "scores.json"])("%s from a newer version is refused untouched", (name) => {
  const files = new Map<string, string>();
  const store = memoryStore(files);
  const older = playerOn(store);
  older.start().close();
  older.start().close();
  older.seeHint("risk");
  store.replace(name, store.read(name)!.replace(/"version":\d+/, '"version":999'));
  const before = new Map(files);

  const player = playerOn(store);
  player.seeHint("belly");
  for (const attempt of [() => player.resume(), () => player.start(), () => player.abandon()]) {
    expect(thrownBy(attempt)).toMatchObject({ code: "newer", file: name });
  }
  expect(player.practice().send({ type: "wait" }).ok).toBe(true);
  expect(files).toEqual(before);
});

test("settings from a newer version are not written over", () => {
  const store = memoryStore();
  const newer = '{"format":"colosseum-settings","version":999,"data":{}}';
  store.replace("settings.json", newer);
  const player = playerOn(store);
  player.changeSettings({ speed: 2 });
  expect([player.settings.speed, store.read("settings.json")]).toEqual([2, newer]);
  expect(player.takeNotices()).toMatchObject([{ code: "newer" }]);
});

describe("a disk that cannot be written", () => {
  /** While `disk.code` is set, a write stops halfway with that error. */
  function failing(store: Store, disk: { code: string | null }): Store {
    const fail = () => {
      throw Object.assign(new Error(`${disk.code}: the system's reason, write`), { code: disk.code });
    };
    const torn = (write: Store["append"]) => (name: string, text: string) =>
      disk.code ? (write(name, text.slice(0, text.length >> 1)), fail()) : write(name, text);
    return {
      ...store,
      replace: (name, text) => (disk.code ? fail() : store.replace(name, text)),
      overwrite: torn(store.overwrite),
      append: torn(store.append),
    };
  }

  test.each([
    ["ENOSPC", "disk-full"],
    ["EROFS", "read-only"],
    ["EIO", "cannot-write"],
  ])("%s gives one warning, play goes on, and nothing is lost once it clears", (code, warning) => {
    const [store, disk] = [memoryStore(), { code: null as string | null }];
    const player = playerOn(failing(store, disk));
    const run = auto(player.start({ seed: "full" }), 2);
    const lastSaved = run.view.turn;
    disk.code = code;
    auto(run, 5);
    expect(player.takeNotices()).toMatchObject([{ code: warning, reason: "the system's reason" }]);
    expect(playerOn(store).saved?.turn).toBe(lastSaved);

    run.close();
    expect(player.resume().hash).toBe(run.hash);
    disk.code = null;
    const { hash } = auto(player.run!, 1);
    expect(player.takeNotices()).toEqual([{ code: "saving-again" }]);
    const resumed = playerOn(store).resume();
    expect([resumed.hash, parseReplay(resumed.replay()).steps.length]).toEqual([hash, 8]);
  });

  test("a run that ended meanwhile is scored once there is room", () => {
    const [store, disk] = [memoryStore(), { code: null as string | null }];
    const player = playerOn(failing(store, disk));
    player.start({ seed: "ended" });
    disk.code = "ENOSPC";
    player.abandon();
    disk.code = null;
    player.close();
    const later = playerOn(store);
    expect([later.saved, later.scores().length]).toEqual([null, 1]);
  });

  test("a real folder that cannot be made gives a warning, and play goes on", () => {
    const file = join(tempDir(), "file");
    fs.writeFileSync(file, "");
    const player = playerOn(folderStore(join(file, "saves")));
    auto(player.start(), 3).close();
    expect(player.takeNotices()).toMatchObject([{ code: "cannot-write", reason: "not a directory" }]);
    expect(player.resume().history).toHaveLength(4);
  });
});
