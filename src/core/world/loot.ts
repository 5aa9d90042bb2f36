import { newDice, pick, pickWeighted, shuffled, within } from "../dice.js";
import { entry } from "../game.js";
import {
  type Content,
  type Dice,
  type Item,
  type ModifierSource,
  type Offer,
  RARITIES,
  type Rules,
} from "../model/index.js";
import { eliteTerms } from "./route.js";
import type { Stage } from "./stages.js";

type Source = keyof Rules["loot"]["rarity"];

/** A rarity by its weight, then evenly among the pool's items of that rarity. */
function drawItem(content: Content, dice: Dice, pool: readonly Item[], source: Source): string {
  const stocked = RARITIES.filter((rarity) => pool.some((item) => item.rarity === rarity));
  const rarity = pickWeighted(dice, stocked, (each) => content.rules.loot.rarity[source][each]);
  return pick(
    dice,
    pool.filter((item) => item.rarity === rarity),
  ).id;
}

function drawItems(content: Content, dice: Dice, pool: readonly Item[], source: Source, count: number): string[] {
  const drawn: string[] = [];
  while (drawn.length < Math.min(count, pool.length)) {
    drawn.push(
      drawItem(
        content,
        dice,
        pool.filter((item) => !drawn.includes(item.id)),
        source,
      ),
    );
  }
  return drawn;
}

/** Plain food is left out: it is rationed by the floor and the shop's staples. */
function poolsOf(content: Content, { tier }: Stage): { gear: Item[]; supplies: Item[] } {
  const { small, big } = content.rules.floor.food;
  const items = [...content.items.values()];
  return {
    gear: items.filter((item) => item.slot !== undefined && item.tier === tier && !item.issued),
    supplies: items.filter(
      (item) => item.use !== undefined && item.tier <= tier && item.id !== small && item.id !== big,
    ),
  };
}

export function drawGear(content: Content, dice: Dice, stage: Stage, source: Source): string {
  return drawItem(content, dice, poolsOf(content, stage).gear, source);
}

export function drawSupply(content: Content, dice: Dice, stage: Stage): string {
  return drawItem(content, dice, poolsOf(content, stage).supplies, "drop");
}

/** What an ordinary pack carries. Stakes, purses and the smith's prices grow with it. */
export function packGold({ rules: { loot } }: Content, { areaLevel }: Pick<Stage, "areaLevel">): number {
  return loot.gold.base + areaLevel * loot.gold.perLevel;
}

export function drawGold(content: Content, dice: Dice, stage: Stage, factor: number): number {
  return Math.round(packGold(content, stage) * factor * within(dice, content.rules.loot.gold.spread));
}

/** A multiple of that, as a round price. */
export function packsWorth(content: Content, stage: Stage, packs: number): number {
  return Math.sign(packs) * Math.max(5, Math.round((packGold(content, stage) * Math.abs(packs)) / 5) * 5);
}

export function numbered(kind: Offer["kind"], ids: readonly string[], first = 1): Offer[] {
  return ids.map((id, index) => ({ n: first + index, kind, id }));
}

export function shopStock(content: Content, seed: string, stage: Stage, rerolls = 0): Offer[] {
  const dice = newDice(seed, "stock", stage.dungeon.id, stage.number, ...(rerolls > 0 ? [rerolls] : []));
  const { gear, supplies, staples } = content.rules.shop;
  const stock = [
    ...staples,
    ...drawItems(
      content,
      dice,
      poolsOf(content, stage).supplies.filter(({ id }) => !staples.includes(id)),
      "shop",
      supplies,
    ),
    ...drawItems(content, dice, poolsOf(content, stage).gear, "shop", gear),
  ];
  return numbered("item", stock).map((offer) => ({ ...offer, price: entry(content.items, offer.id).price }));
}

/** A pick of gear. A boss's is of the next round's tier. */
export function gearPrize(
  content: Content,
  seed: string,
  stage: Stage,
  kind: "elite" | "boss",
  count: number,
): Offer[] {
  const dice = newDice(seed, "prize", stage.dungeon.id, stage.number);
  const next = kind === "boss" && stage.dungeon.next !== undefined && entry(content.dungeons, stage.dungeon.next);
  const tier = (next && next.tiers[0]?.tier) || stage.tier;
  return numbered("item", drawItems(content, dice, poolsOf(content, { ...stage, tier }).gear, kind, count));
}

export function boutPurse(content: Content, seed: string, stage: Stage, kind: "elite" | "boss"): number {
  const { elites, loot } = content.rules;
  const terms = kind === "elite" && eliteTerms(content, seed, stage.number);
  // A deadly Elite pays for its danger with a relic. With more gold too, it would always be worth taking.
  const factor = terms
    ? Math.min(elites.danger[terms.danger], elites.danger.hard) * (terms.prize === "gold" ? elites.hoard : 1)
    : 1;
  return drawGold(content, newDice(seed, "purse", stage.number), stage, loot.gold[kind] * factor);
}

export function drawModifiers(
  content: Content,
  seed: string,
  stage: Stage,
  from: ModifierSource,
  count: number,
): string[] {
  const pool = [...content.modifiers.values()].filter((modifier) => modifier.from === from);
  return shuffled(newDice(seed, "modifiers", stage.dungeon.id, stage.number), pool)
    .slice(0, count)
    .map(({ id }) => id);
}
