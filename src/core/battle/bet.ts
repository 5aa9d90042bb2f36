// The bet on one roll: its chance and its multiplier. Forecasts, explanations and the roll itself all ask here.

import { clamp } from "../../lib/index.js";
import { entry, type ReadonlyGame, STATUS, truncate } from "../game.js";
import type { BetPart, Content, Deed, Percent, Risk, Unit } from "../model/index.js";
import { bent, type Sheet, sheetOf } from "../units/index.js";
import { holds, type Roll, stepsOf } from "./conditions.js";

export interface Bet {
  chance: Percent;
  factor: number;
  parts: readonly BetPart[];
}

const HOWS = ["set", "add", "times"] as const;

/** Sets come first, the last one winning; then Luck, Focus and adds; then times. Nothing is surer than sure. */
export function betOf(game: ReadonlyGame, unit: Unit, roll: Roll, target?: Unit): Bet {
  const sheet = sheetOf(game.content, unit);
  const parts = partsOf(game, sheet, unit, roll, target);
  let { chance, factor } = game.content.rules.risks[roll.risk];
  for (const part of parts) {
    if (part.of === "chance") chance = changed(chance, part);
    else factor = changed(factor, part);
  }
  chance = clamp(Math.floor(chance + sheet.totals.luck + focusOf(game, unit)), 0, 100);
  return { chance, factor: Math.max(0, factor), parts };
}

function changed(before: number, { how, value }: BetPart): number {
  return how === "set" ? value : how === "add" ? before + value : before * value;
}

export function focusOf(game: ReadonlyGame, unit: Unit): number {
  return unit.focus ? bent(game, "focus", game.content.rules.battle.focus) : 0;
}

function partsOf(game: ReadonlyGame, sheet: Sheet, unit: Unit, roll: Roll, target: Unit | undefined): BetPart[] {
  const parts: BetPart[] = [];
  for (const list of [sheet.chance, sheet.factor]) {
    for (const { effect, source, id } of list) {
      const steps = holds(game, effect.when, unit, target, roll, id) ? stepsOf(game, effect.per, id) : 0;
      if (steps === 0) continue;
      const { type: of, set, add } = effect;
      if (set !== undefined) parts.push({ of, how: "set", value: set, source, id });
      if (add) parts.push({ of, how: "add", value: add * steps, source, id });
      if (effect.type === "factor" && effect.times !== undefined)
        parts.push({ of, how: "times", value: Math.max(0, 1 + (effect.times - 1) * steps), source, id });
    }
  }
  return parts.length < 2 ? parts : parts.sort((a, b) => HOWS.indexOf(a.how) - HOWS.indexOf(b.how));
}

export function defenceRoll(risk: Risk): Roll {
  return { risk, skill: null, isDefence: true };
}

/** A foe's Block grows with its HP, so that its defence matters at any level. */
export function blockFrom(game: ReadonlyGame, unit: Unit, risk: Risk): number {
  const { block, maxHp } = sheetOf(game.content, unit).totals;
  const least = unit.line ? (maxHp * game.content.rules.battle.foeBlock[unit.rank]) / 100 : 0;
  return truncate(Math.max(block, least) * betOf(game, unit, defenceRoll(risk)).factor);
}

/** A hero's statuses follow the risk: a Safe blow seldom gives them, and those of a Risky one last longer. */
export function atRisk(
  { rules, statuses }: Content,
  source: Unit,
  risk: Risk,
  deeds: readonly Deed[],
): readonly Deed[] {
  if (source.side !== "party" || risk === "normal") return deeds;
  const { safeChance, riskyTurns } = rules.battle.statuses;
  return deeds.map((deed) => {
    if (deed.type !== "afflict") return deed;
    if (risk === "safe")
      return Object.assign({}, deed, { chance: Math.round(((deed.chance ?? 100) * safeChance) / 100) });
    const turns = deed.turns ?? entry(statuses, deed.status).turns;
    return deed.status === STATUS.stun ? deed : Object.assign({}, deed, { turns: turns + riskyTurns });
  });
}
