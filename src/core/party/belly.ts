import { best, clamp, remove } from "../../lib/index.js";
import { entry, type Game } from "../game.js";
import type { Item } from "../model/index.js";

/** The cost of a turn, which needs no event of its own. */
export function burnBelly(game: Game, cost: number): void {
  const { state, events } = game;
  const { hungryAt, max } = game.content.rules.belly;
  const before = state.belly;
  state.belly = clamp(before - cost, 0, max);
  if (before > hungryAt && state.belly <= hungryAt) events.push({ type: "hungry" });
  if (before > 0 && state.belly === 0) events.push({ type: "starving" });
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

/** Eats the smallest plain meal, so that the least goes to waste. */
export function autoEat(game: Game): void {
  const { content, state } = game;
  if (!state.autoEat || state.belly > content.rules.belly.autoEatAt) return;
  const meals = state.bag
    .map((id) => entry(content.items, id))
    .filter((item) => foodValue(item) > 0 && item.use?.deeds.length === 1);
  const meal = best(meals, (item) => -foodValue(item));
  if (!meal) return;
  remove(state.bag, meal.id);
  game.events.push({ type: "use", item: meal.id, hero: null, auto: true });
  changeBelly(game, foodValue(meal));
}
