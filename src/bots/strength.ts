// How strong a hero is with a set of relics and talents, as one number. It reads their effects, so it also knows a pack's.

import {
  type ActiveSkill,
  type Amount,
  type Bendable,
  type Content,
  type EffectAction,
  type HeroView,
  type Hook,
  likelihood,
  type Makeup,
  makeupOf,
  openRisks,
  type Risk,
  type Sheet,
  sheetOf,
  STATUS,
  usualBet,
} from "../core/index.js";
import { highestFirst, must, sum } from "../lib/index.js";

/** What an action is worth each time, in plain Normal blows. */
const BLOWS = {
  focus: 0.3,
  refresh: 0.45,
  favour: 0.035,
  gold: 0.008,
  belly: 0.015,
  maxHp: 9,
  status: 0.15,
  stun: 0.9,
};
/** How often a hook comes for each roll of a hero, where that does not follow from the roll's chance. */
const RATES: Partial<Record<Hook, number>> = {
  "battle-start": 0.22,
  "turn-end": 1,
  struck: 0.55,
  blocked: 0.03,
  defend: 0.05,
  kill: 0.25,
  fall: 0.012,
  turn: 0.28,
  victory: 0.06,
  reroll: 0.025,
  floor: 0.015,
  trap: 0.012,
  eat: 0.025,
  shop: 0.005,
  buy: 0.01,
};
const BENDS: Record<Bendable, number> = {
  prices: -0.3,
  gold: 0.25,
  purse: 0.04,
  payout: 0.03,
  rest: 0.03,
  focus: 0.08,
  meter: -0.16,
  relics: 0.8,
  offers: 0.2,
  spikes: -0.001,
  starvation: -0.001,
  mending: 0.04,
};
/** A party's share of blows at its best risk, at the next and at the last. */
const MIX = [0.7, 0.22, 0.08];

function worthOfDeed(deed: EffectAction, factor: number, heroes: number): number {
  const many = deed.to === "allies" ? heroes : deed.to === "foes" ? 2.3 : 1;
  const size = ({ percent, of }: Amount): number =>
    (percent / 100) * { hit: factor, maxHp: BLOWS.maxHp, attack: 0.5, strategy: 0.9, defence: 0.6 }[of];
  switch (deed.type) {
    case "afflict": {
      if (deed.status === STATUS.stun) return many * BLOWS.stun;
      const dose = deed.dose ?? (deed.status === "bleed" ? { percent: 20, of: "hit" as const } : undefined);
      return many * (dose ? size(dose) * 0.8 : deed.status === "burn" ? 0.35 : BLOWS.status);
    }
    case "hurt":
    case "heal":
      return many * size(deed.amount) * 0.8;
    case "revive":
      return size(deed.amount) * 4;
    case "block":
      return many * size(deed.amount) * 0.5;
    case "pay":
      return -many * size(deed.amount);
    case "focus":
    case "refresh":
      return many * BLOWS[deed.type];
    case "favour":
      return deed.points * BLOWS.favour;
    case "gold":
      return deed.gold * (deed.per ? (deed.per.max ?? 1) / 2 : 1) * BLOWS.gold;
    case "feed":
      return deed.belly * BLOWS.belly;
    default:
      return 0;
  }
}

/** A roll's worth in plain Normal blows, with all that it sets off. */
function worthOfRisk(content: Content, sheet: Sheet, risk: Risk, heroes: number): number {
  const { chance, factor } = usualBet(content, sheet, risk);
  const rates: Partial<Record<Hook, number>> = {
    roll: 1,
    success: chance,
    hit: chance * (risk === "safe" ? 0.5 : 1.2),
    miss: 1 - chance,
    failure: 1 - chance,
    interrupt: risk === "risky" ? chance * 0.3 : 0,
  };
  const isExposed = !sheet.resist.some(({ effect }) => effect.status === STATUS.vulnerable);
  // Part of a very large blow is wasted on a foe that a smaller one would fell.
  let worth =
    chance * factor ** 0.9 +
    { safe: 0.08, normal: 0, risky: chance * 0.35 - (isExposed ? (1 - chance) * 0.15 : 0) }[risk];
  for (const { effect } of sheet.on) {
    const rate = (rates[effect.hook] ?? RATES[effect.hook] ?? 0) * likelihood(effect.when, risk, sheet);
    worth += rate * sum(effect.deeds, (deed) => (worthOfDeed(deed, factor, heroes) * (deed.chance ?? 100)) / 100);
  }
  return worth;
}

function worthOfSkill(skill: ActiveSkill, heroes: number): number {
  const reach = { foe: 1, burst: 1.7, front: 2, foes: 2.4, self: 1, ally: 1, allies: heroes }[skill.aim];
  const power = skill.kind === "support" ? 0 : (skill.power ?? 1) * (skill.element ? 1.1 : 1);
  const deeds = sum(
    skill.deeds ?? [],
    (deed) => ((deed.to ? 1 : reach) * worthOfDeed(deed, power, heroes) * (deed.chance ?? 100)) / 100,
  );
  const worth = (power * reach + deeds) * (skill.windUp ? (skill.windUp.breaks ? 0.3 : 0.5) : 1);
  return skill.lastStand ? 0 : Math.max(0, worth - 1) / Math.max(1, skill.cooldown ?? 1);
}

export function strengthWith(content: Content, makeup: Makeup, heroes: number): number {
  const sheet = sheetOf(content, makeup);
  const worths = openRisks(content, makeup).map((risk) => worthOfRisk(content, sheet, risk, heroes));
  const ranked = highestFirst(worths, (worth) => worth);
  const top = must(ranked[0]);
  // The lesser risks are taken only when they suit, which is when they are worth about as much as the best.
  const bet = sum(
    [...MIX.entries()],
    ([place, share]) => share * (ranked[place] === undefined ? top * 0.7 : (top * 2 + ranked[place]) / 3),
  );
  const skills = 1 + sum(sheet.actives, (skill) => worthOfSkill(skill, heroes));
  const extras =
    sum(sheet.bend, ({ effect }) => (BENDS[effect.what] * effect.percent) / 100) +
    sum(sheet.potency, ({ effect }) => effect.percent / 2500) +
    sum(sheet.take, ({ effect }) => (-effect.percent / 100) * likelihood(effect.when)) +
    sheet.resist.length * 0.015 +
    sheet.totals.spd * 0.006;
  const { maxHp, defence, attack, strategyPower } = sheet.totals;
  const casts = strategyPower > attack;
  const dealt = sheet.deal
    .filter(({ effect }) => (effect.damage === "strategy") === casts)
    .reduce((factor, { effect }) => factor * (1 + (effect.percent / 100) * likelihood(effect.when)), 1);
  const toughness = maxHp * (1 + defence / content.rules.formulas.physical.soak);
  return Math.max(0.01, bet * skills * (1 + extras) * dealt * (casts ? strategyPower : attack) * toughness);
}

/** What these relics multiply a hero's strength by. */
export function relicFactor(content: Content, hero: HeroView, heroes: number, relics: readonly string[]): number {
  const plain = { ...makeupOf(hero), base: { ...hero.base }, relics: [] };
  return strengthWith(content, { ...plain, relics }, heroes) / strengthWith(content, plain, heroes);
}

/** What its talents multiply a hero's strength by. */
export function talentFactor(content: Content, hero: HeroView, heroes: number): number {
  const skills = content.heroes.get(hero.kind ?? "")?.skills ?? hero.skills;
  const makeup = makeupOf(hero);
  return strengthWith(content, makeup, heroes) / strengthWith(content, { ...makeup, skills, talents: [] }, heroes);
}
