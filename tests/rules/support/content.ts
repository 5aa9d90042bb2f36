import { type TableName, TABLES } from "../../../src/content/index.js";
import type { ActiveSkill, Content, Effect, Monster, Rules } from "../../../src/core/index.js";
import { loadContent } from "../../../src/node/data/index.js";

export const content = loadContent();
export const { rules } = content;

type Additions = { [Table in TableName]?: { id: string }[] } & { rules?: (rules: Rules) => void };

/** The game's data with entries added or replaced, so that a test can use numbers of its own. */
export function contentWith(additions: Additions): Content {
  const changed = { ...content, rules: structuredClone(rules) };
  additions.rules?.(changed.rules);
  for (const table of TABLES) {
    const added = (additions[table] ?? []).map((entry) => [entry.id, { name: { en: entry.id }, ...entry }]);
    changed[table] = new Map([...content[table], ...added]);
  }
  return changed;
}

export const skill = (id: string, more: Partial<ActiveSkill> = {}) => ({ id, kind: "physical", aim: "foe", ...more });

export const passive = (id: string, ...effects: Effect[]) => ({ id, kind: "passive", effects });

export const gear = (id: string, slot: string, more = {}) => ({
  id,
  slot,
  price: 1,
  rarity: "common",
  tier: 1,
  ...more,
});

export const flat = (base: number) => ({ base, perLevel: 0 });

/** An infantry chaser with 1000 HP, 100 damage and 10 experience at every level. */
export const monster = (id: string, more: Partial<Monster> = {}) => ({
  id,
  glyph: "m",
  emoji: "",
  size: "small",
  minLevel: 1,
  hp: flat(1000),
  damage: flat(100),
  exp: flat(10),
  speed: 1,
  behaviour: "chase",
  troop: "infantry",
  ...more,
});
