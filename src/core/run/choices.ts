import { must, remove } from "../../lib/index.js";
import { type Game, percentOf, type ReadonlyGame } from "../game.js";
import type { Offer, RefusalCode, StageKind } from "../model/index.js";
import { gainModifier, isBagFull, pickUp, sellPrice } from "../party/index.js";
import { heal, maxHpOf } from "../units/index.js";
import { recruit } from "./recruits.js";
import { goThrough, offer } from "./stage.js";

function offerAt({ state }: ReadonlyGame, n: number): Offer | undefined {
  return state.choices[0]?.offers.find((each) => each.n === n);
}

export function takeRefusal(game: ReadonlyGame, n: number): RefusalCode | null {
  const chosen = offerAt(game, n);
  if (!chosen) return "no-such-choice";
  if ((chosen.price ?? 0) > game.state.gold) return "not-enough-gold";
  return chosen.kind === "item" && isBagFull(game) ? "bag-full" : null;
}

/** Takes an offer. A shop stays open; any other choice is then made. */
export function take(game: Game, n: number): void {
  const { content, state } = game;
  const chosen = must(offerAt(game, n));
  if (chosen.price !== undefined) return buy(game, chosen, chosen.price);
  switch (chosen.kind) {
    case "gate":
      return goThrough(game, chosen.id as StageKind);
    case "item":
      pickUp(game, chosen.id);
      break;
    case "hero":
      recruit(game, chosen.id);
      break;
    case "modifier":
      gainModifier(game, chosen.id);
      break;
    case "heal":
      for (const hero of state.party) heal(game, hero, percentOf(maxHpOf(game, hero), content.rules.rest.heal));
  }
  moveOn(game);
}

export function moveOn(game: Game): void {
  offer(game, game.state.choices.slice(1));
}

function buy(game: Game, ware: Offer, price: number): void {
  const { state } = game;
  remove(must(state.choices[0]).offers, ware);
  state.gold -= price;
  state.bag.push(ware.id);
  game.events.push({ type: "buy", item: ware.id, price });
}

export function sell(game: Game, item: string): void {
  const price = sellPrice(game.content, item);
  remove(game.state.bag, item);
  game.state.gold += price;
  game.events.push({ type: "sell", item, price });
}
