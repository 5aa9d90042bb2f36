import { describe, expect, test } from "vitest";
import { measurer } from "../../bench/balance/figures.js";
import { median } from "../../bench/figures.js";
import { createBot } from "../../src/bots/index.js";
import { RISKS } from "../../src/core/index.js";
import { loadContent } from "../../src/node/data/index.js";
import { playRun, winInterval } from "../../src/tools/sim/index.js";

// A small sample cannot hold the targets themselves: these bounds are the targets, widened by its noise.
const RUNS = 40;
const measure = measurer(loadContent(), { runs: RUNS, rivals: RUNS, seed: "700000", jobs: 1 });

describe("the balance is not wrecked", () => {
  test("skilled play wins, but not always, and never stalls or starves much", async () => {
    const skilled = await measure({ bot: "skilled" });
    expect(skilled.winRate).toBeGreaterThan(0.25);
    expect(skilled.winRate).toBeLessThan(0.75);
    expect(skilled.stalled).toBe(0);
    expect(skilled.starved).toBeLessThanOrEqual(2);
  });

  test("skilled play has a use for every risk", async () => {
    const { riskMix } = await measure({ bot: "skilled" });
    for (const risk of RISKS) expect(riskMix[risk], risk).toBeGreaterThanOrEqual(0.15);
  });

  test("fights are brisk, and a win is an evening's game", async () => {
    const { turns, decisions } = await measure({ bot: "skilled" });
    expect(median(turns.pack)).toBeGreaterThanOrEqual(3);
    expect(median(turns.pack)).toBeLessThanOrEqual(6);
    expect(median(turns.boss)).toBeGreaterThanOrEqual(6);
    expect(median(turns.boss)).toBeLessThanOrEqual(14);
    expect(median(decisions)).toBeGreaterThanOrEqual(700);
    expect(median(decisions)).toBeLessThanOrEqual(1300);
  });

  test.each(RISKS)("always taking the %s risk wins at most half as often", async (bot) => {
    const [skilled, stubborn] = [await measure({ bot: "skilled" }), await measure({ bot })];
    expect(winInterval(stubborn.wins, RUNS)[0]).toBeLessThanOrEqual(winInterval(skilled.wins, RUNS)[1] / 2);
    expect(stubborn.wins).toBeLessThan(skilled.wins);
  });

  test("the start is kind to plain play", async () => {
    const normal = await measure({ bot: "normal" });
    expect(normal.lostBy(3)).toBeLessThanOrEqual(RUNS * 0.1);
    expect(normal.lostBy(12)).toBeLessThanOrEqual(RUNS * 0.65);
  });

  test("the party that practice starts with beats the King about as often as those that get there", () => {
    const content = loadContent();
    const runs = Array.from({ length: RUNS }, (_, seed) =>
      playRun(content, { seed: `${seed}`, stage: 36 }, createBot("skilled", content)),
    );
    expect(runs.filter(({ outcome }) => outcome === "won").length).toBeGreaterThan(RUNS * 0.7);
  });

  test("random play never wins", async () => {
    expect((await measure({ bot: "random" })).wins).toBe(0);
  });

  test("Mt. Steel can be won and lost", async () => {
    const { winRate } = await measure({ bot: "skilled", dungeon: "mt-steel" });
    expect(winRate).toBeGreaterThan(0.1);
    expect(winRate).toBeLessThan(0.65);
  });
});
