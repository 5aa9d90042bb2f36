import { best, clamp, remove, sum } from "../../lib/index.js";
import { entry, type Game, type ReadonlyGame } from "../game.js";
import type { Item } from "../model/index.js";
import { bent } from "../units/index.js";

/** The HP that each hero loses for a turn with an empty belly. */
export function starvation(game: ReadonlyGame): number {
  return bent(game, "starvation", game.content.rules.belly.starveDamage);
}

/** The cost of a turn, which needs no event of its own. */
export function burnBelly(game: Game, cost: number): void {
  const { state, events } = game;
  const { hungryAt, max } = game.content.rules.belly;
  const before = state.belly;
  state.belly = clamp(before - cost, 0, max);
  if (before > hungryAt && state.belly <= hungryAt) events.push({ type: "hungry" });
  if (before > 0 && state.belly === 0) events.push({ type: "starving", damage: starvation(game) });
}

export function changeBelly(game: Game, change: number): void {
  const before = game.state.belly;
  const belly = clamp(before + change, 0, game.content.rules.belly.max);
  game.events.push({ type: "belly", change: belly - before, belly });
  burnBelly(game, -change);
}

/** How much belly an item fills; 0 if it is not food. */
export function foodValue(item: Item): number {
  return item.use?.deeds.find((deed) => deed.type === "feed")?.belly ?? 0;
}

/** The plain meals that auto-eat may take. */
function mealsOf({ content, state }: ReadonlyGame): Item[] {
  const items = state.autoEat ? state.bag.map((id) => entry(content.items, id)) : [];
  return items.filter((item) => foodValue(item) > 0 && item.use?.deeds.length === 1);
}

/** What auto-eat would take: the smallest, so that the least goes to waste. */
export function nextMeal(game: ReadonlyGame): Item | undefined {
  return best(mealsOf(game), (item) => -foodValue(item));
}

export function bellyToSpend(game: ReadonlyGame): number {
  return game.state.belly + sum(mealsOf(game), foodValue);
}

/** Eats along the way, as a walk of that length would. */
export function spendBelly(game: Game, cost: number): void {
  const paid = Math.min(cost, game.state.belly);
  if (paid > 0) changeBelly(game, -paid);
  autoEat(game);
  if (paid < cost && game.state.belly > 0) spendBelly(game, cost - paid);
}

export function autoEat(game: Game): void {
  const { content, state } = game;
  const meal = state.belly <= content.rules.belly.autoEatAt && nextMeal(game);
  if (!meal) return;
  remove(state.bag, meal.id);
  game.events.push({ type: "use", item: meal.id, hero: null, auto: true });
  changeBelly(game, foodValue(meal));
}
