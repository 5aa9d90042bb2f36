import { expect, test } from "vitest";
import type { Scenario } from "../../src/core/index.js";
import { content, openGame } from "../support/game.js";

const open = (scenario: Scenario) => openGame({ practice: { seed: "1", scenario } });

/** The name of a colour in the 6 x 6 x 6 cube of a 256-colour terminal. */
function hueOf(colour: number) {
  const [red, green, blue] = [36, 6, 1].map((step) => Math.floor((colour - 16) / step) % 6);
  if (red > green && red > blue + 1) return "red";
  if (blue > green && red > green) return "purple";
  return blue > green && blue > red ? "blue" : "other";
}

test("among the slots, a weapon is a red triangle, a shield and armor are blue, and an accessory is a purple diamond", async () => {
  const [weapon, shield, armor, accessory] = await Promise.all(
    ["weapon", "shield", "armor", "accessory"].map(async (slot) => {
      const { id, name } = [...content.items.values()].find((item) => item.slot === slot)!;
      const game = (await open({ map: ["@"], party: [{ hero: "warrior", equipment: [id] }] })).press("i");
      const { x, y } = game.find(name.en);
      const { char, fg } = game.cell(x - 2, y);
      return `${hueOf(fg)} ${char}`;
    }),
  );
  expect([weapon, shield, armor, accessory].join()).toMatch(/^red ▲,blue \S,blue \S,purple ◆$/);
});

test("the bag is shown as a grid", async () => {
  const items = [...content.items.values()].slice(0, 8);
  const game = (await open({ map: ["#@..#"], bag: items.map(({ id }) => id) })).press("i");
  const spots = items.map(({ name }) => game.find(name.en.slice(0, 9)));
  expect(new Set(spots.map(({ y }) => y)).size).toBeLessThan(items.length);
});

test("a revealed trap is purple on the minimap", async () => {
  const game = (await open({ map: ["#######", "#@....#", "#######"], traps: [{ x: 3, y: 1, kind: "spike" }] })).press(
    "s",
  );
  const { x, y } = game.find("•");
  expect(hueOf(game.cell(x, y).fg)).toBe("purple");
});
