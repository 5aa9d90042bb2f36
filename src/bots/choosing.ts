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
import { best, must } from "../lib/index.js";
import type { BotStyle } from "./bot.js";
import { HEALTH, healthOf, LARDER, larderOf } from "./condition.js";
import type { Drafter } from "./drafting.js";
import type { Outfitter } from "./outfitting.js";
import { answerCrowd, pickWager } from "./wagering.js";

const HEALING_WANTED = 4;

export function bestGate<T extends { to: StageKind; recruits: boolean; relic: boolean }>(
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
  const appeal = ({ to, recruits, relic }: T): number => {
    if (to === habits.gate) return Infinity;
    if (to === "elite")
      return (health - HEALTH.forElite + (recruits ? HEALTH.forRecruit : relic ? HEALTH.forRelic : 0)) * 4;
    if (to === "rest") return (HEALTH.forRestGate - health) * 4 + (view.floor === floors - 2 ? 1 : 0);
    if (to === "shop") return spare / (150 + 25 * view.stage) - 0.8 + (larderOf(content, view) < 60 ? 1 : 0);
    return 0;
  };
  return must(best(gates, appeal));
}

export function choose(
  content: Content,
  view: View,
  outfitter: Outfitter,
  drafter: Drafter,
  habits: BotStyle,
): Command {
  const pick = (appeal: (offer: OfferView) => number): Command => ({
    type: "choose",
    n: must(best(view.choices, appeal)).n,
  });
  const kind = must(view.choice);
  switch (kind) {
    case "shop":
      return shop(content, view, outfitter, habits.draftsBlindly ? undefined : drafter);
    case "relic":
      return drafter.pickRelic(view);
    case "replace":
      return drafter.makeRoom(view);
    case "talent":
      return drafter.pickTalent(view);
    case "wager":
      return pickWager(content, view);
    case "reroll":
      return answerCrowd(view);
    case "gates": {
      const gates = view.choices.map(({ n, id, recruits = false, relic = false }) => ({
        n,
        to: id as StageKind,
        recruits,
        relic,
      }));
      return { type: "choose", n: bestGate(content, view, gates, habits).n };
    }
    case "reward":
      return pick(({ id }) => (outfitter.bestWearer(view.party, id)?.gain ?? 0) + entry(content.items, id).price / 1e5);
    case "recruit":
      return pick((offer) => appealOfRecruit(view, offer, habits));
    case "rest":
    case "boon": {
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

/** The least gain that is worth gold, as a share of one hero's strength; and what the smith's work gives each hero. */
const GAIN = { least: 0.03, smith: 0.035 };

/** Sells what nobody wears, then buys food, the most strength for the money, and healing. What is left buys new stock. */
function shop(content: Content, view: View, outfitter: Outfitter, drafter: Drafter | undefined): Command {
  const spare = view.bag.find(({ id }) => entry(content.items, id).slot);
  if (spare) return { type: "sell", item: spare.id };
  const hasRoom = view.bag.length < content.rules.loot.bagSize - 1;
  const affordable = view.choices.filter(({ kind, price = 0 }) => price <= view.gold && (hasRoom || kind !== "item"));
  const items = affordable.filter(({ kind }) => kind === "item");
  const heals = (id: string): boolean =>
    entry(content.items, id).use?.deeds.some(
      (deed) => deed.type === "revive" || (deed.type === "heal" && deed.amount.percent > 10),
    ) ?? false;
  const gainOf = ({ kind, id }: OfferView): number => {
    if (kind === "item") return outfitter.bestWearer(view.party, id)?.gain ?? 0;
    if (kind === "relic") return ((drafter?.tradeFor(view, id).gain ?? 0) - GAIN.least) * view.party.length;
    return kind === "modifier" ? GAIN.smith * view.party.length : 0;
  };
  const gains = affordable.map((offer) => ({ offer, gain: gainOf(offer) })).filter(({ gain }) => gain > GAIN.least);
  const strongest = best(gains, ({ offer, gain }) => gain / Math.sqrt((offer.price ?? 0) + 1))?.offer;
  const healing =
    view.bag.filter(({ id }) => heals(id)).length < HEALING_WANTED ? items.find(({ id }) => heals(id)) : undefined;
  const ware =
    (larderOf(content, view) < LARDER.toStock
      ? items.find(({ id }) => foodValue(entry(content.items, id)) > 0)
      : undefined) ??
    (strongest?.kind === "modifier" ? undefined : strongest) ??
    healing ??
    affordable.find(({ kind, price = 0 }) => kind === "reroll" && price * 8 < view.gold) ??
    strongest;
  return ware ? { type: "buy", n: ware.n } : { type: "leave" };
}
