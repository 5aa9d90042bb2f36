import { must } from "../../lib/index.js";
import {
  actorOf,
  baseDamage,
  blockerOf,
  blockFrom,
  type Blow,
  blowOf,
  canAttack,
  counterBlow,
  critChance,
  damageKind,
  elementFactor,
  finalDamage,
  idsOf,
  intendedTargets,
  intentsOf,
  interruptibleIntent,
  type Move,
  moveFor,
  moveOf,
  needsTarget,
  standingFoes,
  struckBy,
  successChance,
  targetsFor,
  troopFactor,
  unreadiness,
} from "../battle/index.js";
import type { ReadonlyGame } from "../game.js";
import {
  type ActiveSkill,
  type BattleCommand,
  type Detail,
  type Intent,
  type OptionView,
  type Percent,
  type Risk,
  RISKS,
  type SideEffect,
  type Unit,
} from "../model/index.js";
import { isForbidden, sheetOf } from "../units/index.js";
import { plainEffect, sideEffectsOf, sideEffectsOfDefence } from "./side-effects.js";

type DamageRange = OptionView["hits"][number];

/** The least and the most a hero's blow can do, before Block and without a crit. */
export function rangeOf(game: ReadonlyGame, blow: Blow): DamageRange {
  const { content } = game;
  const base = baseDamage(game, blow);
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
  const ready = sheetOf(content, hero).actives.filter((skill) => unreadiness(game, hero, skill) === null);
  const options: OptionView[] = [];
  for (const skill of canAttack(hero) ? [null, ...ready] : ready) {
    const move = moveFor(game, hero, skill);
    for (const target of needsTarget(skill) ? targetsFor(state, move) : [undefined]) {
      if (skill?.kind === "support") options.push(supportOption(game, move, target, detail));
      else options.push(...strikeOptions(game, move, target, detail));
    }
  }
  if (!isForbidden(content, hero, "defend"))
    for (const risk of RISKS) options.push(defenceOption(game, hero, risk, detail));
  return options;
}

function commandFor(skill: ActiveSkill | null, target: Unit | undefined, risk?: Risk): BattleCommand {
  if (skill === null) return { type: "attack", target: must(target).id, risk: must(risk) };
  const command: BattleCommand = { type: "skill", skill: skill.id };
  if (target) command.target = target.id;
  if (risk) command.risk = risk;
  return command;
}

function quietOption(command: BattleCommand, chance: Percent, block: number, effects: SideEffect[]): OptionView {
  return {
    command,
    chance,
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
    100,
    0,
    detail === "full" ? sideEffectsOf(game, move, "normal", struck) : [],
  );
}

function defenceOption(game: ReadonlyGame, hero: Unit, risk: Risk, detail: Detail): OptionView {
  const { content } = game;
  const effects =
    detail === "full"
      ? [...sideEffectsOfDefence(game, hero, risk), ...(risk === "risky" ? countersOf(game, hero) : [])]
      : [];
  return quietOption(
    { type: "defend", risk },
    successChance(content, hero, risk),
    blockFrom(content, hero, risk),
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

  return RISKS.map((risk) => {
    const hits = targets.map((target) => rangeOf(game, blowOf(move, target, risk)));
    const { min, max } = must(hits[0]);
    return {
      command: commandFor(skill, aimed, risk),
      chance: successChance(content, source, risk),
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
              targets.map((unit, index) => ({ ...must(hits[index]), unit })),
            )
          : [],
      charge: blocker
        ? { through: content.rules.troops.charge.through, ...rangeOf(game, blowOf(move, blocker, risk)) }
        : null,
    };
  });
}
