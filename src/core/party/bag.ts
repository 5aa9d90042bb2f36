import { must, remove } from "../../lib/index.js";
import { entry, type Game, percentOf, type ReadonlyGame } from "../game.js";
import type { Content, GearSlot, Unit } from "../model/index.js";
import { bent, keepingHpShare } from "../units/index.js";

export function isBagFull({ content, state }: ReadonlyGame): boolean {
  return state.bag.length >= content.rules.loot.bagSize;
}

/** Puts an item in the bag if there is room, and says which happened. */
export function pickUp(game: Game, item: string): boolean {
  const fits = !isBagFull(game);
  if (fits) game.state.bag.push(item);
  game.events.push({ type: fits ? "pickup" : "bag-full", item });
  return fits;
}

/** Off a floor there is nowhere to leave it, and it is gone. */
export function leaveUnderfoot({ state: { floor } }: Game, id: string): void {
  floor?.items.push({ ...floor.position, id, gold: 0, seen: true, left: true });
}

export function drop(game: Game, item: string): void {
  remove(game.state.bag, item);
  leaveUnderfoot(game, item);
  game.events.push({ type: "drop", item });
}

/** Gold that was won or found. */
export function earn(game: Game, amount: number): void {
  changeGold(game, bent(game, "gold", amount));
}

export function changeGold(game: Game, amount: number): void {
  if (amount === 0) return;
  game.state.gold += amount;
  game.events.push({ type: "gold", amount, gold: game.state.gold });
}

export function sellPrice(content: Content, item: string): number {
  return percentOf(entry(content.items, item).price, content.rules.loot.sellPercent);
}

export function withGear(gear: Unit["gear"], slot: GearSlot, item: string | null): Unit["gear"] {
  const others = Object.fromEntries(Object.entries(gear).filter(([worn]) => worn !== slot));
  return item === null ? others : { ...others, [slot]: item };
}

/** What was worn takes the new item's place in the bag, so a full bag is no obstacle. */
export function equip(game: Game, hero: Unit, item: string): void {
  const { bag } = game.state;
  const slot = must(entry(game.content.items, item).slot);
  const worn = hero.gear[slot];
  bag.splice(bag.indexOf(item), 1, ...(worn === undefined ? [] : [worn]));
  keepingHpShare(game, hero, () => (hero.gear = withGear(hero.gear, slot, item)));
  game.events.push({ type: "equip", item, hero: hero.id });
}

export function unequip(game: Game, hero: Unit, slot: GearSlot): void {
  const item = must(hero.gear[slot]);
  game.state.bag.push(item);
  keepingHpShare(game, hero, () => (hero.gear = withGear(hero.gear, slot, null)));
  game.events.push({ type: "unequip", item, hero: hero.id, slot });
}
