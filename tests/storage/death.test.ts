import { once } from "node:events";
import { readdirSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { newDice, roll, stageCount } from "../../src/core/index.js";
import { parseReplay, Playback } from "../../src/play/index.js";
import { folderStore, memoryStore, type Store } from "../../src/storage/index.js";
import { jsonLines, startColosseum, tempDir } from "../support/cli.js";
import { auto, content, playerOn, saveChampion } from "../support/play.js";

/** Copies of the files as a death would leave them: after every write, and in the middle of those that can tear. */
function watched(files: Map<string, string>, remains: Map<string, string>[]): Store {
  const store = memoryStore(files);
  const then = () => void remains.push(new Map(files));
  return {
    ...store,
    replace: (name, text) => (store.replace(name, text), then()),
    move: (from, to) => (store.move(from, to), then()),
    remove: (name) => (store.remove(name), then()),
    overwrite(name, text) {
      store.overwrite(name, text.slice(0, 100) + (store.read(name) ?? "").slice(100, -100));
      then();
      store.overwrite(name, text);
      then();
    },
    append(name, text) {
      for (const half of [text.slice(0, 20), text.slice(20)]) {
        store.append(name, half);
        then();
      }
    },
  };
}

test("the end of a run, its score and its clear are recorded exactly once, wherever the process dies", () => {
  const files = new Map<string, string>();
  const remains: Map<string, string>[] = [];
  saveChampion(memoryStore(files), stageCount(content, content.rules.start.dungeon));
  const { ending } = auto(playerOn(watched(files, remains)).resume(), (run) => run.ending !== null);
  const expected = Object.fromEntries(ending!.score.clears.map((dungeon) => [dungeon, 1]));
  expect([ending!.score.outcome, Object.keys(expected).length > 0]).toEqual(["won", true]);

  const lastRemains = remains.slice(-45);
  for (const left of lastRemains) {
    const player = playerOn(memoryStore(left));
    // Only a death before the last blow was saved leaves a run, and it ends on opening if that blow was logged.
    const logged = left.get("run.log")?.includes('"type":"over"') && left.get("run.log")!.endsWith("}]");
    if (player.saved) expect(player.resume().ending !== null).toBe(logged);
    if (player.saved) auto(player.resume(), (run) => run.ending !== null).close();
    expect(player.takeNotices()).toEqual([]);
    const later = playerOn(memoryStore(left));
    expect([later.saved, later.profile.clears, later.scores().length]).toEqual([null, expected, 1]);
    expect([...left.keys()].filter((name) => name.endsWith(".txt"))).toHaveLength(1);
  }
});

test("a death while one run replaces another leaves the old run or its score, never both or neither", () => {
  const files = new Map<string, string>();
  const remains: Map<string, string>[] = [];
  auto(playerOn(memoryStore(files)).start({ seed: "old" }), 2);
  playerOn(watched(files, remains)).start({ seed: "new" });
  expect(remains.length).toBeGreaterThan(10);
  for (const left of remains) {
    const player = playerOn(memoryStore(left));
    expect([player.saved, ...player.scores()].filter((run) => run?.seed === "old")).toHaveLength(1);
    expect(player.takeNotices()).toEqual([]);
  }
});

const KILLS = 200;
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
    let [started, expected] = [0, ""];
    for (let kill = 0; kill < KILLS / LANES; kill++) {
      const starter = playerOn(folderStore(dir));
      if (!starter.saved) expected = starter.start({ seed: `${name}-${started++}` }).hash;
      starter.close();

      const replies = await playUntilKilled(dir, Math.floor(roll(dice) * 4), roll(dice) * 8);
      expect(replies[0]?.hash ?? expected).toBe(expected);
      const player = playerOn(folderStore(dir));
      expect(player.scores()).toHaveLength(player.saved ? started - 1 : started);
      if (!player.saved) continue;
      const run = player.resume();
      const { start, steps } = parseReplay(run.replay());
      expect(start.setup).toBeDefined();
      expect([start, ...steps].map(({ hash }) => hash)).toContain(replies.at(-1)?.hash ?? expected);
      expect(player.takeNotices()).toEqual([]);
      if (run.view.mode === "battle") inBattle++;
      expected = run.hash;
      run.close();
    }
    const last = playerOn(folderStore(dir));
    if (last.saved) expect(new Playback(content, parseReplay(last.resume().replay())).finish().kind).toBe("matched");
    last.close();
    expect(readdirSync(dir).filter((file) => /^(lock|scratch)|damaged/.test(file))).toEqual([]);
  };
  await Promise.all(Array.from({ length: LANES }, (_, name) => lane(name)));
  expect(inBattle).toBeGreaterThan(10);
}, 600_000);
