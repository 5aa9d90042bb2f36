import { Map as RotMap, RNG } from "rot-js";
import { expect, test } from "vitest";
import { createBot } from "../../src/bots/index.js";
import { aligned } from "../../src/content/index.js";
import { apply, hashState, newRun, viewOf } from "../../src/core/index.js";
import { Digger } from "../../src/core/world/digger.js";
import { copyOfJson } from "../../src/lib/index.js";
import { content } from "../support/play.js";

test("our Digger digs what rot.js's own does", () => {
  for (let seed = 1; seed <= 60; seed++) {
    const [width, height] = [40 + ((seed * 7) % 80), 20 + ((seed * 3) % 20)];
    const dug = (Kind: typeof RotMap.Digger) => {
      const open: number[] = [];
      RNG.setSeed(seed * 7919);
      const digger = new Kind(width, height, { dugPercentage: 0.1 + (seed % 4) / 10, timeLimit: Infinity });
      digger.create((x, y, solid) => void (solid || open.push(y * width + x)));
      return [open.join(), JSON.stringify(digger.getRooms()), RNG.getState()];
    };
    expect(dug(Digger)).toEqual(dug(RotMap.Digger));
  }
});

test("aligned content holds the same data, and plays the same as a run with no caches at all", () => {
  const quick = aligned(content);
  expect(quick).toEqual(content);
  const { state } = newRun(quick, { seed: "aligned", stage: 14 });
  const bot = createBot("skilled", quick);
  for (let commands = 0; commands < 250 && !state.ending; commands++) {
    const cold = copyOfJson(state);
    const view = viewOf(quick, state);
    expect(JSON.stringify(viewOf(content, cold))).toBe(JSON.stringify(view));
    const command = bot.decide(view);
    expect([apply(content, cold, command), hashState(cold)]).toEqual([apply(quick, state, command), hashState(state)]);
  }
  expect(state.stage).toBeGreaterThan(14);
});
