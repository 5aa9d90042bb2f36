// The odds of a hero's attack outside any battle, for weighing a relic before it is taken.

import { best } from "../../lib/index.js";
import type { Condition, Content, Makeup, Percent, Risk } from "../model/index.js";
import { usualBet } from "./edge.js";
import { openRisks, sheetOf, type Sourced } from "./sheet.js";

export interface PlainBet {
  chance: Percent;
  factor: number;
}

type BetEffect = Sourced<"chance" | "factor">;

/** What holds on every attack, without conditions and counters; null if the risk is gone. */
export function plainBet(content: Content, hero: Makeup, risk: Risk): PlainBet | null {
  return openRisks(content, hero).includes(risk) ? betWith(content, hero, risk, []) : null;
}

/** The attack with one condition of a held relic met and its counters full; null if that is no better, or has no top. */
export function bestBet(content: Content, hero: Makeup, risk: Risk, relic: string): PlainBet | null {
  const plain = plainBet(content, hero, risk);
  if (!plain) return null;
  const { chance, factor } = sheetOf(content, hero);
  const own = [...chance, ...factor].filter(
    (each) => each.source === "relic" && each.id === relic && isForAttack(each, risk) && !isPlain(each),
  );
  if (own.some((each) => mostSteps(content, each) === Infinity)) return null;
  const bets = own.map((one) => {
    const met = own.filter((each) => needOf(each) === needOf(one) || (needOf(each) === "{}" && helps(each)));
    return betWith(content, hero, risk, met);
  });
  const worth = (bet: PlainBet): number => bet.chance * bet.factor;
  const top = best(bets, worth);
  return top && worth(top) > worth(plain) ? top : null;
}

function betWith(content: Content, hero: Makeup, risk: Risk, met: readonly BetEffect[]): PlainBet {
  const sheet = sheetOf(content, hero);
  const held = <T extends BetEffect>(list: readonly T[]): T[] =>
    list
      .filter((each) => met.includes(each) || (isForAttack(each, risk) && isPlain(each)))
      .map((each) => inFull(content, each));
  const bet = usualBet(content, { ...sheet, chance: held(sheet.chance), factor: held(sheet.factor) }, risk);
  return { chance: Math.round(bet.chance * 100), factor: bet.factor };
}

function mostSteps({ relics }: Content, { id, effect: { per } }: BetEffect): number {
  if (!per) return 1;
  const top = relics.get(id)?.counters?.[per.counter]?.max ?? Infinity;
  return Math.min(per.max ?? Infinity, Math.floor(top / (per.each ?? 1)));
}

function inFull<T extends BetEffect>(content: Content, each: T): T {
  const { effect } = each;
  const steps = mostSteps(content, each);
  const times = effect.type === "factor" ? Math.max(0, 1 + ((effect.times ?? 1) - 1) * steps) : undefined;
  return { ...each, effect: { ...effect, when: undefined, per: undefined, add: (effect.add ?? 0) * steps, times } };
}

function isForAttack({ effect: { when = {} } }: BetEffect, risk: Risk): boolean {
  const { roll = "attack", skill, weakness } = when;
  return (when.risk ?? risk) === risk && (roll === "attack" || roll === "strike") && !skill && !weakness;
}

/** Its condition beyond the kind of roll, as text to compare. */
function needOf({ effect }: BetEffect): string {
  const need: Condition = { ...effect.when, risk: undefined, roll: undefined };
  return JSON.stringify(need.damage === "physical" ? { ...need, damage: undefined } : need);
}

function isPlain(each: BetEffect): boolean {
  return !each.effect.per && needOf(each) === "{}";
}

function helps({ effect }: BetEffect): boolean {
  return (effect.add ?? 0) > 0 || (effect.type === "factor" && (effect.times ?? 1) > 1);
}
