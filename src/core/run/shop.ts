import { must, remove } from "../../lib/index.js";
import { entry, type Game, type ReadonlyGame } from "../game.js";
import type { Content, Choice, Offer } from "../model/index.js";
import { gainModifier, gainRelic, sellPrice, sellRelic } from "../party/index.js";
import { bent } from "../units/index.js";
import { packsWorth, shopStock, type Stage, stageOf } from "../world/index.js";
import { drawRelics } from "./draft.js";

const risen = (game: ReadonlyGame, { base, step }: { base: number; step: number }, times: number): number =>
  packsWorth(game.content, stageOf(game), base + step * times);

/** Each piece of the smith's work costs more than the last of its kind. */
function smithPrice(game: ReadonlyGame, id: string): number {
  const done = must(game.state.party[0]).modifiers.filter((each) => each === id).length;
  return risen(game, game.content.rules.shop.smith, done);
}

function smithOffers(game: ReadonlyGame): Omit<Offer, "n">[] {
  const works = [...game.content.modifiers.values()].filter(({ from }) => from === "smith");
  return works.map(({ id }) => ({ kind: "modifier", id, price: smithPrice(game, id) }));
}

const inOrder = (offers: Omit<Offer, "n">[]): Offer[] => offers.map((offer, index) => ({ ...offer, n: index + 1 }));

export function shopChoice(game: ReadonlyGame, rerolls = 0): Choice {
  const { content, state } = game;
  const { shop } = content.rules;
  const stage = stageOf(game);
  const offers = inOrder([
    ...shopStock(content, state.seed, stage, rerolls),
    ...drawRelics(game, shop.relics, undefined, "shop", rerolls).map((id) => ({
      kind: "relic" as const,
      id,
      price: relicPrice(content, stage, id),
    })),
    ...smithOffers(game),
    { kind: "reroll", id: "stock", price: risen(game, shop.reroll, rerolls) },
  ]);
  return { kind: "shop", offers, rerolls };
}

/** The smith waits at a boss's gate, so that gold has a use to the last. Empty if the party can afford nothing. */
export function smithChoice(game: ReadonlyGame): Choice {
  const offers = inOrder(smithOffers(game));
  return { kind: "shop", offers: offers.some((offer) => priceOf(game, offer) <= game.state.gold) ? offers : [] };
}

export function priceOf(game: ReadonlyGame, { price = 0 }: Offer): number {
  return bent(game, "prices", price);
}

export function buy(game: Game, ware: Offer, price = priceOf(game, ware)): void {
  const { state } = game;
  const shop = must(state.choices[0]);
  const { kind, id } = ware;
  state.gold -= price;
  if (kind === "relic" || kind === "modifier" || kind === "reroll")
    game.events.push({ type: "spend", on: kind, price });
  if (kind === "reroll") {
    state.choices[0] = shopChoice(game, (shop.rerolls ?? 0) + 1);
  } else if (kind === "modifier") {
    gainModifier(game, id);
    ware.price = smithPrice(game, id);
  } else {
    remove(shop.offers, ware);
    if (kind === "relic") return gainRelic(game, id);
    state.bag.push(id);
    game.events.push({ type: "buy", item: id, price });
  }
}

export function sell(game: Game, item: string): void {
  if (!game.state.bag.includes(item)) return sellRelic(game, item);
  const price = sellPrice(game.content, item);
  remove(game.state.bag, item);
  game.state.gold += price;
  game.events.push({ type: "sell", item, price });
}

/** Before anything that bends prices. */
export function relicPrice(content: Content, { tier }: Pick<Stage, "tier">, id: string): number {
  const { price, tiers } = content.rules.relics;
  return Math.round(price[entry(content.relics, id).rarity] * (tiers[tier - 1] ?? 1));
}
