import { once } from "node:events";
import fs from "node:fs";
import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { setTimeout } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { newDice, roll, stageCount, totalClears } from "../../src/core/index.js";
import { sum } from "../../src/lib/index.js";
import { folderStore } from "../../src/node/index.js";
import { type Change, SCORES_FORMAT, type Store, writeDocument } from "../../src/session/index.js";
import { jsonLines, startColosseum, tempDir } from "../support/cli.js";
import {
  auto,
  content,
  type Disk,
  hasEnded,
  memoryDisk,
  playerOn,
  saveChampion,
  verdictOf,
  visit,
} from "../support/play.js";

/** Copies of the files as a death would leave them: after every write, and in the middle of those that can tear. */
function watched(disk: Disk, remains: Disk[]): Store {
  const halves = (change: Change): Change[] =>
    change.type === "append"
      ? [change.text.slice(0, 20), change.text.slice(20)].map((text) => ({ ...change, text }))
      : [change];
  return {
    ...disk,
    async write(changes) {
      for (const change of changes.flatMap(halves)) {
        void disk.write([change]);
        remains.push(disk.copy());
      }
    },
  };
}

test("the end of a run, its score and its clear are recorded exactly once, wherever the process dies", async () => {
  const [disk, remains] = [memoryDisk(), [] as Disk[]];
  await saveChampion(disk, stageCount(content, content.rules.start.dungeon));
  const { ending } = await visit(watched(disk, remains), hasEnded);
  expect([ending!.score.outcome, ending!.score.clears.length]).toEqual(["won", 1]);

  for (const left of remains.slice(-30)) {
    if ((await playerOn(left)).saved) await visit(left, hasEnded);
    const later = await playerOn(left);
    expect([later.saved, totalClears(later.profile), (await later.scores()).length, later.takeNotices()]).toEqual([
      null,
      1,
      1,
      [],
    ]);
    expect(left.names().filter((name) => name.endsWith(".txt"))).toHaveLength(1);
  }
});

test("a death while one run replaces another leaves the old run or its score, never both or neither", async () => {
  const [disk, remains] = [memoryDisk(), [] as Disk[]];
  await visit(disk, 2, "old");
  await visit(watched(disk, remains), 0, "new");
  expect(remains.length).toBeGreaterThan(10);
  for (const left of remains) {
    const player = await playerOn(left);
    expect([player.saved, ...(await player.scores())].filter((run) => run?.seed === "old")).toHaveLength(1);
    expect(player.takeNotices()).toEqual([]);
  }
});

test("a death after any command loses no turn and no kill, even if other rules open the run", async () => {
  const disk = memoryDisk();
  const player = await playerOn(disk);
  const run = await player.start({ seed: "1" });
  const rules = {
    ...content.rules,
    belly: { ...content.rules.belly, starveDamage: 9 },
    risks: { ...content.rules.risks, normal: { chance: 1, factor: 1 } },
  };
  for (let step = 0; step < 60; step++) {
    auto(run, 1);
    await player.saving;
    const revived = await playerOn(disk.copy(), step % 2 ? { content: { ...content, rules, id: "later" } } : {});
    expect([(await revived.resume()).hash, revived.profile.bestiary]).toEqual([run.hash, player.profile.bestiary]);
  }
  expect(sum(Object.values(player.profile.bestiary), ({ felled }) => felled)).toBe(run.view.tally.kills);
});

test("a file is synced before it is renamed, its folder after, and the spare copy is touched only then", async () => {
  const [dir, calls] = [tempDir(), [] as string[]];
  const [{ fsync, rename }, probe] = [fs, await fs.promises.open(dir)];
  const handles = Object.getPrototypeOf(probe);
  await probe.close();
  onTestFinished(() => void vi.restoreAllMocks());
  vi.spyOn(fs, "fsync").mockImplementation((file, done) => (calls.push("sync file"), fsync(file, done)));
  vi.spyOn(fs, "rename").mockImplementation(
    (from, to, done) => (calls.push(basename(String(to))), rename(from, to, done)),
  );
  vi.spyOn(handles, "sync").mockImplementation(async () => calls.push("sync folder"));
  await folderStore(dir).write(writeDocument("scores.json", SCORES_FORMAT, []));
  expect(calls).toEqual(["sync file", "scores.json", "sync folder", "sync file", "scores.json.safe", "sync folder"]);
});
const KILLS = 40;
const LANES = 2;

/** Lets the real game play flat out, kills it a little after so many commands, and returns the replies that it had shown. */
async function playUntilKilled(dir: string, commands: number, delay: number) {
  const game = startColosseum(["script", "--continue", "--json", "--save-dir", dir]);
  let [shown, errors] = ["", ""];
  game.stdout.setEncoding("utf8").on("data", (text) => (shown += text));
  game.stderr.on("data", (text) => (errors += text));
  game.stdin.write("auto\n".repeat(500));
  const closed = once(game, "close");
  while (game.exitCode === null && shown.split("\n").length <= commands + 1) {
    await Promise.race([once(game.stdout, "data"), closed]);
  }
  await setTimeout(delay);
  game.kill("SIGKILL");
  expect([(await closed)[1], errors]).toEqual(["SIGKILL", ""]);
  return jsonLines(shown.slice(0, shown.lastIndexOf("\n")));
}

test(`kill -9 at ${KILLS} random moments loses no command that was answered, and Continue opens each time`, async () => {
  let inBattle = 0;
  const lane = async (name: number) => {
    const [dir, dice] = [tempDir(), newDice("kills", name)];
    let expected = (await visit(folderStore(dir), 0, String(name))).hash;
    for (let kill = 0; kill < KILLS / LANES; kill++) {
      const replies = await playUntilKilled(dir, Math.floor(roll(dice) * 4), roll(dice) * 8);
      expect(replies[0].hash).toBe(expected);
      const player = await playerOn(folderStore(dir));
      if (!player.saved) break;
      const run = await player.resume();
      const { start, steps } = await run.replay();
      expect(start.setup).toBeDefined();
      expect(steps.map(({ hash }) => hash)).toContain(replies.at(-1).hash);
      expect(player.takeNotices()).toEqual([]);
      if (run.view.mode === "battle") inBattle++;
      expected = run.hash;
      if (kill === KILLS / LANES - 1) expect(await verdictOf(run)).toBe("matched");
      await player.close();
    }
    expect(readdirSync(dir).filter((file) => /^lock|damaged/.test(file))).toEqual([]);
  };
  await Promise.all(Array.from({ length: LANES }, (_, name) => lane(name)));
  expect(inBattle).toBeGreaterThan(KILLS / 20);
}, 600_000);
