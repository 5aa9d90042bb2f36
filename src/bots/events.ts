import { type Command, type Content, entry, type OfferView, packGold, type Stake, type View } from "../core/index.js";
import { best, clamp, must, sum } from "../lib/index.js";
import { healthOf, LARDER, larderOf } from "./condition.js";
import type { Drafter } from "./drafting.js";
import type { Outfitter } from "./outfitting.js";

/** As shares of the party's strength: a pack's gold, all of its HP when it is well, a point of belly, and each pick. */
const WORTH = { pack: 0.009, health: 0.1, belly: 0.0001, reveal: 0.004 };
const PICKS = { relic: 0.05, "floor-relic": 0.05, gear: 0.02, talent: 0.04, recruit: 0.25 };

/** Takes the option with the best average, unless walking away is better. */
export function decideEvent(content: Content, view: View, outfitter: Outfitter, drafter: Drafter): Command {
  const health = healthOf(view);
  const coin = WORTH.pack / packGold(content, view);
  const worthOf = (stake: Stake): number => {
    switch (stake.type) {
      case "gold":
        return stake.gold * coin;
      case "hp":
        // HP is dearer the less there is of it.
        return WORTH.health * Math.log(clamp(health + stake.percent / 100, 0.02, 1) / health);
      case "belly":
        return stake.belly * WORTH.belly * (larderOf(content, view) < LARDER.toExplore ? 4 : 1);
      case "item": {
        const worn = (outfitter.bestWearer(view.party, stake.item)?.gain ?? 0) / view.party.length;
        return Math.max(worn, entry(content.items, stake.item).price * coin * 0.7);
      }
      case "modifier":
        return drafter.gainFromModifier(view, stake.modifier);
      case "relic":
        return Math.max(0, drafter.tradeFor(view, stake.relic).gain);
      case "lose-relic":
        return -drafter.lossOf(view, stake.relic);
      case "hero":
        return PICKS.recruit;
      case "pick":
        return PICKS[stake.of] * (stake.of.endsWith("relic") && view.relics.length < view.limits.relics ? 3 : 1);
      case "reveal":
        return WORTH.reveal;
    }
  };
  const average = ({ odds }: OfferView): number => {
    const { chance, always, win, lose } = must(odds);
    return sum(always, worthOf) + (chance * sum(win, worthOf) + (100 - chance) * sum(lose, worthOf)) / 100;
  };
  const offer = must(best(view.choices, average));
  return average(offer) > 0 ? { type: "choose", n: offer.n } : { type: "leave" };
}
