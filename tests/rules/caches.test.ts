import { expect, test } from "vitest";
import { createBot } from "../../src/bots/index.js";
import { apply, hashState, newRun, viewOf } from "../../src/core/index.js";
import { content } from "../support/play.js";

test("a run plays the same as a copy of it that has no caches", () => {
  const { state } = newRun(content, { seed: "caches", stage: 14 });
  const bot = createBot("skilled", content);
  for (let commands = 0; commands < 250 && !state.ending; commands++) {
    const cold = JSON.parse(JSON.stringify(state));
    const view = viewOf(content, state);
    expect(JSON.stringify(viewOf(content, cold))).toBe(JSON.stringify(view));
    const command = bot.decide(view);
    expect([apply(content, cold, command), hashState(cold)]).toEqual([
      apply(content, state, command),
      hashState(state),
    ]);
  }
  expect(state.stage).toBeGreaterThan(14);
});
