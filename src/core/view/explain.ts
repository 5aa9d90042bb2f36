import {
  baseDamage,
  betOf,
  type Blow,
  critChance,
  damageKind,
  focusOf,
  powerOf,
  readStrike,
  soakOf,
  struckBy,
  unitById,
} from "../battle/index.js";
import type { ReadonlyGame } from "../game.js";
import type { BattleCommand, Breakdown, Content, Factor, RunState } from "../model/index.js";
import { sheetOf } from "../units/index.js";
import { rangeOf } from "./forecast.js";
import { foreseeIntents } from "./intents.js";

/** Why an option's forecast is what it is, on the first unit struck; null if it deals no blow. */
export function explain(content: Content, state: RunState, command: BattleCommand): Breakdown | null {
  const game = { content, state };
  if (!state.battle || command.type === "defend") return null;
  const strike = readStrike(game, command);
  if (typeof strike === "string" || strike.move.skill?.kind === "support") return null;
  const [target] = struckBy(state, strike.move, strike.target);
  if (!target) return null;
  const blow = { ...strike.move, target, risk: command.risk ?? "normal" };
  const { min, max } = rangeOf(game, blow);
  return { ...breakDown(game, blow), min, max, crit: critChance(content, blow) };
}

export function explainIntent(content: Content, state: RunState, id: string): Breakdown | null {
  const game = { content, state };
  const foe = unitById(state, id);
  const foreseen = foe?.mind && foreseeIntents(game).get(foe.mind.intent);
  if (!foreseen?.blow) return null;
  const {
    blow,
    view: { damage, crit },
  } = foreseen;
  const breakdown = breakDown(game, blow);
  if (crit)
    breakdown.factors.push({ label: "crit", id: null, of: "source", value: content.rules.formulas.crit.factor });
  return { ...breakdown, min: damage, max: damage, crit: 0 };
}

function breakDown(game: ReadonlyGame, blow: Blow): Omit<Breakdown, "min" | "max" | "crit"> {
  const { content } = game;
  const { source, target, risk } = blow;
  const factors: Factor[] = [];
  const { chance, parts } = betOf(game, source, blow, target);
  baseDamage(game, blow, factors);
  // Parts that come to x1 still need their row.
  if (parts.some(({ of }) => of === "factor") && factors.every(({ label }) => label !== "risk"))
    factors.unshift({ label: "risk", id: risk, of: "source", value: 1 });
  return {
    source: source.id,
    target: target.id,
    damage: damageKind(blow.skill),
    power: powerOf(sheetOf(content, source).totals, damageKind(blow.skill)),
    soak: soakOf(sheetOf(content, target).totals, damageKind(blow.skill)),
    factors,
    parts,
    chance: {
      risk,
      base: content.rules.risks[risk].chance,
      luck: sheetOf(content, source).totals.luck,
      focus: focusOf(game, source),
      total: chance,
    },
  };
}
