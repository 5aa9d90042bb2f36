import { entry, type Game, percentOf, type ReadonlyGame } from "../game.js";
import type { Content, HeldRelic } from "../model/index.js";
import { bent, keepingHpShare } from "../units/index.js";

export function relicRoom(game: ReadonlyGame): number {
  return Math.max(1, bent(game, "relics", game.content.rules.relics.held));
}

export function hasRelicRoom(game: ReadonlyGame): boolean {
  return game.state.relics.length < relicRoom(game);
}

/** A relic as it is when first held. */
export function newRelic(content: Content, id: string): HeldRelic {
  const counters = Object.entries(entry(content.relics, id).counters ?? {});
  return { id, counters: Object.fromEntries(counters.map(([name, { start = 0 }]) => [name, start])) };
}

export function holdRelics(game: ReadonlyGame, relics: HeldRelic[]): void {
  game.state.relics = relics;
  for (const { id } of relics) if (!game.state.owned.includes(id)) game.state.owned.push(id);
  for (const hero of game.state.party) keepingHpShare(game, hero, () => (hero.relics = relics.map(({ id }) => id)));
}

export function gainRelic(game: Game, id: string): void {
  holdRelics(game, [...game.state.relics, newRelic(game.content, id)]);
  game.events.push({ type: "relic-gained", id });
}

/** At the first tier's price, so that none can be bought to be sold. */
export function relicRefund({ rules, relics }: Content, id: string): number {
  return percentOf(rules.relics.price[entry(relics, id).rarity], rules.loot.sellPercent);
}

export function giveUpRelic(game: ReadonlyGame, id: string): void {
  holdRelics(
    game,
    game.state.relics.filter((relic) => relic.id !== id),
  );
}

export function sellRelic(game: Game, id: string): void {
  const price = relicRefund(game.content, id);
  giveUpRelic(game, id);
  game.state.gold += price;
  game.events.push({ type: "relic-sold", id, price });
}

export function resetBattleCounters({ content, state }: ReadonlyGame): void {
  for (const relic of state.relics) {
    for (const [name, { lasts, start = 0 }] of Object.entries(entry(content.relics, relic.id).counters ?? {}))
      if (lasts === "battle") relic.counters = { ...relic.counters, [name]: start };
  }
}
