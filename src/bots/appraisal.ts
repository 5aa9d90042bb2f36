import { sum } from "../lib/index.js";
import { type Amount, type Deed, entry, type FoeView, type HeroView, STATUS, type UnitView } from "../core/index.js";
import { powerOf, type Reading } from "./reading.js";

type Fighter = HeroView | FoeView;

/** What a point of HP regained is worth, against one that is about to be lost. */
const WORTH_OF_HEALING = 0.9;

/** What some deeds of the acting hero are worth, with `hit` as the blow that set them off. */
export function worthOfDeeds(
  reading: Reading,
  deeds: readonly Deed[],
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
  reading: Reading,
  deed: Deed,
  target: Fighter | undefined,
  hit: number,
): number {
  const { to = "target", chance = 100 } = deed;
  if (to === "foes")
    return reading.foes.reduce((total, foe) => total + (onFoe(reading, deed, foe, hit) * chance) / 100, worth);
  if (to === "allies")
    return reading.heroes.reduce((total, hero) => total + (onHero(reading, deed, hero, hit) * chance) / 100, worth);
  const unit = to === "self" ? reading.actor : target;
  if (!unit) return worth;
  return (
    worth + (("intent" in unit ? onFoe(reading, deed, unit, hit) : onHero(reading, deed, unit, hit)) * chance) / 100
  );
}

function sizeOf({ actor }: Reading, { of, percent }: Amount, recipient: UnitView, hit: number): number {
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
export function worthOfInterrupt(reading: Reading, foe: FoeView): number {
  return foe.intent?.interruptible ? Math.max(0, reading.harm(foe) - reading.menace(foe) * 0.4) : 0;
}

function onFoe(reading: Reading, deed: Deed, foe: FoeView, hit: number): number {
  const rate = reading.rate(foe);
  if (deed.type === "hurt") return Math.min(foe.hp, sizeOf(reading, deed.amount, foe, hit)) * rate;
  if (deed.type === "interrupt") return worthOfInterrupt(reading, foe);
  if (deed.type !== "afflict" || foe.statuses.some(({ id }) => id === deed.status)) return 0;
  const lands = 1 - sum(foe.resists, ({ status, percent }) => (status === deed.status ? percent / 100 : 0));
  if (deed.status === STATUS.stun)
    return lands * Math.max(reading.harm(foe), foe.intent?.stunned ? 0 : reading.menace(foe) * 0.5);

  const status = entry(reading.content.statuses, deed.status);
  const left = foe.hp - hit;
  const turns = Math.min(deed.turns ?? status.turns, 0.5 + (2 * left) / reading.output);
  const dose = deed.dose ?? status.dose;
  const perTurn = sum(status.effects ?? [], (effect) =>
    effect.type === "deal"
      ? (-effect.percent / 100) * reading.menace(foe)
      : effect.type === "take"
        ? (effect.percent / 100) * reading.output * rate * 0.6
        : 0,
  );
  return (
    lands *
    (Math.min(left, (dose ? sizeOf(reading, dose, foe, hit) : 0) * turns) * rate + perTurn * Math.max(0, turns - 0.5))
  );
}

function onHero(reading: Reading, deed: Deed, hero: HeroView, hit: number): number {
  const blow = powerOf(hero) * reading.bestRate;
  switch (deed.type) {
    case "heal": {
      if (hero.statuses.some(({ id }) => id === "seared")) return 0;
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
      if (hero.statuses.some(({ id }) => id === deed.status)) return 0;
      const status = entry(reading.content.statuses, deed.status);
      const turns = Math.max(0, Math.min((deed.turns ?? status.turns) - 1, reading.turnsLeft - 0.5));
      return (
        turns *
        sum(status.effects ?? [], (effect) =>
          effect.type === "deal" && hero.troop !== "strategist"
            ? (effect.percent / 100) * blow * 1.2
            : effect.type === "take"
              ? (-effect.percent / 100) * reading.outlook(hero)
              : 0,
        )
      );
    }
    default:
      return 0;
  }
}
