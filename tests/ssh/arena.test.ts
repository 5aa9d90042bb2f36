import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { performance } from "node:perf_hooks";
import { afterEach, expect, test, vi } from "vitest";
import { formatEntry } from "../../src/play/log.js";
import { Arena } from "../../src/ssh/arena/index.js";
import { FramePace } from "../../src/ssh/frame-pace.js";
import { hostFor } from "../../src/ssh/screens/index.js";
import type { Visit } from "../../src/ssh/wire/index.js";
import { memoryStore } from "../../src/storage/index.js";
import { createTranslator } from "../../src/text/index.js";
import { tempDir } from "../support/cli.js";
import { LOOKS, openGame } from "../support/game.js";
import { auto, historyOf, content, inBattle, playerOn } from "../support/play.js";

afterEach(() => void vi.useRealTimers().restoreAllMocks());

const openArena = (dir = tempDir(), log = () => {}) =>
  new Arena({ dir, content, pack: null, limits: { maxAccounts: 1000 } as never, log });

function visitor(id: string | null) {
  const key = id && { fingerprint: `SHA256:${id.padEnd(43, "x")}`, type: "ssh-ed25519" };
  return { key, t: createTranslator(), log() {}, touch() {}, dismiss: vi.fn() } as unknown as Visit;
}

function signUp(arena: Arena, name: string) {
  const visit = visitor(name);
  expect(arena.name(visit, visit.key!, name)).toBeNull();
  return { visit, account: arena.accounts.withKey(visit.key)! };
}

function someScore() {
  const player = playerOn();
  player.start({ seed: "1" });
  player.abandon();
  return player.scores()[0]!;
}

test.each([
  ["Bo", null],
  ["  Zoë   K. ", null],
  ["여덟글자까지된다", null],
  ["A", "length"],
  ["x".repeat(17), "length"],
  ["아홉글자는안됩니다", "length"],
  ["1234", "letters"],
  ["{red-fg}", "letters"],
  ["Аda", "letters"],
  ["Bo\u200b", "letters"],
  ["ＡＤＡ", "taken"],
  ["Á-d.a", "taken"],
  ["Guest 7", "taken"],
])("beside Ada, the name %j has the flaw %s", (name, flaw) => {
  const [arena, visit] = [openArena(), visitor("new")];
  signUp(arena, "Ada");
  expect(arena.name(visit, visit.key!, name)).toBe(flaw);
});

test("a code lapses after ten minutes, when another is made, and when a key is removed; five guesses are the most", () => {
  vi.useFakeTimers();
  const arena = openArena();
  const { account, visit } = signUp(arena, "Ada");
  const enter = (code: string, who = visitor("new")) => arena.join(who, who.key!, code);
  const [replaced, old] = [arena.codes.issue(account.id), arena.codes.issue(account.id)];
  expect(enter(replaced)).toBe("wrong");
  vi.advanceTimersByTime(10 * 60_000);
  expect(enter(old)).toBe("wrong");

  const [code, guesser] = [arena.codes.issue(account.id), visitor("guesser")];
  for (let n = 0; n < 5; n++) expect(enter("1", guesser)).toBe("wrong");
  expect(enter(code, guesser)).toBe("too-many-tries");
  expect(enter(code.replaceAll("-", " "))).toBeNull();

  const spare = arena.codes.issue(account.id);
  arena.removeKey(visit, account, visitor("new").key!);
  expect(enter(spare)).toBe("wrong");
  for (let n = 1; n < 10; n++) expect(enter(arena.codes.issue(account.id), visitor(`k${n}`))).toBeNull();
  expect(enter(arena.codes.issue(account.id))).toBe("keys-full");
});

test("a table has each account's best, under its present name; a day's table lasts through the next", () => {
  vi.useFakeTimers({ now: new Date("2031-05-17T23:00:00Z") });
  const [dir, base] = [tempDir(), someScore()];
  const arena = openArena(dir);
  const [ada, bo] = [signUp(arena, "Ada"), signUp(arena, "Bo")];
  const score = (points: number, more = {}) => ({ ...base, id: String(points).padStart(8, "0"), points, ...more });
  arena.scoreboard.post(ada.account.id, [score(900), score(800), score(100, { daily: true, seed: "2031-05-17" })]);
  arena.scoreboard.post(bo.account.id, [score(850), score(5000, { pack: "easy" }), score(200, { seed: "2031-05-17" })]);
  arena.name(bo.visit, bo.visit.key!, "Beau");

  const rows = (table: "all" | "today" | "yesterday") =>
    openArena(dir)
      .scores(table)
      .map(({ name, points }) => `${name} ${points}`);
  expect([rows("all"), rows("today")]).toEqual([["Ada 900", "Beau 850"], ["Ada 100"]]);
  vi.advanceTimersByTime(2 * 3600_000);
  expect([rows("today"), rows("yesterday")]).toEqual([[], ["Ada 100"]]);
});

test("a run that ends is on the table at once", () => {
  const arena = openArena();
  const run = arena.seat(signUp(arena, "Ada").visit).player.start({ seed: "1" });
  auto(run, inBattle);
  while (!run.ending) run.send(run.legal.find(({ type }) => type === "defend") ?? { type: "auto" });
  expect(arena.scores("all")).toMatchObject([{ name: "Ada", id: run.info.id, outcome: "lost" }]);
  expect(run.ending.record).toBeNull();
});

test("a damaged account comes back from its spare copy, and one from a newer game stops the start", () => {
  const [dir, log] = [tempDir(), vi.fn()];
  const { visit } = signUp(openArena(dir), "Ada");
  const file = join(dir, "accounts", readdirSync(join(dir, "accounts"))[0]!, "account.json");
  writeFileSync(file, '{"format":"colosseum-acc');
  expect(openArena(dir, log).accounts.withKey(visit.key)?.name).toBe("Ada");
  expect(log).toHaveBeenCalledWith("recovered", { file });
  writeFileSync(file, '{"format":"colosseum-account","version":99}');
  expect(() => openArena(dir)).toThrow(/stored: .*account.json newer/);
});

test("between two writes of the state, a death loses nothing and a stray line of the log adds nothing", () => {
  const files = new Map<string, string>();
  const reopened = (from = files) => playerOn(memoryStore(new Map(from)), { saveEvery: 10 }).resume();
  const run = playerOn(memoryStore(files), { saveEvery: 10 }).start({ seed: "1" });
  const lags = new Set<number>();
  for (let step = 1; step <= 40; step++) {
    auto(run, 1);
    lags.add(step - JSON.parse(files.get("run.json")!).data.steps);
    const again = reopened();
    expect([again.hash, historyOf(again)]).toEqual([run.hash, run.history]);
  }
  expect(Math.max(...lags)).toBeGreaterThan(1);
  expect(Math.max(...lags)).toBeLessThan(10);

  const stray = formatEntry(JSON.stringify({ ...run.history.at(-1)!, n: 41, hash: "0".repeat(16) }));
  expect(reopened(new Map([...files, ["run.log", files.get("run.log") + stray]])).hash).toBe(run.hash);
  run.close();
  expect(playerOn(memoryStore(files)).resume().hash).toBe(run.hash);
});

test("between two writes of the state, a death leaves the bestiary counted exactly once", () => {
  const files = new Map<string, string>();
  const player = playerOn(memoryStore(files), { saveEvery: 30 });
  const run = player.start({ seed: "1" });
  for (let step = 0; step < 60; step++) {
    auto(run, 1);
    const revived = playerOn(memoryStore(new Map(files)), { saveEvery: 30 });
    expect([revived.resume().hash, revived.profile.bestiary]).toEqual([run.hash, player.profile.bestiary]);
  }
  expect(Object.values(player.profile.bestiary).some(({ felled }) => felled > 0)).toBe(true);
});

test("animation slows while the process is busy, and recovers", () => {
  let [now, utilization] = [0, 1];
  vi.spyOn(performance, "now").mockImplementation(() => now);
  vi.spyOn(performance, "eventLoopUtilization").mockImplementation(() => ({ idle: 0, active: 0, utilization }));
  const pace = new FramePace();
  const afterSeconds = () => Array.from({ length: 30 }, () => ((now += 100), pace.frameMs())).at(-1);
  expect(afterSeconds()).toBe(300);
  utilization = 0.1;
  expect(afterSeconds()).toBe(33);
});

test.each(LOOKS)("the server's screens are whole in %s", (_, settings) => {
  const arena = openArena();
  const open = (visit: Visit) => {
    const seat = arena.seat(visit);
    return openGame({ player: seat.player, host: hostFor(arena, seat, () => {}), settings });
  };
  const star = signUp(arena, "여덟글자까지된다");
  const run = auto(arena.seat(star.visit).player.start({ seed: "1" }), inBattle);
  arena.scoreboard.post(star.account.id, [someScore()]);
  const ada = signUp(arena, "Ada");
  arena.accounts.addKey(ada.account, visitor("spare").key!);

  const game = open(ada.visit);
  const { t } = game.ui;
  const shows = (screen: typeof game, text: string) => {
    expect(screen.text).toContain(text);
    expect(screen.flaws()).toEqual([]);
  };
  shows(open(visitor("new")), t("server.welcome.title"));
  shows(open(visitor(null)), "ssh-keygen");
  shows(game.click(t("server.account")), "SHA256:spare");
  shows(game.click(t("server.keys.add")), "10");
  shows(game.press("escape").click("SHA256:spare"), visitor("spare").key!.fingerprint);
  shows(game.press("escape", "escape").click(t("menu.scores")), t.plain("여덟글자까지된다"));
  shows(game.click(t("server.scores.own")), `[${t("server.scores.own")}]`);
  shows(game.press("escape").click(t("server.watch")), t("server.watch.in-battle"));
  const caption = t("server.watch.caption", { name: "여덟글자까지된다" });
  shows(game.press("enter"), caption);
  game.ui.update(() => auto(run, (run) => !inBattle(run)));
  shows(game, caption);
});
