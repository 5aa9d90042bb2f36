import { describe, expect, test } from "vitest";
import { createBot } from "../../src/bots/index.js";
import { apply, hashState, newRun, viewOf } from "../../src/core/index.js";
import { loadContent } from "../../src/node/data/index.js";
import { playBatch, playRun, seedAt, SeriesTotals, simulateRuns, winInterval } from "../../src/tools/sim/index.js";

const content = loadContent();

test("seeds count up from a number of any size, and are numbered after any other text", () => {
  expect([0, 1, 2].map((index) => seedAt("-1", index))).toEqual(["-1", "0", "1"]);
  expect(seedAt("9007199254740993", 2)).toBe("9007199254740995");
  expect([0, 1].map((index) => seedAt("arena", index))).toEqual(["arena", "arena-2"]);
});

test("the interval of a win rate is Wilson's", () => {
  const rounded = (wins: number, runs: number) => winInterval(wins, runs).map((end) => Number(end.toFixed(4)));
  expect(rounded(50, 100)).toEqual([0.4038, 0.5962]);
  expect(rounded(0, 10)).toEqual([0, 0.2775]);
  expect(rounded(10, 10)).toEqual([0.7225, 1]);
});

test("totals count survivors, causes and risks", () => {
  const totals = new SeriesTotals();
  const tally = { actions: 10, rolls: { safe: 1, normal: 2, risky: 1 } } as never;
  totals.add({ outcome: "lost", cause: { kind: "starvation", id: null }, tally }, 1);
  totals.add({ outcome: "lost", cause: { kind: "foe", id: "slime" }, tally }, 3);
  totals.add({ outcome: "lost", cause: { kind: "foe", id: "slime" }, tally }, 3);
  totals.add({ outcome: "won", cause: null, tally }, 4);
  expect(totals.survivors(4)).toEqual([3, 3, 1, 1]);
  expect(totals.deaths.map(({ cause, count }) => [cause.kind, count])).toEqual([
    ["foe", 2],
    ["starvation", 1],
  ]);
  expect([totals.wins, totals.actions, totals.riskMix]).toEqual([1, 40, { safe: 0.25, normal: 0.5, risky: 0.25 }]);
});

describe("a run's report", () => {
  test("tells of the run that the same commands play by hand", () => {
    const setup = { seed: "5", stage: 31 };
    const report = playRun(content, setup, createBot("skilled", content, "5"));
    const { state } = newRun(content, setup);
    const bot = createBot("skilled", content, "5");
    const [battleTurns, trivialBattles] = [[] as number[], new Set<number>()];
    let decisions = 0;
    while (!state.ending) {
      const view = viewOf(content, state);
      if (!view.battle || !trivialBattles.has(battleTurns.length)) decisions++;
      if (view.battle?.trivial) trivialBattles.add(battleTurns.length);
      const result = apply(content, state, bot.decide(view));
      for (const event of result.ok ? result.events : [])
        if (event.type === "battle-end") battleTurns.push(event.turns);
    }
    expect(report).toMatchObject({ hash: hashState(state), outcome: state.ending.outcome, decisions });
    expect(report.battles.map(({ turns }) => turns)).toEqual(battleTurns);
    expect(battleTurns.length).toBeGreaterThan(0);
    expect(report.gates).toHaveLength(report.stage - setup.stage);
  });

  test("says stalled after 50,000 commands", () => {
    let commands = 0;
    const idler = { decide: () => ({ type: "autoeat", on: ++commands % 2 === 0 }) as const };
    expect(playRun(content, { seed: "1", scenario: { map: ["@"] } }, idler).outcome).toBe("stalled");
    expect(commands).toBe(50_000);
  });
});

test("a trial counts HP lost before the first decision, and no more than there was", () => {
  const scenario = { party: [{ hp: 123 }], foes: [{ atk: 9999, spd: 99, luck: 100 }] };
  const series = { bot: "normal", count: 1, seed: "1", scenario } as const;
  expect(playBatch({ kind: "trial", content, series }, { from: 0, to: 1 })).toMatchObject([
    { outcome: "lost", turns: 1, hpLost: 123, maxHp: 520, heroActions: 0, foeHits: 1, foeHpTaken: 0 },
  ]);
});

test("threads started from the source give the same reports, in the same order", async () => {
  const series = { bot: "random", count: 5, seed: "10" } as const;
  const reports = [];
  for await (const report of simulateRuns(content, series, 2)) reports.push(report);
  expect(reports).toEqual(playBatch({ kind: "run", content, series }, { from: 0, to: 5 }));
});
