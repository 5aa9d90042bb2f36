import { describe, expect, test, vi } from "vitest";
import { stageCount } from "../../src/core/index.js";
import { getOrCreate } from "../../src/lib/index.js";
import { HISTORY, trimHistory } from "../../src/play/history.js";
import { explainProblem, parseReplay, Playback } from "../../src/play/index.js";
import { DEFAULT_SETTINGS, memoryStore, type Moment } from "../../src/storage/index.js";
import { createTranslator } from "../../src/text/index.js";
import { auto, content, historyOf, inBattle, playerOn, saveChampion, thrownBy } from "../support/play.js";

const first = content.dungeons.get(content.rules.start.dungeon)!;

describe("a run", () => {
  test("resumes exactly, in the middle of a battle, with its history", () => {
    const store = memoryStore();
    const run = auto(playerOn(store).start({ seed: "resume" }), inBattle);
    const resumed = playerOn(store).resume();
    expect(resumed.hash).toBe(run.hash);
    expect(resumed.view).toEqual(run.view);
    expect(historyOf(resumed)).toEqual(run.history);
  });

  test("is the same after it has forgotten what it can, and tells the same history", () => {
    const [kept, forgetful] = [playerOn().start({ seed: "resume" }), playerOn().start({ seed: "resume" })];
    for (let step = 0; step < HISTORY.most + 20; step++) {
      auto(kept, 1);
      auto(forgetful, 1).forget();
    }
    expect([forgetful.view, forgetful.hash, historyOf(forgetful)]).toEqual([kept.view, kept.hash, kept.history]);
  });

  test("gives no new roll for quitting: a twin that quits after every command keeps the same hash", () => {
    const store = memoryStore();
    const steady = playerOn().practice({ seed: "twin" });
    playerOn(store).start({ seed: "twin" }).close();
    for (let n = 0; n < 40 && !steady.ending; n++) {
      const twin = auto(playerOn(store).resume(), 1);
      expect(twin.hash).toBe(auto(steady, 1).hash);
      twin.close();
    }
  });

  test("records the command that auto chose, and no refused command", () => {
    const run = playerOn().start({ seed: "record" });
    const { hash } = run;
    expect(run.send({ type: "retreat" })).toEqual({ ok: false, code: "wrong-mode" });
    expect(run.hash).toBe(hash);
    const { steps } = parseReplay(auto(run, 5).replay());
    expect(steps).toHaveLength(5);
    expect(steps.map(({ command }) => command)).not.toContain("auto");
    expect(steps.at(-1)!.hash).toBe(run.hash);
  });

  test("tells every listener, once the command is saved, until it stops listening", () => {
    const store = memoryStore();
    const run = playerOn(store).start({ seed: "listen" });
    const heard: string[] = [];
    const stop = run.subscribe(({ command }) => heard.push(`a ${command?.type}`));
    run.subscribe(() => heard.push(`b saved at turn ${playerOn(store).saved?.turn}`));
    run.send({ type: "wait" });
    stop();
    run.send({ type: "wait" });
    expect(heard).toEqual(["a wait", "b saved at turn 1", "b saved at turn 2"]);
  });

  test("takes no command once it is closed", () => {
    const run = playerOn().start();
    run.close();
    expect(run.send({ type: "wait" }).ok).toBe(false);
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

  test("writes as much for its 500th command as for its 50th", () => {
    const store = memoryStore();
    const run = playerOn(store).start({ seed: "flat" });
    const writes = [vi.spyOn(store, "overwrite"), vi.spyOn(store, "append"), vi.spyOn(store, "read")];
    const costAfter = (commands: number) => {
      for (let n = 0; n < commands; n++) run.send({ type: "place", hero: "h0", slot: (n + 1) % 2 });
      vi.clearAllMocks();
      expect(run.send({ type: "wait" }).ok).toBe(true);
      return JSON.stringify(writes.map(({ mock }) => [mock.calls, mock.results])).length;
    };
    const early = costAfter(50);
    expect(costAfter(450) / early).toBeLessThan(1.02);
  });
});

describe("a player", () => {
  test("keeps nothing of practice", () => {
    const files = new Map<string, string>();
    const player = playerOn(memoryStore(files));
    const run = player.practice({ scenario: { foes: [{ troop: "infantry", hp: 1 }] } });
    player.seeHint("risk");
    auto(run, ({ ending }) => ending !== null).close();
    expect(run.ending).toMatchObject({ rank: null, score: { outcome: "won" } });
    expect([...files.keys()]).toEqual([]);
  });

  test("keeps settings and hints, and two games do not undo each other's settings", () => {
    const store = memoryStore();
    const [one, other] = [playerOn(store), playerOn(store)];
    one.changeSettings({ language: "ko", keys: { explore: ["z"] } });
    other.changeSettings({ intensity: 999 });
    one.seeHint("risk");
    const later = playerOn(store);
    expect(later.settings).toEqual({ ...DEFAULT_SETTINGS, language: "ko", keys: { explore: ["z"] }, intensity: 999 });
    expect(later.profile.hints).toEqual(["risk"]);
    later.forgetHints();
    expect(playerOn(store).profile.hints).toEqual([]);
  });

  test("passes over a mistyped setting, says so, and keeps the rest", () => {
    const store = memoryStore();
    const data = { intensity: 1000, sped: 2, emoji: true };
    store.replace("settings.json", JSON.stringify({ format: "colosseum-settings", version: 1, data }));
    const player = playerOn(store);
    expect(player.settings).toEqual({ ...DEFAULT_SETTINGS, emoji: true });
    expect(player.takeNotices()).toMatchObject([{ code: "bad-settings", names: ["intensity", "sped"] }]);
  });

  test("changes auto-eat by a recorded command, in the open run or when it is resumed", () => {
    const player = playerOn();
    const run = player.start({ seed: "eat" });
    player.changeSettings({ autoEat: false });
    expect(run.view.autoEat).toBe(false);
    run.close();
    player.changeSettings({ autoEat: true });
    const commands = parseReplay(player.resume().replay()).steps.map(({ command }) => command);
    expect(commands).toEqual(["autoeat off", "autoeat on"]);
    player.run!.send({ type: "autoeat", on: false });
    expect(player.settings.autoEat).toBe(false);
  });

  test("fills the bestiary as foes are met and felled", () => {
    const store = memoryStore();
    saveChampion(store, 1);
    const run = auto(playerOn(store).resume(), inBattle);
    const kind = run.view.battle!.foes[0]!.kind!;
    expect(playerOn(store).profile.bestiary[kind]).toEqual({ met: 1, felled: 0 });
    auto(run, () => !inBattle(run));
    const felled = Object.values(playerOn(store).profile.bestiary).reduce((sum, entry) => sum + entry.felled, 0);
    expect(felled).toBe(run.view.tally.kills);
    expect(felled).toBeGreaterThan(0);
  });

  test("keeps the saved run when a new one is refused", () => {
    const player = playerOn();
    player.start({ seed: "kept" });
    const locked = [...content.dungeons.values()].find(({ clearsToOpen }) => clearsToOpen)!;
    const error = thrownBy(() => player.start({ dungeon: locked.id }));
    expect(explainProblem(createTranslator(), error, content)).toContain(
      `until you have ${locked.clearsToOpen} clears`,
    );
    expect(player.saved?.seed).toBe("kept");
  });

  test("counts a clear at once, and only once though the run is then abandoned", () => {
    const store = memoryStore();
    saveChampion(store, first.floors);
    auto(playerOn(store).resume(), ({ view }) => view.clears.length > 0).close();
    const player = playerOn(store);
    expect(player.profile.clears).toEqual({ [first.id]: 1 });
    player.start({ seed: "next" });
    expect(player.profile.clears).toEqual({ [first.id]: 1 });
    expect(player.scores()).toMatchObject([{ seed: "champion", outcome: "abandoned", clears: [first.id] }]);
  });

  test("is left with a score, a record and a replay of an ended run, and no save", () => {
    const files = new Map<string, string>();
    const store = memoryStore(files);
    saveChampion(store, stageCount(content, first.id));
    const player = playerOn(store);
    const run = auto(player.resume(), ({ ending }) => ending !== null);
    run.close();
    expect(run.ending).toMatchObject({ rank: 1, score: { outcome: "won" } });
    expect(player.saved).toBeNull();
    expect(playerOn(store).scores()).toEqual([run.ending!.score]);
    const kept = (ending: string) => [...files].find(([name]) => name.endsWith(run.info.id + ending))![1];
    expect(getOrCreate(".txt")).toContain("seed champion");
    expect(new Playback(content, parseReplay(getOrCreate(".replay"))).finish()).toEqual({ kind: "matched" });
    expect(getOrCreate(".replay")).toBe(run.replay());
  });

  test("keeps the scores of a pack apart, and marks daily runs", () => {
    vi.useFakeTimers({ now: new Date("2031-05-17T23:30:00-05:00") });
    const store = memoryStore();
    const [plain, modded] = [playerOn(store), playerOn(store, { pack: { name: "bats", dir: "bats" } })];
    plain.start({ daily: true });
    plain.abandon();
    modded.start({ seed: "modded" });
    modded.abandon();
    vi.useRealTimers();
    expect(plain.scores()).toMatchObject([{ seed: "2031-05-18", daily: true, pack: null }]);
    expect(modded.scores()).toMatchObject([{ seed: "modded", daily: false, pack: "bats" }]);
  });
});

describe("a fault in the rules", () => {
  test("leaves the save as it was, and a report that replays the fault", () => {
    const traps = new Map(content.traps);
    const files = new Map<string, string>();
    const broken = { ...content, traps };
    const player = playerOn(memoryStore(files), { content: broken });
    const run = player.practice({ scenario: { map: ["#@..#"], traps: [{ x: 3, y: 0, kind: "spike" }] } });
    run.send({ type: "move", direction: "e" });
    traps.set("spike", { ...traps.get("spike")!, effect: null as never });
    const error = thrownBy(() => run.send({ type: "move", direction: "e" }));
    player.reportCrash(error);

    const report = parseReplay([...files].find(([name]) => name.startsWith("crashes/"))![1]);
    expect(report.fault).toMatchObject({ command: "move e", error: expect.stringContaining(String(error)) });
    expect(new Playback(broken, report).finish()).toEqual({ kind: "threw", at: 2, command: "move e", error });
    expect(new Playback(content, report).finish()).toEqual({ kind: "matched" });
  });

  test("never saves the half-changed state", () => {
    const store = memoryStore();
    const rules = { ...content.rules };
    const player = playerOn(store, { content: { ...content, rules } });
    const run = auto(player.start({ seed: "fault" }), 1);
    const { hash } = run;
    Object.assign(rules, { belly: null });
    thrownBy(() => run.send({ type: "wait" }));
    expect(run.send({ type: "wait" }).ok).toBe(false);
    player.close();
    expect(playerOn(store).resume().hash).toBe(hash);
  });
});
