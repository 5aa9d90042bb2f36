import { once } from "node:events";
import fs from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { defaultSaveDir, folderStore } from "../../src/node/index.js";
import { colosseum, ROOT, startColosseum, tempDir } from "../support/cli.js";
import { auto, playerOn, visit } from "../support/play.js";

const claimIn = (dir: string) => fs.readdirSync(dir).find((name) => name.startsWith("lock-"))!;

afterEach(() => void vi.useRealTimers().unstubAllEnvs());

test("a second game may look and practise, but not play the saved run until the first leaves it", async () => {
  const dir = tempDir();
  const first = await playerOn(folderStore(dir));
  const run = auto(await first.start({ seed: "mine" }), 2);
  await first.saving;
  const second = await playerOn(folderStore(dir));
  expect(second.saved).toMatchObject({ seed: "mine", turn: run.view.turn });
  for (const attempt of [() => second.resume(), () => second.start(), () => second.abandon()]) {
    await expect(attempt()).rejects.toMatchObject({ code: "locked", detail: String(process.pid) });
  }
  expect((await second.practice()).send({ type: "wait" }).ok).toBe(true);
  auto(run, 2);
  await first.close();
  expect((await second.resume()).hash).toBe(run.hash);
});

test("a real game's lock holds while it lives, and not a moment longer", async () => {
  const dir = tempDir();
  const first = startColosseum(["script", "--save", "--save-dir", dir]);
  await once(first.stdout, "data");
  const second = await colosseum(["script", "--save", "--force", "--save-dir", dir]);
  expect(second).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining(`process ${first.pid}`) });
  first.kill("SIGKILL");
  await once(first, "close");
  expect((await visit(folderStore(dir))).view.stage).toBe(1);
});

test.runIf(process.platform === "linux")("a lock whose process id has passed to another process is dead", async () => {
  const dir = tempDir();
  await folderStore(dir).lock();
  const claim = claimIn(dir);
  fs.renameSync(join(dir, claim), join(dir, claim.replace(String(process.pid), String(process.ppid))));
  expect(await folderStore(dir).lock()).toBeNull();
});

test("a lock is renewed, so that another machine honours it for as long as it is held", async () => {
  vi.useFakeTimers({ toFake: ["Date", "setInterval"] });
  const dir = tempDir();
  await folderStore(dir).lock();
  vi.advanceTimersByTime(3_600_000);
  fs.renameSync(join(dir, claimIn(dir)), join(dir, "lock-1-elsewhere-1-1"));
  expect(await folderStore(dir).lock()).toBe("1");
  vi.advanceTimersByTime(31_000);
  expect(await folderStore(dir).lock()).toBeNull();
});

test("a game that has lost its lock to another never writes again", async () => {
  vi.useFakeTimers({ toFake: ["Date", "setInterval"] });
  const dir = tempDir();
  const away = await playerOn(folderStore(dir));
  const left = auto(await away.start({ seed: "shared" }), 1);
  await away.saving;
  fs.rmSync(join(dir, claimIn(dir)));
  const run = await visit(folderStore(dir), 5);
  vi.advanceTimersByTime(10_000);
  auto(left, 2);
  await away.close();
  expect([away.takeNotices(), away.hasLostWrites]).toMatchObject([[{ code: "taken-over" }], true]);
  expect((await visit(folderStore(dir))).hash).toBe(run.hash);
});

test("a save folder that is removed during play is made again", async () => {
  const dir = tempDir();
  const player = await playerOn(folderStore(dir));
  const run = auto(await player.start(), 1);
  await player.saving;
  fs.rmSync(dir, { recursive: true });
  auto(run, 1);
  await player.close();
  expect((await visit(folderStore(dir))).hash).toBe(run.hash);
});

test.runIf(process.platform === "linux").each([
  ["", "", join(homedir(), ".local/share/colosseum")],
  ["/data", "", "/data/colosseum"],
  ["relative", "", join(homedir(), ".local/share/colosseum")],
  ["/data", "/games", "/games"],
])("an installed game with XDG_DATA_HOME=%s and COLOSSEUM_HOME=%s saves in %s", (data, home, expected) => {
  vi.stubEnv("XDG_DATA_HOME", data).stubEnv("COLOSSEUM_HOME", home);
  expect(defaultSaveDir(tempDir())).toBe(expected);
});

test("a checkout saves in its own saves/", () => {
  vi.stubEnv("COLOSSEUM_HOME", "");
  expect(defaultSaveDir(ROOT)).toBe(join(ROOT, "saves"));
});
