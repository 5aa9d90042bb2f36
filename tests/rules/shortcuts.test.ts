import { FOV, Map as RotMap, RNG } from "rot-js/lib/index.js";
import { expect, test } from "vitest";
import { createBot } from "../../src/bots/index.js";
import { aligned } from "../../src/content/index.js";
import { apply, hashState, newDice, newRun, roll, viewOf } from "../../src/core/index.js";
import { Shadows } from "../../src/core/floor/shadows.js";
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
      const rooms = digger.getRooms().map((room) => {
        const doors: number[][] = [];
        room.getDoors((x, y) => doors.push([x, y]));
        return [room.getLeft(), room.getTop(), room.getRight(), room.getBottom(), doors];
      });
      return [open.join(), rooms, RNG.getState()];
    };
    expect(dug(Digger)).toEqual(dug(RotMap.Digger));
  }
});

test.each([
  [1, 1000],
  [8, 120_000],
  [8, 300],
  [40, 120_000],
])("remembered shadows of radius %i, in at most %i forks, light what rot.js does and in its order", (radius, forks) => {
  const shadows = new Shadows(radius, forks);
  const dice = newDice("shadows", radius);
  for (let trial = 0; trial < 150; trial++) {
    const walls = 0.03 + roll(dice) * 0.5;
    const tiles = Array.from({ length: 30 * 30 }, () => roll(dice) > walls);
    const isOpen = (x: number, y: number) => x >= 0 && y >= 0 && x < 30 && y < 30 && tiles[y * 30 + x]!;
    const [x, y] = [trial % 30, (trial * 7) % 30];
    const theirs = new Set<string>();
    new FOV.RecursiveShadowcasting(isOpen).compute(x, y, radius, (x, y) => theirs.add(`${x},${y}`));
    // The second time it is from memory.
    for (let time = 0; time < 2; time++) {
      const ours = new Set<string>();
      shadows.cast(x, y, {
        meet(x, y, lit) {
          if (lit) ours.add(`${x},${y}`);
          return Number(isOpen(x, y));
        },
      });
      expect([...ours].join()).toBe([...theirs].join());
    }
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
