import { between, chance } from "../dice.js";
import { type Game, STATUS } from "../game.js";
import type { ActiveSkill, EventOf, Risk, Unit } from "../model/index.js";
import { burnBelly } from "../party/index.js";
import { absorb, addStatus, blame, fall, hasStatus, isStanding, statusFrom } from "../units/index.js";
import { type Blow, blockFrom, critChance, finalDamage, successChance, baseDamage } from "./blow.js";
import { afterHarm, runActions, gainFocus, triggerContext, raiseBlock, trigger } from "./deeds.js";
import { interrupt } from "./intents.js";
import { battleOf, blockerOf, idsOf, type Move, setCooldown, struckBy } from "./sides.js";

/** Variance is rolled in this many even steps, so that both ends of a forecast can come up. */
const VARIANCE_STEPS = 200;

export function announce(
  game: Game,
  source: Unit,
  action: EventOf<"act">["action"],
  skill: ActiveSkill | null,
  risk: Risk | null,
  targets: readonly Unit[],
): void {
  game.events.push({
    type: "act",
    source: source.id,
    action,
    skill: skill?.id ?? null,
    risk,
    targets: idsOf(targets),
  });
}

function rollRisk(game: Game, unit: Unit, risk: Risk): boolean {
  const { dice, tally } = game.state;
  const success = chance(dice.battle, successChance(game.content, unit, risk));
  unit.focus = false;
  if (unit.side === "party") {
    tally.rolls[risk]++;
    if (success) tally.landed[risk]++;
  }
  return success;
}

export function defend(game: Game, unit: Unit, risk: Risk): void {
  announce(game, unit, "defend", null, risk, []);
  const success = rollRisk(game, unit, risk);
  if (success) {
    raiseBlock(game, unit, blockFrom(game.content, unit, risk));
    // A foe's defence is ended by the turn, not by anyone's action.
    unit.guard = { until: unit.side === "party" ? (unit.guard?.until ?? []) : [], risk };
  }
  game.events.push({ type: "defend", unit: unit.id, risk, success, block: unit.block });
  if (success) trigger(game, "defend", triggerContext(unit, undefined, { risk, skill: null }));
}

/** An attack or a skill, from its cooldown to its last effect. */
export function perform(game: Game, move: Move, target: Unit | undefined, risk: Risk): void {
  const { source, skill } = move;
  const wasWound = source.winding !== null;
  source.winding = null;
  if (skill && !wasWound) {
    if (skill.cooldown) setCooldown(source, skill.id, skill.cooldown);
    if (skill.lastStand) source.lastStandUsed = true;
    if (skill.windUp) {
      announce(game, source, "wind-up", skill, null, struckBy(game.state, move, target));
      source.winding = { skill: skill.id, target: target?.id ?? null, risk };
      return runActions(game, skill.windUp.deeds ?? [], triggerContext(source));
    }
  }
  if (skill?.kind !== "support") return assault(game, move, target, risk);
  const targets = struckBy(game.state, move, target);
  announce(game, source, "skill", skill, null, targets);
  for (const each of targets) runActions(game, skill.deeds ?? [], triggerContext(source, each), "on target");
  doOwnDeeds(game, move, 0);
}

/** A skill's deeds that are not for its targets happen once, however many it struck. */
function doOwnDeeds(game: Game, { source, skill }: Move, hit: number): void {
  if (skill?.deeds && isStanding(source))
    runActions(game, skill.deeds, triggerContext(source, undefined, undefined, hit), "others");
}

function assault(game: Game, move: Move, aimedAt: Unit | undefined, risk: Risk): void {
  const { source, skill, turn } = move;
  const isHero = source.side === "party";
  const blocker = blockerOf(game.state, move, aimedAt);
  const through = !blocker || chance(game.state.dice.battle, game.content.rules.troops.charge.through);
  const targets = struckBy(game.state, move, through ? aimedAt : blocker);
  const [first] = targets;
  if (!first) return;
  announce(game, source, skill ? "skill" : "attack", skill, risk, targets);
  if (blocker) game.events.push({ type: "charge", source: source.id, through, target: first.id });
  if (isHero) payForAttacking(game);

  // One roll serves every target, and all are weighed before any is hit, just as they were forecast.
  if (rollRisk(game, source, risk)) {
    const crit = source.mind ? source.mind.intent.crit : chance(game.state.dice.battle, critChance(game.content, move));
    const damages = Array<number>(targets.length);
    let total = 0;
    for (let index = 0; index < targets.length; index++)
      total += damages[index] = rollDamage(game, { source, skill, turn, target: targets[index] as Unit, risk }, crit);
    for (let index = 0; index < targets.length; index++)
      land(game, { source, skill, turn, target: targets[index] as Unit, risk }, damages[index] as number, crit);
    doOwnDeeds(game, move, total);
    if (isHero && risk === "risky") {
      for (const target of targets) interrupt(game, source, target);
      game.events.push({ type: "cheer", source: source.id, felled: targets.some((target) => target.hp === 0) });
    }
  } else {
    for (const target of targets) game.events.push({ type: "miss", source: source.id, target: target.id, risk });
    if (isHero && risk === "risky") leaveOpen(game, source);
    trigger(game, "miss", triggerContext(source, first, { risk, skill }));
  }
  if (isHero && risk === "safe" && isStanding(source)) gainFocus(game, source);
  if (!isHero) for (const hero of targets) if (hero.guard?.risk === "risky") strikeBack(game, hero, source);
}

function payForAttacking(game: Game): void {
  const battle = battleOf(game);
  if (!battle.attacked) burnBelly(game, 1);
  battle.attacked = true;
}

function leaveOpen(game: Game, hero: Unit): void {
  const status = statusFrom(
    game.content,
    { status: STATUS.vulnerable, turns: 0 },
    { doer: hero, recipient: hero, hit: 0 },
  );
  if (status) addStatus(game, hero, Object.assign(status, { held: true }));
}

/** Foes have no variance, so that their intents are exact. */
function rollDamage(game: Game, blow: Blow, crit: boolean): number {
  const { variance } = game.content.rules.formulas;
  const swing =
    blow.source.side === "party" ? (between(game.state.dice.battle, 0, VARIANCE_STEPS) * 2) / VARIANCE_STEPS - 1 : 0;
  return finalDamage(game.content, baseDamage(game, blow), crit, 1 + swing * variance);
}

function land(game: Game, blow: Blow, damage: number, crit: boolean): void {
  const { source, target, skill, risk } = blow;
  if (!isStanding(target)) return;
  const vulnerable = hasStatus(target, STATUS.vulnerable);
  const blocked = absorb(target, damage);
  const wounded = damage > blocked;
  game.events.push({
    type: "hit",
    source: source.id,
    target: target.id,
    damage,
    crit,
    risk,
    blocked,
    vulnerable,
    hpAfter: target.hp,
    blockAfter: target.block,
  });
  blame(game, target, { kind: "foe", id: source.kind ?? source.troop });
  if (source.side === "party") game.state.tally.bestHit = Math.max(game.state.tally.bestHit, damage);
  if (target.hp === 0) fall(game, target);
  if (wounded) afterHarm(game, target, source);

  const context = triggerContext(source, target, blow, damage, wounded);
  if (skill?.deeds) runActions(game, skill.deeds, context, "on target");
  trigger(game, "hit", context);
  if (!isStanding(target)) return;
  if (blocked > 0) trigger(game, "blocked", triggerContext(target, source, blow, blocked));
  trigger(game, "struck", triggerContext(target, source, blow, damage));
}

/** A Risky defence that holds answers whoever swings at it, and never misses. */
function strikeBack(game: Game, hero: Unit, foe: Unit): void {
  if (!isStanding(hero) || !isStanding(foe)) return;
  const skill: ActiveSkill = {
    id: "counter",
    name: { en: "" },
    kind: "physical",
    aim: "foe",
    power: game.content.rules.battle.counter,
  };
  const blow: Blow = { source: hero, skill, turn: 0, target: foe, risk: "normal" };
  announce(game, hero, "counter", null, null, [foe]);
  land(game, blow, rollDamage(game, blow, false), false);
}
