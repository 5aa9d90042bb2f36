import { expect, test } from "vitest";
import { EXPLAINED_STATS, explainStat } from "../../src/text/index.js";
import { drawComparison } from "../../src/ui/run/items.js";
import { LOOKS } from "../support/game.js";
import { content, holdTheClock, onMap } from "./support.js";

holdTheClock();

const ROOM = ["####", "#@.#", "####"];

test.each(LOOKS)("help explains every stat, each on its row (%s)", async (_, settings) => {
  const game = (await onMap(ROOM, {}, { settings })).type("?", "left");
  for (const stat of EXPLAINED_STATS) expect(game.text).toContain(explainStat(game.ui.say, stat));
  expect(game.flaws()).toEqual([]);
});

test("an item's details say what its own stats are for", async () => {
  const { text } = (await onMap(ROOM, { bag: ["sabre"] })).type("i", "x");
  expect(text).toContain("Attack: The power of attacks");
  expect(text).not.toContain("Armor: ");
});

test.each(LOOKS)("no comparison is cut short, and none hides an effect (%s)", async (_, settings) => {
  const game = await onMap(ROOM, {}, { settings });
  const { say, t } = game.ui;
  const weapons = [...content.items.values()].filter(({ slot, effects }) => slot === "weapon" && effects?.length);
  const [worn, ...offered] = weapons.slice(0, 24);
  const hero = { ...game.view().party[0]!, gear: { weapon: worn!.id } };
  const draw: Parameters<typeof game.ui.push>[0]["draw"] = (canvas) =>
    offered.forEach(({ id }, y) => drawComparison(canvas.region(0, y, 58, 1), say, hero, id));
  game.ui.update(() => game.ui.push({ draw, onKey() {} }));
  expect(offered.length).toBeGreaterThan(0);
  for (const row of game.lines.slice(0, offered.length))
    expect(row.trimEnd().endsWith(t("bag.swaps-effect"))).toBe(true);
});
