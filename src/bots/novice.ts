import {
  type ActiveSkill,
  type BattleView,
  type Build,
  type Command,
  type Content,
  entry,
  type GatePromise,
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
      if (view.choice === "reroll" || view.choice === "talent") return { type: "choose", n: 1 };
      if (view.choice === "relic" || view.choice === "replace") return pickRelic(content, view);
      const isWise = ({ danger, recruits }: Partial<GatePromise>, to: string): boolean =>
        to !== "elite" || (healthOf(view) > 0.7 && (recruits ? danger !== "deadly" : danger === "fair"));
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

/** In a shop it looks at no relic but a drum, and never pays for new stock. */
function isWanted(content: Content, { kind, id }: OfferView): boolean {
  return kind === "relic" ? entry(content.relics, id).build === "rhythm" : kind !== "reroll";
}

/** What an emblem adds to a relic's rarity. Those for the other risks are passed up. */
const EMBLEMS: Partial<Record<Build, number>> = { rhythm: 2, steady: -9, luck: -9 };

/** The drum, or else the rarest. Once there is no room, the least of those goes. */
function pickRelic(content: Content, view: View): Command {
  const held = view.relics;
  const appeal = ({ id }: { id: string }): number => {
    const { build, rarity } = entry(content.relics, id);
    return RARITIES.indexOf(rarity) + ((build && EMBLEMS[build]) ?? 0);
  };
  if (view.choice === "replace") return { type: "choose", n: must(best(view.choices, (offer) => -appeal(offer))).n };
  const offer = must(best(view.choices, appeal));
  const isBetter = appeal(offer) > (held.length < view.limits.relics ? -1 : Math.min(...held.map(appeal)));
  return isBetter ? { type: "choose", n: offer.n } : { type: "leave" };
}

function fightPlainly(content: Content, view: View, { options, foes, actor }: BattleView): Command {
  const patient = view.party.find(
    ({ hp, maxHp, statuses }) => hp > 0 && hp < maxHp * 0.35 && statuses.every(({ id }) => id !== "seared"),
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
  const stops = blows.filter(({ interrupts }) => interrupts.length > 0);
  const hero = must(view.party.find(({ id }) => id === actor));
  const incoming = sum(
    foes.flatMap(movesOf).flatMap(({ hits }) => hits),
    ({ target, damage }) => (target === actor ? damage : 0),
  );
  const guard = best(
    options.filter(({ command }) => command.type === "defend"),
    ({ chance, block }) => chance * chance * block,
  );
  if (kills.length === 0 && guard && incoming >= hero.hp) return guard.command;
  const strongest = best(
    kills.length > 0 ? kills : blows,
    (option) => average(option) * (stops.includes(option) ? 1.5 : option.command.risk === "risky" ? 0.85 : 1),
  );
  const other = view.party.find(({ id, hp }) => hp > 0 && id !== actor);
  return (strongest ?? options[0])?.command ?? { type: "swap", hero: must(other).id };
}
