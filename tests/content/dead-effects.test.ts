import { expect, test } from "vitest";
import { loadContent } from "../../src/node/data/index.js";
import { mistakesOf, packOf } from "./support.js";

const on = (hook: string, deed: object, when?: object) => ({ type: "on", hook, when, deeds: [deed] });
const FOCUS = { type: "focus" };
const load = (effect: object, counters?: object) => () =>
  loadContent({
    pack: packOf({ "relics.json": [{ id: "new", name: "New", rarity: "rare", counters, effects: [effect] }] }),
  });

test.each([
  ["no-change", { type: "factor", times: 1 }],
  ["no-change", on("hit", { ...FOCUS, chance: 0 })],
  ["no-roll", on("victory", FOCUS, { risk: "risky" })],
  ["no-target", on("turn-end", FOCUS, { targetHas: "burn" })],
  ["no-hit", on("miss", { type: "hurt", amount: { percent: 50, of: "hit" } })],
  ["no-battle", on("shop", { type: "favour", points: 2 })],
  ["no-counter", { type: "chance", add: 5, per: { counter: "misses" } }],
  ["no-bounds", { type: "chance", add: 5, when: { counter: "gold" } }],
  ["never-holds", { type: "chance", add: 5, when: { counter: "gold", atLeast: 9, atMost: 3 } }],
  ["items-only", on("hit", { type: "escape" })],
  ["only-in-bets", { type: "take", percent: -5, when: { counter: "gold", atLeast: 9 } }],
])("an effect is refused for %s", (reason, effect) => {
  expect(mistakesOf(load(effect)).join()).toContain(`dead.${reason}`);
});

test("a counter that nothing raises is refused, and a pack's sound relic is added", () => {
  const effect = { type: "chance", add: 5, per: { counter: "charges" } };
  expect(mistakesOf(load(effect, { charges: { lasts: "run", max: 3 } })).join()).toContain("dead.never-rises");
  expect(load(effect, { charges: { lasts: "run", max: 3, start: 1 } })().relics.has("new")).toBe(true);
});
