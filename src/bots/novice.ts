import {
  type BattleView,
  type Command,
  type Content,
  entry,
  type OfferView,
  type OptionView,
  RARITIES,
  type View,
} from "../core/index.js";
import { best, must, sum } from "../lib/index.js";
import type { Bot } from "./bot.js";
import { skilledBot } from "./skilled.js";

/** The manual's advice for a first run, and no more: docs/playing.md has it in the same order. */
export function noviceBot(content: Content): Bot {
  const skilled = skilledBot(content);
  const rank = ({ id }: OfferView): number => RARITIES.indexOf(entry(content.relics, id).rarity);
  return {
    decide(view: View): Command {
      if (view.battle) return fightPlainly(content, view, view.battle);
      if (view.choice === "wager") return { type: "leave" };
      if (view.choice === "reroll" || view.choice === "talent") return { type: "choose", n: 1 };
      if (view.choice === "relic" || view.choice === "replace") return pickRelic(content, view, rank);
      return skilled.decide(view.choice === "shop" ? { ...view, choices: view.choices.filter(isPlainWare) } : view);
    },
  };
}

const isPlainWare = ({ kind }: OfferView): boolean => kind === "item" || kind === "modifier";

/** The rarest, and in place of the commonest once there is no room. */
function pickRelic(content: Content, view: View, rank: (offer: OfferView) => number): Command {
  if (view.choice === "replace") return { type: "choose", n: must(best(view.choices, (offer) => -rank(offer))).n };
  const rarest = must(best(view.choices, rank));
  const held = view.relics.map(({ id }) => rank({ n: 0, kind: "relic", id }));
  return held.length < content.rules.relics.held || rank(rarest) > Math.min(...held)
    ? { type: "choose", n: rarest.n }
    : { type: "leave" };
}

function fightPlainly(content: Content, view: View, { options, foes, actor }: BattleView): Command {
  const patient = view.party.find(
    ({ hp, maxHp, statuses }) => hp > 0 && hp < maxHp * 0.3 && statuses.every(({ id }) => id !== "seared"),
  );
  const salve = view.bag.find(({ id }) => entry(content.items, id).use?.deeds[0]?.type === "heal");
  if (patient && salve) return { type: "use", item: salve.id, hero: patient.id };
  const left = (id: string): number => sum(foes, (foe) => (foe.id === id ? foe.hp + foe.block : 0));
  const blows = options.filter(({ hits }) => hits.length > 0);
  const average = ({ chance, hits }: OptionView): number =>
    chance * sum(hits, ({ target, min, max }) => Math.min(left(target), (min + max) / 2));
  const kills = blows.filter(
    ({ chance, hits }) => chance === 100 && hits.some(({ target, min }) => min >= left(target)),
  );
  const stops = blows.filter(({ interrupts }) => interrupts.length > 0);
  const strongest = best(
    kills.length > 0 ? kills : blows,
    (option) => average(option) * (stops.includes(option) ? 1.3 : 1) - left(option.hits[0]?.target ?? "") / 1e3,
  );
  const other = view.party.find(({ id, hp }) => hp > 0 && id !== actor);
  return (strongest ?? options[0])?.command ?? { type: "swap", hero: must(other).id };
}
