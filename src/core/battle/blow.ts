import { type ReadonlyGame, truncate } from "../game.js";
import type {
  ActiveSkill,
  Condition,
  Content,
  DamageKind,
  Factor,
  Percent,
  Risk,
  Totals,
  Unit,
} from "../model/index.js";
import { sheetOf, type Sourced } from "../units/index.js";
import { type Bet, betOf } from "./bet.js";
import { damageKind, elementFactor, holds } from "./conditions.js";
import { isCharge, type Move } from "./sides.js";

/** One unit hitting another. Forecasts, intents, explanations and the hit itself all price it here. */
export interface Blow extends Move {
  target: Unit;
  risk: Risk;
}

export function blowOf({ source, skill, turn, isWeakened }: Move, target: Unit, risk: Risk): Blow {
  return { source, skill, turn, isWeakened, target, risk };
}

const COUNTER = "counter";

/** The strike back of a Risky defence that holds. It is not rolled, so nothing that changes a bet changes it. */
export function counterBlow(content: Content, hero: Unit, foe: Unit): Blow {
  const power = content.rules.battle.counter;
  const skill: ActiveSkill = { id: COUNTER, name: { en: "" }, kind: "physical", aim: "foe", power };
  return { source: hero, skill, turn: 0, target: foe, risk: "normal" };
}

export function critChance(content: Content, { source, skill }: Move): Percent {
  return damageKind(skill) === "physical" ? sheetOf(content, source).totals.crit : 0;
}

export function powerOf(totals: Totals, kind: DamageKind): number {
  return kind === "physical" ? totals.attack : totals.strategyPower;
}

/** The target's D or R. */
export function soakOf(totals: Totals, kind: DamageKind): number {
  return kind === "physical" ? totals.defence : totals.resistance;
}

/** Damage before crit, variance and rounding. Factors other than 1 are listed in `factors`, if given. `bet` is the blow's, if known. */
export function baseDamage(game: ReadonlyGame, blow: Blow, factors?: Factor[], bet?: Bet): number {
  const { content } = game;
  const { rules } = content;
  const { source, target, skill } = blow;
  const kind = damageKind(skill);
  const attacker = sheetOf(content, source);
  const defender = sheetOf(content, target);
  const soak = soakOf(defender.totals, kind);
  let damage = powerOf(attacker.totals, kind);

  damage *= noted(factors, "skill", skill?.power ?? 1, "source", skill?.id);
  const { factor } = skill?.id === COUNTER ? rules.risks.normal : (bet ?? betOf(game, source, blow, target));
  damage *= noted(factors, "risk", factor, "source", blow.risk);
  damage *= noted(
    factors,
    "defence",
    1 - soak / (soak + (kind === "physical" ? rules.formulas.physical : rules.formulas.strategy).soak),
    "target",
  );
  if (kind === "physical") {
    damage *= noted(factors, "troop", troopFactor(content, source, target), "source");
    damage *= noted(factors, "element", elementFactor(content, skill, target), "source", skill?.element);
    if (isCharge(blow)) damage *= noted(factors, "charge", rules.troops.charge.factor, "source");
  }
  for (const { effect, source: label, id } of attacker.deal) {
    if ((effect.damage ?? "physical") !== kind || !holds(game, effect.when, source, target, blow)) continue;
    damage *= noted(factors, label, 1 + effect.percent / 100, "source", id);
  }
  for (const { effect, source: label, id } of defender.take) {
    if ((effect.damage ?? kind) !== kind || !holds(game, effect.when, target, source, blow)) continue;
    damage *= noted(factors, label, 1 + effect.percent / 100, "target", id);
  }
  if (target.troop === "infantry" && target.guard?.risk)
    damage *= noted(factors, "infantry", rules.troops.infantryDefence, "target");
  if (source.side === "foes") damage *= noted(factors, "jeer", 1 + jeerOn(content, blow.turn) / 100, "source");
  return damage;
}

/** Whether any effect that scales a blow between the two has a condition of this sort. */
export function hasCondition(
  content: Content,
  source: Unit,
  target: Unit,
  test: (when: Condition) => boolean,
): boolean {
  const has = ({ effect }: Sourced<"deal" | "take">): boolean => effect.when !== undefined && test(effect.when);
  return sheetOf(content, source).deal.some(has) || sheetOf(content, target).take.some(has);
}

/** Truncated once, at the end, and at least 1. */
export function finalDamage(content: Content, weight: number, crit: boolean, variance: number): number {
  return Math.max(1, truncate(weight * (crit ? content.rules.formulas.crit.factor : 1) * variance));
}

/** How much harder foes hit once the crowd has tired of the fight. */
export function jeerOn(content: Content, turn: number): Percent {
  const { from, percentPerTurn } = content.rules.battle.jeer;
  return Math.max(0, turn - from + 1) * percentPerTurn;
}

export function troopFactor(content: Content, source: Pick<Unit, "troop">, target: Pick<Unit, "troop">): number {
  const { beats, advantage, disadvantage } = content.rules.troops;
  return beats[source.troop] === target.troop ? advantage : beats[target.troop] === source.troop ? disadvantage : 1;
}

function noted(
  factors: Factor[] | undefined,
  label: Factor["label"],
  value: number,
  of: Factor["of"],
  id?: string,
): number {
  if (factors && value !== 1) factors.push({ label, id: id ?? null, of, value });
  return value;
}
