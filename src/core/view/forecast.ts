import { must } from "../../lib/index.js";
import {
  activesOf,
  actorOf,
  baseDamage,
  type Bet,
  betOf,
  blockerOf,
  blockFrom,
  type Blow,
  blowOf,
  canAttack,
  counterBlow,
  critChance,
  damageKind,
  defenceRoll,
  elementFactor,
  finalDamage,
  idsOf,
  intendedTargets,
  intentsOf,
  interruptibleIntent,
  missedBlow,
  type Move,
  moveFor,
  moveOf,
  needsTarget,
  standingFoes,
  struckBy,
  targetsFor,
  troopFactor,
  unreadiness,
} from "../battle/index.js";
import type { ReadonlyGame } from "../game.js";
import type { ActiveSkill, BattleCommand, Detail, Intent, OptionView, Risk, SideEffect, Unit } from "../model/index.js";
import { isForbidden, isStanding, openRisks } from "../units/index.js";
import { plainEffect, sideEffectsOf, sideEffectsOfDefence, sideEffectsOfHook } from "./side-effects.js";

type DamageRange = OptionView["hits"][number];

/** The least and the most a hero's blow can do, before Block and without a crit. */
export function rangeOf(game: ReadonlyGame, blow: Blow, base = baseDamage(game, blow)): DamageRange {
  const { content } = game;
  const { variance } = content.rules.formulas;
  return {
    target: blow.target.id,
    min: finalDamage(content, base, false, 1 - variance),
    max: finalDamage(content, base, false, 1 + variance),
  };
}

/** Every attack, skill and defence open to the acting hero. */
export function optionsOf(game: ReadonlyGame, detail: Detail): OptionView[] {
  const { content, state } = game;
  const hero = actorOf(game);
  const ready = activesOf(content, hero).filter((skill) => unreadiness(game, hero, skill) === null);
  const options: OptionView[] = [];
  for (const skill of canAttack(hero) ? [null, ...ready] : ready) {
    const move = moveFor(game, hero, skill);
    for (const target of needsTarget(skill) ? targetsFor(state, move) : [undefined]) {
      if (skill?.kind === "support") options.push(supportOption(game, move, target, detail));
      else options.push(...strikeOptions(game, move, target, detail));
    }
  }
  if (!isForbidden(content, hero, "defend"))
    for (const risk of openRisks(content, hero)) options.push(defenceOption(game, hero, risk, detail));
  return options;
}

function commandFor(skill: ActiveSkill | null, target: Unit | undefined, risk?: Risk): BattleCommand {
  if (skill === null) return { type: "attack", target: must(target).id, risk: must(risk) };
  const command: BattleCommand = { type: "skill", skill: skill.id };
  if (target) command.target = target.id;
  if (risk) command.risk = risk;
  return command;
}

const NO_BET: Bet = { chance: 100, factor: 1, parts: [] };

function quietOption(command: BattleCommand, bet: Bet, block: number, effects: SideEffect[]): OptionView {
  return {
    command,
    chance: bet.chance,
    factor: bet.factor,
    parts: bet.parts,
    min: 0,
    max: 0,
    hits: [],
    crit: 0,
    edge: null,
    block,
    interrupts: [],
    effects,
    charge: null,
  };
}

function supportOption(game: ReadonlyGame, move: Move, target: Unit | undefined, detail: Detail): OptionView {
  const struck = struckBy(game.state, move, target).map((unit) => ({ unit, min: 0, max: 0 }));
  return quietOption(
    commandFor(move.skill, target),
    NO_BET,
    0,
    detail === "full" ? sideEffectsOf(game, move, "normal", struck) : [],
  );
}

function defenceOption(game: ReadonlyGame, hero: Unit, risk: Risk, detail: Detail): OptionView {
  const effects =
    detail === "full"
      ? [...sideEffectsOfDefence(game, hero, risk), ...(risk === "risky" ? countersOf(game, hero) : [])]
      : [];
  return quietOption(
    { type: "defend", risk },
    betOf(game, hero, defenceRoll(risk)),
    blockFrom(game, hero, risk),
    effects,
  );
}

/** The strike back at each foe that is shown to swing at the hero. */
function countersOf(game: ReadonlyGame, hero: Unit): SideEffect[] {
  const swingsAtHero = (foe: Unit, intent: Intent): boolean =>
    intent.shown &&
    intent.action !== "wind-up" &&
    moveOf(game, foe, intent).skill?.kind !== "support" &&
    intendedTargets(game, foe, intent).includes(hero);
  return standingFoes(game)
    .filter((foe) => intentsOf(foe).some((intent) => swingsAtHero(foe, intent)))
    .map((foe) => ({
      ...plainEffect("hit", "counter", foe.id),
      ...rangeOf(game, counterBlow(game.content, hero, foe)),
    }));
}

function strikeOptions(game: ReadonlyGame, move: Move, aimed: Unit | undefined, detail: Detail): OptionView[] {
  const { content, state } = game;
  const { source, skill } = move;
  const targets = struckBy(state, move, aimed);
  const [first] = targets;
  if (!first) return [];
  const blocker = blockerOf(state, move, aimed);
  const odds =
    damageKind(skill) === "physical" ? troopFactor(content, source, first) * elementFactor(content, skill, first) : 1;
  const interruptible = skill?.windUp ? [] : targets.filter((foe) => interruptibleIntent(game, foe));

  return openRisks(content, source).map((risk) => {
    const bet = betOf(game, source, blowOf(move, first, risk), first);
    const { chance, factor, parts } = bet;
    const hits = targets.map((target) => {
      const blow = blowOf(move, target, risk);
      return rangeOf(game, blow, baseDamage(game, blow, undefined, target === first ? bet : undefined));
    });
    const { min, max } = must(hits[0]);
    return {
      command: commandFor(skill, aimed, risk),
      chance,
      factor,
      parts,
      min,
      max,
      hits,
      crit: critChance(content, move),
      edge: odds > 1 ? "advantage" : odds < 1 ? "disadvantage" : null,
      block: 0,
      interrupts: risk === "risky" ? idsOf(interruptible) : [],
      effects:
        detail === "full"
          ? sideEffectsOf(
              game,
              move,
              risk,
              targets.map((unit, index) => ({ unit, ...must(hits[index]) })),
            )
          : [],
      charge: blocker
        ? { through: content.rules.troops.charge.through, ...rangeOf(game, blowOf(move, blocker, risk)) }
        : null,
    };
  });
}

/** The blow that missed, as it would be rolled again. */
export function missedOption(game: ReadonlyGame): OptionView {
  const { move, aimed, targets, risk, promised } = missedBlow(game);
  const options = strikeOptions(game, move, needsTarget(move.skill) ? aimed : undefined, "brief");
  const option = must(options.find(({ command }) => command.risk === risk));
  const hits = targets.map((target) => rangeOf(game, blowOf(move, target, risk), promised?.damage[target.id]));
  const { min, max } = must(hits[0]);
  const interrupts = risk === "risky" ? idsOf(targets.filter((foe) => interruptibleIntent(game, foe))) : [];
  const effects = sideEffectsOfHook(game, must(game.state.party.find(isStanding)), "reroll");
  return { ...option, chance: promised?.chance ?? option.chance, min, max, hits, interrupts, effects, charge: null };
}
