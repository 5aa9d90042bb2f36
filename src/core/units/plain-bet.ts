// The odds of a hero's attack outside any battle, for weighing a relic before it is taken.

import { best } from "../../lib/index.js";
import type { Condition, Content, Gauge, HeldRelic, Makeup, Percent, Risk } from "../model/index.js";
import { usualBet } from "./edge.js";
import { openRisks, sheetOf, type Sourced } from "./sheet.js";

export interface PlainBet {
  chance: Percent;
  factor: number;
}

type BetEffect = Sourced<"chance" | "factor">;

/** An effect of a relic with all its steps in one, and the level of the counter that they take. */
export interface Assumption {
  effect: BetEffect["effect"];
  at?: { counter: string; level: number } | undefined;
}

export interface BestBet extends PlainBet {
  assumes: Assumption[];
}

/** What is known of a hero and its party between battles. */
export interface Standing {
  row: NonNullable<Condition["row"]>;
  hpShare: number;
  /** A gauge that only a battle sets is left out. */
  gauges: Partial<Record<Gauge, number>>;
  /** The highest that this party can bring a gauge to, where there is a limit. */
  most: Partial<Record<Gauge, number>>;
  /** A lone hero always fights in the front row. */
  isAlone: boolean;
  /** A relic that is not among them counts as new. */
  relics: readonly HeldRelic[];
}

/** The attack as things stand, without what only a battle decides; null if the risk is gone. */
export function plainBet(content: Content, hero: Makeup, risk: Risk, now: Standing): PlainBet | null {
  if (!openRisks(content, hero).includes(risk)) return null;
  return betWith(content, hero, risk, (each) => stepsNow(content, each, now));
}

/** The attack with one condition of a held relic met and its counters as full as this party can get them; null if that is no better, or has no top. */
export function bestBet(content: Content, hero: Makeup, risk: Risk, now: Standing, relic: string): BestBet | null {
  const plain = plainBet(content, hero, risk, now);
  if (!plain) return null;
  const { chance, factor } = sheetOf(content, hero);
  const own: BetEffect[] = [...chance, ...factor].filter(
    (each) => each.source === "relic" && each.id === relic && isForAttack(each, risk) && !isPlain(each),
  );
  if (own.some((each) => mostSteps(content, each, now) === Infinity)) return null;
  const bets = own.map((one): BestBet => {
    const stepsOf = (each: BetEffect): number => {
      if (!own.includes(each)) return stepsNow(content, each, now);
      const isMet = needOf(each) === needOf(one) || (needOf(each) === "{}" && helps(each));
      return isMet ? mostSteps(content, each, now) : 0;
    };
    const assumes = own.filter((each) => stepsOf(each) > 0).map((each) => assumptionOf(content, each, stepsOf(each)));
    return { ...betWith(content, hero, risk, stepsOf), assumes };
  });
  const worth = (bet: PlainBet): number => bet.chance * bet.factor;
  const top = best(bets, worth);
  return top && worth(top) > worth(plain) ? top : null;
}

/** `stepsOf` says how many times each effect applies. */
function betWith(content: Content, hero: Makeup, risk: Risk, stepsOf: (each: BetEffect) => number): PlainBet {
  const sheet = sheetOf(content, hero);
  const held = <T extends BetEffect>(list: readonly T[]): T[] =>
    list.flatMap((each) => {
      const steps = isForAttack(each, risk) ? stepsOf(each) : 0;
      return steps > 0 ? [applied(each, steps)] : [];
    });
  const bet = usualBet(content, { ...sheet, chance: held(sheet.chance), factor: held(sheet.factor) }, risk);
  return { chance: Math.round(bet.chance * 100), factor: bet.factor };
}

/** 0 if its condition fails, or cannot be told before a battle. */
function stepsNow(content: Content, each: BetEffect, now: Standing): number {
  const { row = now.row, hpBelow = Infinity, counter, atLeast = 0, atMost = Infinity, ...rest } = needsOf(each);
  if (JSON.stringify(rest) !== "{}" || row !== now.row || now.hpShare >= hpBelow) return 0;
  if (counter !== undefined) {
    const level = levelOf(content, now, counter, each.id);
    if (level === undefined || level < atLeast || level > atMost) return 0;
  }
  const { per } = each.effect;
  if (!per) return 1;
  const level = levelOf(content, now, per.counter, each.id) ?? 0;
  return Math.min(per.max ?? Infinity, Math.floor(level / (per.each ?? 1)));
}

function levelOf({ relics }: Content, now: Standing, name: string, relic: string): number | undefined {
  const counter = relics.get(relic)?.counters?.[name];
  if (!counter) return now.gauges[name as Gauge];
  if (counter.lasts === "battle") return undefined;
  return now.relics.find(({ id }) => id === relic)?.counters[name] ?? counter.start ?? 0;
}

/** 0 if this party cannot meet its condition. */
function mostSteps({ relics }: Content, { id, effect: { per, when = {} } }: BetEffect, now: Standing): number {
  const topOf = (name: string): number => relics.get(id)?.counters?.[name]?.max ?? now.most[name as Gauge] ?? Infinity;
  if (when.row === "back" && now.isAlone) return 0;
  if (when.counter !== undefined && topOf(when.counter) < (when.atLeast ?? 0)) return 0;
  return per ? Math.min(per.max ?? Infinity, Math.floor(topOf(per.counter) / (per.each ?? 1))) : 1;
}

function assumptionOf({ relics }: Content, each: BetEffect, steps: number): Assumption {
  const { per } = each.effect;
  const { counter, atLeast, atMost, ...rest } = needsOf(each);
  const { effect } = applied(each, steps);
  if (counter !== undefined && relics.get(each.id)?.counters?.[counter])
    return { effect: { ...effect, when: rest }, at: { counter, level: atLeast ?? atMost ?? 0 } };
  const at = per && { counter: per.counter, level: steps * (per.each ?? 1) };
  return { effect: { ...effect, when: needsOf(each) }, at };
}

/** An effect with `per`, as it is at that many steps. */
export function scaledBy<T extends BetEffect["effect"]>(effect: T, steps: number): T {
  const times = effect.type === "factor" ? Math.max(0, 1 + ((effect.times ?? 1) - 1) * steps) : undefined;
  return { ...effect, per: undefined, add: (effect.add ?? 0) * steps, times };
}

function applied<T extends BetEffect>(each: T, steps: number): T {
  return { ...each, effect: { ...scaledBy(each.effect, steps), when: undefined } };
}

function isForAttack({ effect: { when = {} } }: BetEffect, risk: Risk): boolean {
  const { roll = "attack", skill, weakness } = when;
  return (when.risk ?? risk) === risk && (roll === "attack" || roll === "strike") && !skill && !weakness;
}

/** Its condition beyond the kind of roll. */
function needsOf({ effect }: BetEffect): Condition {
  const need: Condition = { ...effect.when, risk: undefined, roll: undefined };
  return need.damage === "physical" ? { ...need, damage: undefined } : need;
}

/** The same as text, to compare. */
function needOf(each: BetEffect): string {
  return JSON.stringify(needsOf(each));
}

function isPlain(each: BetEffect): boolean {
  return !each.effect.per && needOf(each) === "{}";
}

function helps({ effect }: BetEffect): boolean {
  return (effect.add ?? 0) > 0 || (effect.type === "factor" && (effect.times ?? 1) > 1);
}
