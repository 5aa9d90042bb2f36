import { expect, test } from "vitest";
import type { Command } from "../../src/core/index.js";
import { sum } from "../../src/lib/index.js";
import { costliest, formatReplay, type Review, SHARES } from "../../src/session/index.js";
import { doJob, findMistakes, percentileOf } from "../../src/session/review/index.js";
import { content } from "../support/play.js";
import { played, say } from "./support.js";

const survey = (text: string) =>
  doJob({ kind: "survey", content, source: Buffer.from(text), lang: "en", ascii: false }) as Promise<Review>;

test("how unusual the luck is, is exact", () => {
  expect(percentileOf([0.5, 0.5, 1], 1)).toBeCloseTo(0.125);
  expect(percentileOf([0.4, 0.8], 2)).toBeCloseTo(0.68 + 0.16);
  expect(percentileOf(Array(10_000).fill(0.5), 5050)).toBeCloseTo(0.841, 1);
});

const run = played({ seed: "luck", hero: "zhang-jue" }, (view) => (view.stage > 4 ? null : undefined));
const replay = run.replay();

test("luck counts every roll of the heroes, and each stage gets its chance", async () => {
  const { luck, chances, story } = await survey(formatReplay(replay));
  const { rolls, landed } = run.state.tally;
  expect([luck.rolls, luck.actual]).toEqual([rolls, landed].map((counts) => sum(Object.values(counts), Number)));
  expect(luck.best!.chance).toBeLessThan((luck.expected / luck.rolls) * 100);
  expect(chances.map(({ stage }) => stage)).toEqual(Array.from({ length: run.state.stage }, (_, at) => 1 + at));
  expect(story).toHaveLength(chances.length);
  for (const { low, win, high } of chances)
    expect([0, low, win, high, 1].toSorted((a, b) => a - b)).toEqual([0, low, win, high, 1]);
});

test("the rolls to expect are the sum of the chances that were on screen", async () => {
  const scenario = {
    party: [{ hero: "warrior", level: 30, luck: 5 }],
    foes: [{ troop: "infantry" as const, cmd: 900 }],
  };
  const { replay } = played({ seed: "1", scenario }, (_view, _state, at) =>
    at > 4 ? null : { type: "attack", target: "f0", risk: "risky" },
  );
  expect((await survey(formatReplay(replay()))).luck).toMatchObject({ rolls: 4, expected: 1.8 });
});

test("a run under other rules gets its luck and its story, and no more", async () => {
  const [now, old] = await Promise.all(
    [replay.start.game, "1.9.0"].map((game) => survey(formatReplay({ ...replay, start: { ...replay.start, game } }))),
  );
  expect(old).toEqual({ ...now, chances: [], unjudged: expect.stringContaining("1.9.0") });
});

test("a planted blunder is named, at the same cost however the dice fell after it", () => {
  const party = [{ hero: "warrior", level: 1, equipment: ["spatha"] }];
  const [one, two] = ["one", "two"].map((secret) => {
    const moves: Command[] = [
      { type: "unequip", slot: "weapon", hero: "h0" },
      { type: "drop", item: "spatha" },
      { type: "explore" },
    ];
    const replay = played(
      { seed: "blunder", scenario: { party }, secret },
      (_view, _state, at) => moves[at - 1] ?? null,
    ).replay();
    return costliest(Array.from({ length: SHARES }, (_, share) => findMistakes(say, replay, share, () => {})).flat());
  });
  expect(one).toMatchObject([
    { at: 2, played: "drop spatha", text: expect.stringMatching(/dropping Spatha .* keeping it was better/) },
  ]);
  expect(one![0]!.cost).toBeGreaterThan(2 * one![0]!.error);
  expect(two).toEqual(one);
});

test.each(["recruit", "relic"])("turning down the first %s is named", (choice) => {
  // The run starts just before the offer, so that little else needs judging.
  const setup =
    choice === "recruit"
      ? { seed: "alone", stage: 3, scenario: { party: [{ hero: "warrior", level: 4 }] } }
      : { seed: "alone" };
  let at = 0;
  const replay = played(setup, (view, _state, now) => {
    if (at > 0) return null;
    if (view.choice !== choice) return;
    at = now;
    return { type: "leave" };
  }).replay();
  const mistakes = Array.from({ length: SHARES }, (_, share) => findMistakes(say, replay, share, () => {})).flat();
  expect(costliest(mistakes)).toContainEqual(expect.objectContaining({ at, played: "leave" }));
});
