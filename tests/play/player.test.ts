import { describe, expect, test, vi } from "vitest";
import { createBot } from "../../src/bots/index.js";
import { stageCount } from "../../src/core/index.js";
import {
  dailySeed,
  DEFAULT_SETTINGS,
  explainProblem,
  formatReplay,
  memoryStore,
  type Moment,
  packReplay,
  Playback,
  unpackReplay,
  verifyReplay,
} from "../../src/session/index.js";
import { HISTORY, trimHistory } from "../../src/session/trim-history.js";
import { createTranslator } from "../../src/text/index.js";
import { playRun } from "../../src/tools/sim/index.js";
import {
  auto,
  content,
  hasEnded,
  inBattle,
  memoryDisk,
  playerOn,
  saveChampion,
  thrownBy,
  verdictOf,
  visit,
} from "../support/play.js";

const first = content.dungeons.get(content.rules.start.dungeon)!;

describe("a run", () => {
  test("resumes exactly, in the middle of a battle, with its history", async () => {
    const store = memoryStore();
    const run = auto(await (await playerOn(store)).start({ seed: "resume" }), inBattle);
    const resumed = await (await playerOn(store)).resume();
    expect([resumed.hash, resumed.view, resumed.history]).toEqual([run.hash, run.view, run.history]);
  });

  test("gives no new roll for quitting: a twin that quits after every command keeps the same hash", async () => {
    const store = memoryStore();
    const steady = await (await playerOn()).practice({ seed: "twin" });
    await visit(store, 0, "twin");
    for (let n = 0; n < 40 && !steady.ending; n++) expect((await visit(store, 1)).hash).toBe(auto(steady, 1).hash);
  });

  test("records the command that auto chose, and no refused command", async () => {
    const run = await (await playerOn()).start({ seed: "record" });
    expect(run.send({ type: "retreat" })).toEqual({ ok: false, code: "wrong-mode" });
    const { steps } = await auto(run, 5).replay();
    expect([steps.length, steps.at(-1)!.hash]).toEqual([6, run.hash]);
    expect(steps.map(({ command }) => command)).not.toContain("auto");
  });

  test("takes no command once it is closed", async () => {
    expect((await visit(memoryStore(), 0, "1")).send({ type: "wait" }).ok).toBe(false);
  });

  test("that a server ranks has a known world and dice that nothing on show gives away, until its replay", async () => {
    let secrets = 0;
    const player = await playerOn(memoryStore(), { drawSecret: () => `secret ${++secrets}` });
    const stories = new Set<string>();
    const floors = new Set<string>();
    for (const open of [
      () => player.practice({ daily: true }),
      () => player.start({ daily: true }),
      () => player.start({ daily: true }),
    ]) {
      const run = await open();
      floors.add(JSON.stringify(run.view));
      stories.add(JSON.stringify(auto(run, 40).history));
      expect(JSON.stringify([run.view, run.history])).not.toContain("secret");
      expect(await verdictOf(run)).toBe("matched");
    }
    expect([floors.size, stories.size]).toEqual([1, 3]);
    expect((await player.start({ seed: "7" })).info.ranked).toBe(false);
  });

  test("has a replay that shows the same under any rules, and of a win takes no more than about 300 KB", async () => {
    const seed = ["1", "2", "3", "4", "5", "6", "7", "8"].find(
      (each) => playRun(content, { seed: each }, createBot("skilled", content)).outcome === "won",
    )!;
    const run = auto(await (await playerOn()).practice({ seed }), hasEnded);
    const file = await packReplay(formatReplay(await run.replay()));
    expect(file.length).toBeLessThan(330_000);
    const playback = new Playback(
      { ...content, rules: { ...content.rules, start: { ...content.rules.start, gold: 1 } } },
      await unpackReplay(file),
    );
    while (!playback.isOver) playback.step();
    expect(playback.view).toEqual(run.view);
  });
  test("keeps a bounded history that never begins inside a battle", () => {
    const types = ["battle-start", "turn", "turn", "turn", "battle-end", "search", "search"];
    const history: Moment[] = [];
    for (let n = 0; n < 10 * HISTORY.most; n++) {
      history.push({ command: null, events: [{ type: types[n % types.length] }], stage: 1, turn: n } as Moment);
      trimHistory(history);
      expect(history.length).toBeLessThanOrEqual(HISTORY.most);
      expect(history.length).toBeGreaterThanOrEqual(Math.min(n, HISTORY.kept));
      expect(["battle-start", "search"]).toContain(history[0]!.events[0]!.type);
    }
  });

  test("writes as much for its 500th command as for its 50th", async () => {
    const store = memoryStore();
    const player = await playerOn(store);
    const run = await player.start({ seed: "flat" });
    const write = vi.spyOn(store, "write");
    const costAfter = async (commands: number) => {
      for (let n = 0; n < commands; n++) run.send({ type: "place", hero: "h0", slot: (n + 1) % 2 });
      await player.saving;
      return JSON.stringify(write.mock.lastCall).length;
    };
    const early = await costAfter(50);
    expect((await costAfter(450)) / early).toBeLessThan(1.02);
  });
});

describe("a player", () => {
  test("keeps nothing of practice", async () => {
    const disk = memoryDisk();
    const player = await playerOn(disk);
    const run = await player.practice({ scenario: { foes: [{ troop: "infantry", hp: 1 }] } });
    player.seeHint("risk");
    auto(run, hasEnded);
    await player.close();
    expect([run.ending!.score.outcome, disk.names()]).toEqual(["won", []]);
  });

  test("keeps settings and hints, and two games do not undo each other's settings", async () => {
    const store = memoryStore();
    const [one, other] = [await playerOn(store), await playerOn(store)];
    one.changeSettings({ language: "ko", keys: { explore: ["z"] } });
    await one.start();
    one.seeHint("risk");
    await one.close();
    other.changeSettings({ intensity: 999 });
    const later = await playerOn(store);
    expect(later.settings).toEqual({ ...DEFAULT_SETTINGS, language: "ko", keys: { explore: ["z"] }, intensity: 999 });
    expect(later.profile.hints).toEqual(["risk"]);
    later.forgetHints();
    expect((await playerOn(store)).profile.hints).toEqual([]);
  });

  test("changes auto-eat by a recorded command, in the open run or when it is resumed", async () => {
    const player = await playerOn();
    await player.start({ seed: "eat" });
    player.changeSettings({ autoEat: false });
    await player.leave();
    player.changeSettings({ autoEat: true });
    const { steps } = await (await player.resume()).replay();
    expect(steps.map(({ command }) => command)).toEqual([null, "autoeat off", "autoeat on"]);
    player.run!.send({ type: "autoeat", on: false });
    expect(player.settings.autoEat).toBe(false);
  });

  test("keeps the saved run when a new one is refused", async () => {
    const player = await playerOn();
    await player.start({ seed: "kept" });
    const locked = [...content.dungeons.values()].find(({ clearsToOpen }) => clearsToOpen)!;
    const error = await player.start({ dungeon: locked.id }).catch((thrown) => thrown);
    expect(explainProblem(createTranslator(), error, content)).toContain(
      `until you have ${locked.clearsToOpen} clears`,
    );
    expect(player.run?.info.seed).toBe("kept");
  });

  test("counts a clear at once, and only once though the run is then abandoned", async () => {
    const store = memoryStore();
    await saveChampion(store, first.floors);
    await visit(store, ({ view }) => view.clears.length > 0);
    const player = await playerOn(store);
    expect(player.profile.clears).toEqual({ [first.id]: 1 });
    await player.start({ seed: "next" });
    expect(player.profile.clears).toEqual({ [first.id]: 1 });
    expect(await player.scores()).toMatchObject([{ seed: "champion", outcome: "abandoned", clears: [first.id] }]);
  });

  test("is left with a score, a record and a replay of an ended run, and no save", async () => {
    const disk = memoryDisk();
    await saveChampion(disk, stageCount(content, first.id));
    const { ending, info } = await visit(disk, hasEnded);
    const player = await playerOn(disk);
    expect([player.saved, await player.scores(), await player.placeOf(ending!.score)]).toEqual([
      null,
      [ending!.score],
      1,
    ]);
    const fileOf = (kind: string) => disk.bytes(disk.names().find((name) => name.endsWith(info.id + kind))!);
    expect(String(fileOf(".txt"))).toContain("seed champion");
    expect(verifyReplay(content, await unpackReplay(fileOf(".replay"))).kind).toBe("matched");
  });

  test("ends a run without reading the scores that came before", async () => {
    const disk = memoryDisk();
    const player = await playerOn(disk);
    const lose = async () => {
      const run = await player.start({ seed: "1" });
      while (!run.ending) run.send({ type: run.view.mode === "explore" ? "wait" : "auto" });
      return player.placeOf(run.ending.score);
    };
    await lose();
    const read = vi.spyOn(disk, "read");
    expect(await lose()).toBe(2);
    expect(read.mock.calls.flat().filter((name) => name.startsWith("scores"))).toEqual([]);
  });

  test("keeps the scores of a pack apart, and marks daily runs", async () => {
    const store = memoryStore();
    const [plain, modded] = [await playerOn(store), await playerOn(store, { pack: { name: "bats", dir: "bats" } })];
    await plain.start({ daily: true });
    await plain.abandon();
    await modded.start({ seed: "modded" });
    await modded.abandon();
    expect(await plain.scores()).toMatchObject([{ daily: true, pack: null }]);
    expect(await modded.scores()).toMatchObject([{ seed: "modded", daily: false, pack: "bats" }]);
    expect(dailySeed(new Date("2031-05-17T23:30:00-05:00"))).toBe("2031-05-18");
  });
});

describe("a fault in the rules", () => {
  test("leaves a report that replays the fault", async () => {
    const [traps, disk] = [new Map(content.traps), memoryDisk()];
    const broken = { ...content, traps };
    const player = await playerOn(disk, { content: broken });
    const run = await player.practice({ scenario: { map: ["#@..#"], traps: [{ x: 3, y: 0, kind: "spike" }] } });
    run.send({ type: "move", direction: "e" });
    traps.set("spike", { ...traps.get("spike")!, effect: null as never });
    const error = thrownBy(() => run.send({ type: "move", direction: "e" }));

    await player.reportCrash(error);
    const report = await unpackReplay(disk.bytes(disk.names()[0]!));
    expect(report.fault).toMatchObject({ command: "move e", error: expect.stringContaining(String(error)) });
    expect(verifyReplay(broken, report)).toMatchObject({ kind: "threw", at: 2, command: "move e", error });
    expect(verifyReplay(content, report).kind).toBe("matched");
  });

  test("never saves the half-changed state", async () => {
    const [store, rules] = [memoryStore(), { ...content.rules }];
    const player = await playerOn(store, { content: { ...content, rules } });
    const run = auto(await player.start({ seed: "fault" }), 1);
    const { hash } = run;
    Object.assign(rules, { belly: null });
    thrownBy(() => run.send({ type: "wait" }));
    expect(run.send({ type: "wait" }).ok).toBe(false);
    await player.close();
    expect((await visit(store)).hash).toBe(hash);
  });
});
