import { once } from "node:events";
import fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { defaultSaveDir, folderStore } from "../../src/storage/index.js";
import { UNSURE_CLAIM_MS } from "../../src/storage/lock.js";
import { colosseum, ROOT, startColosseum, tempDir } from "../support/cli.js";
import { auto, playerOn, thrownBy } from "../support/play.js";

const claimIn = (dir: string) => fs.readdirSync(dir).find((name) => name.startsWith("lock-"))!;

test("a second game may look and practise, but not play the saved run until the first leaves it", () => {
  const dir = tempDir();
  const [first, second] = [playerOn(folderStore(dir)), playerOn(folderStore(dir))];
  const run = auto(first.start({ seed: "mine" }), 2);
  expect(second.saved).toMatchObject({ seed: "mine", turn: run.view.turn });
  for (const attempt of [() => second.resume(), () => second.start(), () => second.abandon()]) {
    expect(thrownBy(attempt)).toMatchObject({ code: "locked", detail: String(process.pid) });
  }
  expect(second.practice().send({ type: "wait" }).ok).toBe(true);
  auto(run, 2).close();
  expect(second.resume().hash).toBe(run.hash);
});

test("a real game's lock holds while it lives, and not a moment longer", async () => {
  const dir = tempDir();
  const first = startColosseum(["script", "--save", "--save-dir", dir]);
  await once(first.stdout, "data");
  const second = await colosseum(["script", "--save", "--force", "--save-dir", dir]);
  expect(second).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining(`process ${first.pid}`) });
  first.kill("SIGKILL");
  await once(first, "close");
  expect(playerOn(folderStore(dir)).resume().view.stage).toBe(1);
});

test.runIf(process.platform === "linux")("a lock whose process id has passed to another process is dead", () => {
  const dir = tempDir();
  playerOn(folderStore(dir)).start();
  const claim = claimIn(dir);
  fs.renameSync(join(dir, claim), join(dir, claim.replace(String(process.pid), String(process.ppid))));
  expect(playerOn(folderStore(dir)).resume().view.stage).toBe(1);
});

test("another machine's lock lapses when it is idle, and the game that lost it never writes again", () => {
  const dir = tempDir();
  const away = playerOn(folderStore(dir));
  const left = auto(away.start({ seed: "shared" }), 1);
  const foreign = join(dir, "lock-1-elsewhere-1-1");
  fs.renameSync(join(dir, claimIn(dir)), foreign);
  const here = playerOn(folderStore(dir));
  expect(thrownBy(() => here.resume())).toMatchObject({ code: "locked" });

  const longAgo = new Date(Date.now() - UNSURE_CLAIM_MS - 1000);
  fs.utimesSync(foreign, longAgo, longAgo);
  const run = auto(here.resume(), 5);
  run.close();
  auto(left, 2).close();
  expect(away.takeNotices()).toMatchObject([{ code: "taken-over" }]);
  expect(away.resume().hash).toBe(run.hash);
});

test("a save folder that is removed during play is made again", () => {
  const dir = tempDir();
  const run = auto(playerOn(folderStore(dir)).start(), 1);
  fs.rmSync(dir, { recursive: true });
  auto(run, 1).close();
  expect(playerOn(folderStore(dir)).resume().hash).toBe(run.hash);
});

test.each([
  ["linux", {}, "/home/kim", "/home/kim/.local/share/colosseum"],
  ["linux", { XDG_DATA_HOME: "/data" }, "/home/kim", "/data/colosseum"],
  ["linux", { XDG_DATA_HOME: "relative", COLOSSEUM_HOME: "" }, "/home/kim", "/home/kim/.local/share/colosseum"],
  ["linux", { XDG_DATA_HOME: "/data", COLOSSEUM_HOME: "/games" }, "/home/kim", "/games"],
  ["darwin", {}, "/Users/kim", "/Users/kim/Library/Application Support/colosseum"],
  ["win32", { LOCALAPPDATA: "D:\\Local" }, "C:\\Users\\kim", "D:\\Local\\colosseum"],
  ["win32", {}, "C:\\Users\\kim", "C:\\Users\\kim\\AppData\\Local\\colosseum"],
] as const)("an installed game on %s with %o saves in the platform's folder", (platform, env, home, expected) => {
  expect(defaultSaveDir(tempDir(), { platform, env, home: () => home })).toBe(expected);
});

test("a checkout saves in its own saves/", () => {
  expect(defaultSaveDir(ROOT, { platform: "linux", env: {}, home: () => "/home/kim" })).toBe(join(ROOT, "saves"));
});
