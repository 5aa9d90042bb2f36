import {
  type Command,
  type Content,
  entry,
  foodValue,
  FRONT_ROW,
  type HeroView,
  type OfferView,
  prefersBackRow,
  type StageKind,
  type View,
} from "../core/index.js";
import { best, must } from "../lib/index.js";
import type { BotStyle } from "./bot.js";
import { HEALTH, healthOf, LARDER, larderOf } from "./condition.js";
import type { Drafter } from "./drafting.js";
import { decideEvent } from "./events.js";
import type { Outfitter } from "./outfitting.js";
import { bestGate } from "./routing.js";
import { answerCrowd, pickWager } from "./wagering.js";

const HEALING_WANTED = 4;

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
    case "event":
      return decideEvent(content, view, outfitter, drafter);
    case "gates": {
      const gates = view.choices.map((offer) => ({ ...offer, to: offer.id as StageKind }));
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
          : drafter.gainFromModifier(view, id) * 100,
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
