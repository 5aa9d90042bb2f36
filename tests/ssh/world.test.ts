import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { performance } from "node:perf_hooks";
import { afterEach, expect, test, vi } from "vitest";
import { newRun } from "../../src/core/index.js";
import { FramePace } from "../../src/server/frame-pace.js";
import type { Session } from "../../src/server/index.js";
import { hostFor } from "../../src/server/screens/index.js";
import type { World } from "../../src/server/world/index.js";
import { memoryStore } from "../../src/session/index.js";
import { scoreOf } from "../../src/session/score.js";
import { tempDir } from "../support/cli.js";
import { LOOKS, openGame } from "../support/game.js";
import { auto, content, inBattle, tick, visit } from "../support/play.js";
import { openWorld, sessionOf, sit } from "./support.js";

afterEach(() => void vi.useRealTimers().restoreAllMocks());

const someScore = async () => scoreOf((await visit(memoryStore(), 0, "1")).info, newRun(content, { seed: "1" }).state);

async function signUp(world: World, name: string) {
  const session = sessionOf(name);
  expect(await world.name(session, session.key!, name)).toBeNull();
  return { session, account: (await world.accountOf(session.key))! };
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
  ["Ad_min 2", "taken"],
  ["운영자", "taken"],
])("beside Ada, the name %j has the flaw %s", async (name, flaw) => {
  const [world, session] = [await openWorld(), sessionOf("new")];
  await signUp(world, "Ada");
  expect(await world.name(session, session.key!, name)).toBe(flaw);
});

test("a code lapses after ten minutes, when another is made, and when a key is removed; five guesses are the most", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const world = await openWorld();
  const { account, session } = await signUp(world, "Ada");
  const enter = (code: string, who = sessionOf("new")) => world.join(who, who.key!, code);
  const [replaced, old] = [await world.issueCode(account.id), await world.issueCode(account.id)];
  expect(await enter(replaced)).toBe("wrong");
  vi.advanceTimersByTime(10 * 60_000);
  expect(await enter(old)).toBe("wrong");

  const [code, guesser] = [await world.issueCode(account.id), sessionOf("guesser")];
  for (let n = 0; n < 5; n++) expect(await enter("1", guesser)).toBe("wrong");
  expect(await enter(code, guesser)).toBe("too-many-tries");
  expect(await enter(code.replaceAll("-", " "))).toBeNull();

  const spare = await world.issueCode(account.id);
  await world.removeKey(session, account.id, sessionOf("new").key!);
  expect(await enter(spare)).toBe("wrong");
  for (let n = 1; n < 10; n++) expect(await enter(await world.issueCode(account.id), sessionOf(`k${n}`))).toBeNull();
  expect(await enter(await world.issueCode(account.id))).toBe("keys-full");
});

test("a table has each account's best, under its present name; a day's table lasts through the next", async () => {
  vi.useFakeTimers({ now: new Date("2031-05-17T23:00:00Z"), toFake: ["Date"] });
  const [dir, base] = [tempDir(), await someScore()];
  const world = await openWorld(dir);
  const [ada, bo] = [await signUp(world, "Ada"), await signUp(world, "Bo")];
  const score = (points: number, more = {}) => ({ ...base, id: String(points).padStart(8, "0"), points, ...more });
  for (const each of [score(900), score(800), score(100, { daily: true, seed: "2031-05-17" })])
    await world.store.post(ada.account.id, each);
  for (const each of [score(850), score(5000, { pack: "easy" }), score(200, { seed: "2031-05-17" })])
    await world.store.post(bo.account.id, each);
  await world.name(bo.session, bo.session.key!, "Beau");
  await world.close();

  const restarted = await openWorld(dir);
  const rows = async (table: "all" | "today" | "yesterday") =>
    (await restarted.scores(table)).map(({ name, points }) => `${name} ${points}`);
  expect([await rows("all"), await rows("today")]).toEqual([["Ada 900", "Beau 850"], ["Ada 100"]]);
  vi.advanceTimersByTime(2 * 3600_000);
  expect([await rows("today"), await rows("yesterday")]).toEqual([[], ["Ada 100"]]);
});

test("a run that ends is on the table at once, unless its seed was chosen", async () => {
  const world = await openWorld();
  const { player } = await sit(world, (await signUp(world, "Ada")).session);
  await player.start({ seed: "7" });
  const run = await player.start();
  await player.saving;
  expect(await world.scores("all")).toEqual([]);
  while (!run.ending) run.send({ type: run.view.mode === "explore" ? "wait" : "auto" });
  await player.saving;
  expect(await world.scores("all")).toMatchObject([{ name: "Ada", id: run.info.id, outcome: "lost" }]);
  expect(run.ending.record).toBeNull();
});

test("a damaged account comes back from its spare copy, and one from a newer game stops the start", async () => {
  const [dir, log] = [tempDir(), vi.fn()];
  const first = await openWorld(dir);
  const { session, account } = await signUp(first, "Ada");
  await first.close();
  const file = join(dir, "accounts", account.id, "account.json");
  writeFileSync(file, '{"format":"colosseum-acc');
  const second = await openWorld(dir, {}, log);
  expect((await second.accountOf(session.key))?.name).toBe("Ada");
  expect(log).toHaveBeenCalledWith("recovered", { file, aside: `${file}.damaged-1` });
  await second.close();
  writeFileSync(file, '{"format":"colosseum-account","version":99}');
  await expect(openWorld(dir)).rejects.toThrow(/stored: .*account.json newer/);
});

test("a store that fails is logged with the run's name", async () => {
  const world = await openWorld();
  const { session, account } = await signUp(world, "Ada");
  const { player } = await sit(world, session);
  const run = await player.start();
  await player.saving;
  const log = world.filesOf(account.id).pathOf("run.log")!;
  rmSync(log);
  mkdirSync(log);
  run.send({ type: "wait" });
  await tick();
  expect(session.log).toHaveBeenCalledWith(
    "cannot-store",
    expect.objectContaining({ account: account.id, run: run.info.id }),
  );
  expect(player.saving).not.toBeNull();
});

test.each([
  ["nothing is deleted", {}, 3, true],
  ["past a quota a new run is refused", { maxAccountBytes: 100 }, 1, false],
  ["the oldest go if the operator asks", { maxRecordBytes: 1 }, 1, true],
])("of an account's records, %s", async (_, limits, left, starts) => {
  const world = await openWorld(tempDir(), limits);
  const { session, account } = await signUp(world, "Ada");
  const [{ player }, store] = [await sit(world, session), world.filesOf(account.id)];
  await store.write([{ type: "replace", name: "runs/2020-01-01-0000-0123456789ab.txt", data: "spared" }]);
  let refusal: unknown;
  for (let n = 0; n < 3 && !refusal; n++)
    await player.start().then(
      async () => player.abandon(),
      (error) => (refusal = error),
    );
  expect([(await store.list("runs")).length, refusal]).toMatchObject([
    2 * left + 1,
    starts ? undefined : { code: "quota" },
  ]);
  expect(vi.mocked(session.log).mock.calls.filter(([event]) => event === "deleted")).toHaveLength(
    "maxRecordBytes" in limits ? 4 : 0,
  );
});

test("nobody can watch a new account until it has said so", async () => {
  const world = await openWorld();
  const seat = await sit(world, (await signUp(world, "Ada")).session);
  const game = await openGame({ player: seat.player, host: hostFor(world, seat, false, () => {}) });
  await seat.player.start();
  expect(seat.show).toBeNull();
  await game.click("Yes, let others watch").settle();
  expect(seat.show).not.toBeNull();
});

test("an announcement outlasts the keys of someone who is playing, for a few seconds", async () => {
  const world = await openWorld();
  const seat = await sit(world, (await signUp(world, "Ada")).session);
  const game = await openGame({ player: seat.player, host: hostFor(world, seat, true, () => {}) });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  await world.store.send(null, { type: "announce", text: "Back at noon" });
  expect((await game.keys("down", "up")).text).toContain("Back at noon");
  vi.advanceTimersByTime(6000);
  expect((await game.keys("down")).text).not.toContain("Back at noon");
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

test.each(LOOKS)("the server's screens are whole in %s", async (_, settings) => {
  const world = await openWorld();
  const open = async (session: Session) => {
    const seat = await sit(world, session);
    return openGame({ player: seat.player, host: hostFor(world, seat, true, () => {}), settings });
  };
  const star = await signUp(world, "여덟글자까지된다");
  const { player } = await sit(world, star.session);
  player.changeSettings({ watchable: true });
  const run = auto(await player.start({ seed: "1" }), inBattle);
  await world.store.post(star.account.id, await someScore());
  const ada = await signUp(world, "Ada");
  await world.store.addKey(ada.account.id, sessionOf("spare").key!);
  const game = await open(ada.session);
  const { t } = game.ui;
  const shows = (screen: typeof game, text: string) => {
    expect(screen.text).toContain(text);
    expect(screen.flaws()).toEqual([]);
  };

  shows(await open(sessionOf("new")), t("server.welcome.title"));
  shows(await open(sessionOf(null)), "ssh-keygen");
  shows(game.click(t("server.account")), "SHA256:spare");
  await game.click(t("server.keys.add")).settle();
  await vi.waitFor(() => shows(game, "10"));
  shows(game.press("escape").click("SHA256:spare"), sessionOf("spare").key!.fingerprint);
  await game.keys("enter", "escape");
  shows(await game.click(t("menu.scores")).settle(), t.plain("여덟글자까지된다"));
  shows(game.click(t("server.scores.own")), `[${t("server.scores.own")}]`);
  shows(await game.press("escape").click(t("server.watch")).settle(), t("server.watch.in-battle"));
  const caption = t("server.watch.caption", { name: "여덟글자까지된다" });
  shows(await game.press("enter").settle(), caption);
  auto(run, (each) => !inBattle(each));
  await vi.waitFor(() => expect(game.text).not.toContain(t("terms.risk.risky")));
  shows(game, caption);
});
