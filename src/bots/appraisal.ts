import {
  type Amount,
  type EffectAction,
  entry,
  type FoeView,
  type HeroView,
  movesOf,
  STATUS,
  type UnitView,
} from "../core/index.js";
import { sum } from "../lib/index.js";
import { powerOf, type BattleEstimate } from "./battle-estimate.js";

type Fighter = HeroView | FoeView;

/** What a point of HP regained is worth, against one that is about to be lost. */
const WORTH_OF_HEALING = 0.9;

/** What some deeds of the acting hero are worth, with `hit` as the blow that set them off. */
export function worthOfDeeds(
  reading: BattleEstimate,
  deeds: readonly EffectAction[],
  target: Fighter | undefined,
  hit: number,
): number {
  let worth = 0;
  for (const deed of deeds) worth = withDeed(worth, reading, deed, target, hit);
  return worth;
}

/** A running total, and one deed more. */
export function withDeed(
  worth: number,
  reading: BattleEstimate,
  deed: EffectAction,
  target: Fighter | undefined,
  hit: number,
): number {
  const { to = "target", chance = 100 } = deed;
  let total = worth;
  if (to === "foes") {
    for (const foe of reading.foes) total += (onFoe(reading, deed, foe, hit) * chance) / 100;
  } else if (to === "allies") {
    for (const hero of reading.heroes) total += (onHero(reading, deed, hero, hit) * chance) / 100;
  } else {
    const unit = to === "self" ? reading.actor : target;
    if (unit)
      total += ((isFoe(unit) ? onFoe(reading, deed, unit, hit) : onHero(reading, deed, unit, hit)) * chance) / 100;
  }
  return total;
}

function isFoe(unit: Fighter): unit is FoeView {
  return (unit as FoeView).intent !== undefined;
}

function has(unit: UnitView, status: string): boolean {
  for (const { id } of unit.statuses) if (id === status) return true;
  return false;
}

function sizeOf({ actor }: BattleEstimate, { of, percent }: Amount, recipient: UnitView, hit: number): number {
  const basis =
    of === "hit"
      ? hit
      : of === "maxHp"
        ? recipient.maxHp
        : of === "strategy"
          ? actor.totals.strategyPower
          : of === "attack"
            ? actor.totals.attack
            : actor.totals.defence;
  return (basis * percent) / 100;
}

/** What it saves to turn a foe's intent into a Safe attack. */
export function worthOfInterrupt(reading: BattleEstimate, foe: FoeView): number {
  const intent = movesOf(foe).find(({ interruptible }) => interruptible);
  return intent ? Math.max(0, reading.harmOf(foe, intent) - reading.menace(foe) * 0.4) : 0;
}

function onFoe(reading: BattleEstimate, deed: EffectAction, foe: FoeView, hit: number): number {
  const rate = reading.rate(foe);
  if (deed.type === "hurt") return Math.min(foe.hp, sizeOf(reading, deed.amount, foe, hit)) * rate;
  if (deed.type === "interrupt") return worthOfInterrupt(reading, foe);
  if (deed.type !== "afflict" || has(foe, deed.status)) return 0;
  let resisted = 0;
  for (const { status, percent } of foe.resists) if (status === deed.status) resisted += percent / 100;
  const lands = 1 - resisted;
  if (deed.status === STATUS.stun)
    return (
      lands *
      Math.max(foe.intent ? reading.harmOf(foe, foe.intent) : 0, foe.intent?.stunned ? 0 : reading.menace(foe) * 0.5)
    );

  const status = entry(reading.content.statuses, deed.status);
  const left = foe.hp - hit;
  const turns = Math.min(deed.turns ?? status.turns, 0.5 + (2 * left) / reading.output);
  const dose = deed.dose ?? status.dose;
  let perTurn = 0;
  if (status.effects)
    for (const effect of status.effects) {
      if (effect.type === "deal") perTurn += (-effect.percent / 100) * reading.menace(foe);
      else if (effect.type === "take") perTurn += (effect.percent / 100) * reading.output * rate * 0.6;
    }
  return (
    lands *
    (Math.min(left, (dose ? sizeOf(reading, dose, foe, hit) : 0) * turns) * rate + perTurn * Math.max(0, turns - 0.5))
  );
}

function onHero(reading: BattleEstimate, deed: EffectAction, hero: HeroView, hit: number): number {
  const blow = powerOf(hero) * reading.bestRate;
  switch (deed.type) {
    case "heal": {
      if (has(hero, "seared")) return 0;
      const gain = Math.min(hero.maxHp - hero.hp, sizeOf(reading, deed.amount, hero, hit));
      return (
        gain * WORTH_OF_HEALING * (1.4 - hero.hp / hero.maxHp) +
        reading.outlook(hero) -
        reading.cost(hero, reading.incomingOn(hero) - hero.block, hero.hp + gain)
      );
    }
    case "block":
      return (
        reading.outlook(hero) - reading.outlook(hero, Math.max(hero.block, sizeOf(reading, deed.amount, hero, hit)))
      );
    case "cure":
      return sum(hero.statuses, ({ dose, turns }) => dose * turns);
    case "focus":
      return hero.focus ? 0 : blow * 0.3;
    case "refresh":
      return Object.keys(hero.cooldowns).length > 0 ? blow * 0.7 : 0;
    case "afflict": {
      if (has(hero, deed.status)) return 0;
      const status = entry(reading.content.statuses, deed.status);
      const turns = Math.max(0, Math.min((deed.turns ?? status.turns) - 1, reading.turnsLeft - 0.5));
      let perTurn = 0;
      if (status.effects)
        for (const effect of status.effects) {
          if (effect.type === "deal" && hero.troop !== "strategist") perTurn += (effect.percent / 100) * blow * 1.2;
          else if (effect.type === "take") perTurn += (-effect.percent / 100) * reading.outlook(hero);
        }
      return turns * perTurn;
    }
    default:
      return 0;
  }
}
