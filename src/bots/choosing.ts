import { best, must } from "../lib/index.js";
import {
  type Command,
  type Content,
  entry,
  foodValue,
  FRONT_ROW,
  type HeroView,
  type OfferView,
  prefersBackRow,
  sellPrice,
  type StageKind,
  type View,
} from "../core/index.js";
import type { BotStyle } from "./bot.js";
import { HEALTH, healthOf, LARDER, larderOf } from "./condition.js";
import type { Outfitter } from "./outfitting.js";

const HEALING_WANTED = 4;

export function bestGate<T extends { to: StageKind; recruits: boolean }>(
  content: Content,
  view: View,
  gates: readonly T[],
  habits: BotStyle,
): T {
  const health = healthOf(view);
  const { floors } = entry(content.dungeons, view.dungeon);
  const spare = view.bag.reduce(
    (gold, { id }) => gold + (entry(content.items, id).slot ? sellPrice(content, id) : 0),
    view.gold,
  );
  const appeal = ({ to, recruits }: T): number => {
    if (to === habits.gate) return Infinity;
    if (to === "elite") return (health - HEALTH.forElite + (recruits ? HEALTH.forRecruit : 0)) * 4;
    if (to === "rest") return (HEALTH.forRestGate - health) * 4 + (view.floor === floors - 2 ? 1 : 0);
    if (to === "shop") return spare / (150 + 25 * view.stage) - 0.8 + (larderOf(content, view) < 60 ? 1 : 0);
    return 0;
  };
  return must(best(gates, appeal));
}

export function choose(content: Content, view: View, outfitter: Outfitter, habits: BotStyle): Command {
  const pick = (appeal: (offer: OfferView) => number): Command => ({
    type: "choose",
    n: must(best(view.choices, appeal)).n,
  });
  switch (view.choice) {
    case "shop":
      return shop(content, view, outfitter);
    case "gates": {
      const gates = view.choices.map(({ n, id, recruits = false }) => ({ n, to: id as StageKind, recruits }));
      return { type: "choose", n: bestGate(content, view, gates, habits).n };
    }
    case "reward":
      return pick(({ id }) => (outfitter.bestWearer(view.party, id)?.gain ?? 0) + entry(content.items, id).price / 1e5);
    case "recruit":
      return pick((offer) => appealOfRecruit(view, offer, habits));
    default: {
      const bossNext = view.floor >= entry(content.dungeons, view.dungeon).floors - 1;
      return pick(({ kind, id }) =>
        kind === "heal"
          ? ((bossNext ? HEALTH.toWait : HEALTH.toHeal) - healthOf(view)) * 1000
          : appealOfModifier(content, id),
      );
    }
  }
}

function appealOfRecruit({ party }: View, { hero }: OfferView, habits: BotStyle): number {
  if (!hero) return 0;
  const inFrontOnly = ({ troop }: HeroView): boolean => !prefersBackRow(troop);
  if (inFrontOnly(hero) && party.filter(inFrontOnly).length >= FRONT_ROW) return -1;
  const wanted =
    habits.build === "burn" ? hero.troop === "strategist" : habits.build === "block" && hero.troop === "infantry";
  return (
    (wanted ? 2 : 0) +
    (party.some(({ troop }) => troop === hero.troop) ? 0 : 0.5) +
    (inFrontOnly(hero) && party.filter(inFrontOnly).length < 2 ? 1 : 0)
  );
}

function appealOfModifier(content: Content, id: string): number {
  const WEIGHTS: Record<string, number> = { attack: 1, maxHp: 0.9, defence: 0.3, luck: 2, spd: 0.5 };
  return entry(content.modifiers, id).effects.reduce((appeal, effect) => {
    if (effect.type !== "boost")
      return appeal + (effect.type === "deal" ? effect.percent * (effect.when ? 0.12 : 0.2) : 0);
    return appeal + (WEIGHTS[effect.stat] ?? 0.05) * (effect.percent ?? effect.flat ?? 0);
  }, 0);
}

/** Sells what nobody wears, then buys food, the best gear for the money, and healing, in that order. */
function shop(content: Content, view: View, outfitter: Outfitter): Command {
  const spare = view.bag.find(({ id }) => entry(content.items, id).slot);
  if (spare) return { type: "sell", item: spare.id };
  const affordable =
    view.bag.length < content.rules.loot.bagSize - 1 ? view.choices.filter(({ price = 0 }) => price <= view.gold) : [];
  const heals = (id: string): boolean =>
    entry(content.items, id).use?.deeds.some(
      (deed) => deed.type === "revive" || (deed.type === "heal" && deed.amount.percent > 10),
    ) ?? false;
  const gain = ({ id }: OfferView): number => outfitter.bestWearer(view.party, id)?.gain ?? 0;
  const ware =
    (larderOf(content, view) < LARDER.toStock
      ? affordable.find(({ id }) => foodValue(entry(content.items, id)) > 0)
      : undefined) ??
    best(
      affordable.filter((offer) => gain(offer) > 0.03),
      (offer) => gain(offer) / Math.sqrt((offer.price ?? 0) + 1),
    ) ??
    (view.bag.filter(({ id }) => heals(id)).length < HEALING_WANTED
      ? affordable.find(({ id }) => heals(id))
      : undefined);
  return ware ? { type: "buy", n: ware.n } : { type: "leave" };
}
