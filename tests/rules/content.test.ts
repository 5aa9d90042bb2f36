import { describe, expect, test } from "vitest";
import { GEAR_SLOTS, RARITIES } from "../../src/core/index.js";
import { content, distinct } from "./support/scenario.js";

describe("the content", () => {
  const items = [...content.items.values()];
  const equipment = items.filter(({ slot }) => slot);

  test("at least 11 heroes, 30 foes, 4 bosses, 60 pieces of equipment and 10 consumables", () => {
    expect(content.heroes.size).toBeGreaterThanOrEqual(11);
    expect(content.monsters.size).toBeGreaterThanOrEqual(30);
    expect(distinct([...content.dungeons.values()].map(({ boss }) => boss))).toHaveLength(4);
    expect(equipment.filter(({ issued }) => !issued).length).toBeGreaterThanOrEqual(60);
    expect(items.filter(({ use }) => use).length).toBeGreaterThanOrEqual(10);
  });

  test("equipment covers every slot, tier and rarity", () => {
    const due = GEAR_SLOTS.flatMap((slot) =>
      [1, 2, 3].flatMap((tier) => RARITIES.map((rarity) => `${slot} ${tier} ${rarity}`)),
    );
    expect(distinct(equipment.map(({ slot, tier, rarity }) => `${slot} ${tier} ${rarity}`))).toEqual(distinct(due));
  });

  test("each of four builds has equipment in every tier", () => {
    for (const tier of [1, 2, 3])
      expect(distinct(equipment.flatMap((each) => (each.tier === tier && each.build) || []))).toEqual([
        "bleed",
        "block",
        "burn",
        "luck",
      ]);
  });

  test("every foe and item has its line, and every dungeon an opening and an ending", () => {
    expect(
      [...content.monsters.values(), ...items, ...content.dungeons.values()].filter(({ line }) => !line?.en),
    ).toEqual([]);
    expect([...content.dungeons.values()].filter(({ ending }) => !ending.en)).toEqual([]);
  });
});
