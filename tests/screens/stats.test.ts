import { expect, test } from "vitest";
import { EXPLAINED_STATS, explainStat } from "../../src/text/index.js";
import { LOOKS } from "../support/game.js";
import { content, holdTheClock, onMap } from "./support.js";

holdTheClock();

const ROOM = ["####", "#@.#", "####"];

test.each(LOOKS)("help explains every stat, each on its row (%s)", async (_, settings) => {
  const game = (await onMap(ROOM, {}, { settings })).type("?", "left", "left");
  for (const stat of EXPLAINED_STATS) expect(game.text).toContain(explainStat(game.ui.say, stat));
  expect(game.flaws()).toEqual([]);
});

test("an item's details say what its own stats are for", async () => {
  const { text } = (await onMap(ROOM, { bag: ["sabre"] })).type("i", "x");
  expect(text).toContain("Attack (stat): The power of attacks");
  expect(text).not.toMatch(/Armor( \(stat\))?: |The plain action/);
});

test("a comparison tells of an effect that would be lost", async () => {
  const { id } = [...content.items.values()].find(({ slot, effects }) => slot === "weapon" && effects?.length)!;
  const game = await onMap(ROOM, { party: [{ hero: "warrior", equipment: [id] }], bag: ["sabre"] });
  expect(game.type("i").text).toMatch(/loses effect of \w+/);
  expect(game.resize(40, 36).text).toMatch(/loses effect of \w+/);
});
