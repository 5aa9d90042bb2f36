import {
  actorOf,
  baseDamage,
  blockerOf,
  blockFrom,
  type Blow,
  canAttack,
  critChance,
  damageKind,
  elementFactor,
  finalDamage,
  isInterruptible,
  mindsRisk,
  type Move,
  moveFor,
  needsTarget,
  struckBy,
  successChance,
  targetsFor,
  troopFactor,
  unreadiness,
} from "../battle/index.js";
import type { ReadonlyGame } from "../game.js";
import {
  type BattleCommand,
  type Content,
  type OptionView,
  type Percent,
  type Risk,
  RISKS,
  type Unit,
} from "../model/index.js";
import { isForbidden, sheetOf } from "../units/index.js";
import { foreseen } from "./foresight.js";

type Range = OptionView["hits"][number];

/** The least and the most a hero's blow can do, before Block and without a crit. */
export function rangeOf(game: ReadonlyGame, blow: Blow): Range {
  return spread(game.content, blow.target, baseDamage(game, foreseen(game, blow)));
}

function spread(content: Content, target: Unit, weight: number): Range {
  const { variance } = content.rules.formulas;
  return {
    target: target.id,
    min: finalDamage(content, weight, false, 1 - variance),
    max: finalDamage(content, weight, false, 1 + variance),
  };
}

/** Fills in a blow's range at each risk. Most blows need weighing only once for all three. */
function addRanges(
  game: ReadonlyGame,
  { source, skill, turn }: Move,
  target: Unit,
  hits: Record<Risk, Range[]>,
  index: number,
): void {
  const { content } = game;
  const { safe, normal, risky } = content.rules.risks;
  if (mindsRisk(content, source, target)) {
    for (const risk of RISKS) hits[risk][index] = rangeOf(game, { source, skill, turn, target, risk });
    return;
  }
  const weight = baseDamage(game, foreseen(game, { source, skill, turn, target, risk: "normal" })) / normal.factor;
  hits.safe[index] = spread(content, target, weight * safe.factor);
  hits.normal[index] = spread(content, target, weight * normal.factor);
  hits.risky[index] = spread(content, target, weight * risky.factor);
}

/** Every attack, skill and defence open to the acting hero. */
export function optionsOf(game: ReadonlyGame): OptionView[] {
  const { content } = game;
  const hero = actorOf(game);
  const options: OptionView[] = [];
  const chances = {
    safe: successChance(content, hero, "safe"),
    normal: successChance(content, hero, "normal"),
    risky: successChance(content, hero, "risky"),
  };
  if (canAttack(hero)) addMove(game, options, moveFor(game, hero, null), chances);
  for (const skill of sheetOf(content, hero).actives)
    if (unreadiness(game, hero, skill) === null) addMove(game, options, moveFor(game, hero, skill), chances);
  if (isForbidden(content, hero, "defend")) return options;
  for (const risk of RISKS)
    options.push(quietOption({ type: "defend", risk }, chances[risk], blockFrom(content, hero, risk)));
  return options;
}

type Chances = Record<Risk, Percent>;

function addMove(game: ReadonlyGame, options: OptionView[], move: Move, chances: Chances): void {
  const { skill } = move;
  if (skill?.kind === "support") {
    for (const target of needsTarget(skill) ? targetsFor(game.state, move) : [undefined])
      options.push(quietOption(commandFor(skill.id, target), 100, 0));
  } else if (needsTarget(skill)) {
    for (const target of targetsFor(game.state, move)) addStrikes(game, options, move, target, chances);
  } else {
    addStrikes(game, options, move, undefined, chances);
  }
}

function commandFor(skill: string | null, target: Unit | undefined, risk?: Risk): BattleCommand {
  if (skill === null) return { type: "attack", target: target?.id ?? "", risk: risk ?? "normal" };
  if (target)
    return risk ? { type: "skill", skill, target: target.id, risk } : { type: "skill", skill, target: target.id };
  return risk ? { type: "skill", skill, risk } : { type: "skill", skill };
}

const NOBODY: readonly string[] = [];

function quietOption(command: BattleCommand, chance: number, block: number): OptionView {
  return { command, chance, min: 0, max: 0, hits: [], crit: 0, edge: null, block, interrupts: NOBODY, charge: null };
}

function addStrikes(
  game: ReadonlyGame,
  options: OptionView[],
  move: Move,
  aimed: Unit | undefined,
  chances: Chances,
): void {
  const { content, state } = game;
  const { source, skill, turn } = move;
  const struck = struckBy(state, move, aimed);
  const { length } = struck;
  if (length === 0) return;
  const first = struck[0] as Unit;
  const blocker = blockerOf(state, move, aimed);
  const crit = critChance(content, move);
  const odds =
    damageKind(skill) === "physical" ? troopFactor(content, source, first) * elementFactor(content, skill, first) : 1;
  const edge = odds > 1 ? "advantage" : odds < 1 ? "disadvantage" : null;
  // Sized at once: a list that is pushed to takes room for seventeen.
  const ranges: Record<Risk, Range[]> = { safe: Array(length), normal: Array(length), risky: Array(length) };
  let interrupts = NOBODY;
  for (let index = 0; index < length; index++) {
    const target = struck[index] as Unit;
    addRanges(game, move, target, ranges, index);
    if (!skill?.windUp && isInterruptible(game, target))
      interrupts = interrupts === NOBODY ? [target.id] : [...interrupts, target.id];
  }
  for (let index = 0; index < RISKS.length; index++) {
    const risk = RISKS[index] as Risk;
    const hits = ranges[risk];
    const { min, max } = hits[0] as Range;
    options.push({
      command: commandFor(skill?.id ?? null, aimed, risk),
      chance: chances[risk],
      min,
      max,
      hits,
      crit,
      edge,
      block: 0,
      interrupts: risk === "risky" ? interrupts : NOBODY,
      charge: blocker ? chargeOn(game, { source, skill, turn, target: blocker, risk }) : null,
    });
  }
}

function chargeOn(game: ReadonlyGame, blow: Blow): OptionView["charge"] {
  const { target, min, max } = rangeOf(game, blow);
  return { through: game.content.rules.troops.charge.through, target, min, max };
}
