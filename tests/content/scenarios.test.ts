import { expect, test } from "vitest";
import { parseScenario } from "../../src/content/reader/index.js";
import { loadContent } from "../../src/node/data/index.js";
import { mistakesOf } from "./support.js";

const content = loadContent();
const read = (scenario: object) => () => parseScenario(content, JSON.stringify(scenario));
const map = ["#####", "#@.:#", "#####"];
const weapons = [...content.items.values()].filter(({ slot }) => slot === "weapon").map(({ id }) => id);

test("every field is optional, and no foes is no battle", () => {
  expect(read({})()).toEqual({});
  expect(read({ foes: [], traps: [] })()).toEqual({ traps: [] });
});

test("a numeric seed is the same as its text, and a seed keeps its case", () => {
  expect(read({ seed: 42 })().seed).toBe("42");
  expect(read({ seed: "Arena" })().seed).toBe("Arena");
});

test("a seed too long for a number is refused, not rounded", () => {
  expect(mistakesOf(() => parseScenario(content, '{"seed": 12345678901234567890}'))).toEqual(["seed expected-text"]);
});

test("a full scenario comes through unchanged", () => {
  const scenario = {
    belly: 100,
    bag: ["apple", "apple"],
    autoEat: false,
    party: [
      { hero: "warrior", level: 5 },
      { troop: "cavalry", slot: 1, atk: 80, hp: 300, skills: ["green-dragon-slash"], statuses: ["daunted"] },
    ],
    foes: [{ monster: "rock-golem" }, { troop: "archer", elements: ["rock"], ai: "balanced" }],
    map,
    traps: [{ x: 2, y: 1, kind: "spike" }],
  };
  expect(read(scenario)()).toEqual(scenario);
});

test.each<[object, string]>([
  [{ belly: content.rules.belly.max + 1 }, "belly too-large"],
  [{ gold: -1 }, "gold too-small"],
  [{ bag: Array(content.rules.loot.bagSize + 1).fill("apple") }, "bag too-many"],
  [{ party: [] }, "party too-few"],
  [{ foes: Array(6).fill({}) }, "foes too-many"],
  [{ party: [{ slot: 5 }] }, "party[0].slot too-large"],
  [{ party: [{ slot: 2 }, { slot: 2 }] }, "party[1].slot slot-taken"],
  [{ party: [{ hero: "warrior", monster: "slime" }] }, "party[0] hero-or-monster"],
  [{ party: [{ ai: "balanced" }] }, "party[0].ai foes-only"],
  [{ party: [{ hp: 0 }] }, "party all-fallen"],
  [{ party: [{ equipment: ["apple"] }] }, "party[0].equipment[0] not-equipment"],
  [{ party: [{ equipment: weapons.slice(0, 2) }] }, "party[0].equipment[1] slot-worn-twice"],
  [{ foes: [{ statuses: ["burn", "Burn"] }] }, "foes[0].statuses[1] listed-twice"],
  [{ map: ["#..#"] }, "map one-party"],
  [{ map: ["@@"] }, "map one-party"],
  [{ map: ["@.", ".x"] }, "map[1] bad-tile"],
  [{ traps: [{ x: 1, y: 1, kind: "spike" }] }, "traps needs-map"],
  [{ map, traps: [{ x: 9, y: 1, kind: "spike" }] }, "traps[0] off-the-map"],
  [{ map, items: [{ x: 0, y: 0, id: "apple" }] }, "items[0] not-on-ground"],
  [{ map, packs: [{ x: 1, y: 1, foes: ["slime"] }] }, "packs[0] not-on-ground"],
  [{ map, traps: Array(2).fill({ x: 2, y: 1, kind: "spike" }) }, "traps[1] tile-taken"],
  [{ map, traps: [{ x: 2, y: 1 }] }, "traps[0].kind missing"],
])("%j is refused: %s", (scenario, mistake) => {
  expect(mistakesOf(read(scenario))).toEqual([mistake]);
});
