import {
  type ActiveSkill,
  type BattleView,
  type Build,
  type Command,
  type Content,
  entry,
  type FoeView,
  type GatePromise,
  type IntentHit,
  movesOf,
  type OfferView,
  type OptionView,
  RARITIES,
  type View,
} from "../core/index.js";
import { best, must, sum } from "../lib/index.js";
import { powerOf } from "./battle-estimate.js";
import type { Bot } from "./bot.js";
import { healthOf } from "./condition.js";
import { skilledBot } from "./skilled.js";

/** The manual's advice for a first run, and no more: see docs/manual.md. */
export function noviceBot(content: Content): Bot {
  const skilled = skilledBot(content);

  return {
    decide(view: View): Command {
      if (view.battle) return fightPlainly(content, view, view.battle);
      if (view.choice === "wager") return { type: "leave" };
      if (view.choice === "reroll") return { type: "choose", n: 1 };
      if (view.choice === "talent") return pickTalent(view);
      if (view.choice === "relic" || view.choice === "replace") return pickRelic(content, view);
      const isWise = ({ danger }: Partial<GatePromise>, to: string): boolean =>
        to !== "elite" || (healthOf(view) > 0.7 && (danger === "fair" || (danger === "hard" && view.party.length > 1)));
      if (view.choice === "gates")
        return skilled.decide({ ...view, choices: view.choices.filter((gate) => isWise(gate, gate.id)) });
      const gates = view.gates.filter((gate) => isWise(gate, gate.to));
      if (!view.choice && gates.length > 0) return skilled.decide({ ...view, gates });
      return skilled.decide(
        view.choice === "shop" ? { ...view, choices: view.choices.filter((offer) => isWanted(content, offer)) } : view,
      );
    },
  };
}

/** In a shop it never pays for new stock, or for a relic of the other risks. */
function isWanted(content: Content, { kind, id }: OfferView): boolean {
  return kind === "relic" ? emblemWorth(content, id) >= 0 : kind !== "reroll";
}

function pickTalent({ choices, party }: View): Command {
  const powerOfLearner = ({ learner }: OfferView): number =>
    sum(party, (hero) => (hero.id === learner ? powerOf(hero) : 0));
  return { type: "choose", n: must(best(choices, powerOfLearner)).n };
}

/** What an emblem adds to a relic's rarity. Those for the other risks are passed up. */
const EMBLEMS: Partial<Record<Build, number>> = { rhythm: 2, steady: -9, luck: -9 };

function emblemWorth(content: Content, relic: string): number {
  const { build } = entry(content.relics, relic);
  return (build && EMBLEMS[build]) ?? 0;
}

/** The drum, or else the rarest. Once there is no room, the least of those goes. */
function pickRelic(content: Content, view: View): Command {
  const held = view.relics;
  const appeal = ({ id }: { id: string }): number =>
    RARITIES.indexOf(entry(content.relics, id).rarity) + emblemWorth(content, id);
  if (view.choice === "replace") return { type: "choose", n: must(best(view.choices, (offer) => -appeal(offer))).n };
  const offer = must(best(view.choices, appeal));
  const isBetter = appeal(offer) > (held.length < view.limits.relics ? -1 : Math.min(...held.map(appeal)));
  return isBetter ? { type: "choose", n: offer.n } : { type: "leave" };
}

function fightPlainly(content: Content, view: View, { options, foes, actor }: BattleView): Command {
  const patient = view.party.find(
    ({ hp, maxHp, statuses }) => hp > 0 && hp < maxHp / 2 && statuses.every(({ id }) => id !== "seared"),
  );
  const salve = view.bag.find(({ id }) => entry(content.items, id).use?.deeds[0]?.type === "heal");
  if (patient && salve) return { type: "use", item: salve.id, hero: patient.id };
  const left = (id: string): number => sum(foes, (foe) => (foe.id === id ? foe.hp + foe.block : 0));
  const blows = options.filter(({ hits }) => hits.length > 0);
  const urgency = (id: string): number => Math.sqrt(powerOf(must(foes.find((foe) => foe.id === id))) / left(id));
  const average = ({ chance, hits }: OptionView): number =>
    chance * sum(hits, ({ target, min, max }) => Math.min(left(target), (min + max) / 2) * urgency(target));
  const stand = options.find(
    ({ command, max }) =>
      max === 0 && command.type === "skill" && (entry(content.skills, command.skill) as ActiveSkill).lastStand,
  );
  if (stand) return stand.command;
  const kills = blows.filter(
    ({ chance, hits }) => chance === 100 && hits.some(({ target, min }) => min >= left(target)),
  );
  const hero = must(view.party.find(({ id }) => id === actor));
  const hitsOf = (some: FoeView[]): IntentHit[] => some.flatMap(movesOf).flatMap(({ hits }) => hits);
  const stops = blows.filter(
    ({ interrupts }) =>
      sum(hitsOf(foes.filter(({ id }) => interrupts.includes(id))), ({ damage }) => damage) > hero.maxHp / 3,
  );
  const incoming = sum(hitsOf(foes), ({ target, damage }) => (target === actor ? damage : 0));
  const guard = best(
    options.filter(({ command }) => command.type === "defend"),
    ({ chance, block }) => chance * chance * block,
  );
  if (kills.length === 0 && guard && incoming >= hero.hp) return guard.command;
  const strongest = best(
    kills.length > 0 ? kills : blows,
    (option) => average(option) * (stops.includes(option) ? 2 : option.command.risk === "risky" ? 0.85 : 1),
  );
  const other = view.party.find(({ id, hp }) => hp > 0 && id !== actor);
  return (strongest ?? options[0])?.command ?? { type: "swap", hero: must(other).id };
}
