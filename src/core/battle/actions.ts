import { sum } from "../../lib/index.js";
import { between, chance } from "../dice.js";
import { type Game, STATUS } from "../game.js";
import type { ActiveSkill, Content, EffectAction, EventOf, Risk, Status, Unit, Winding } from "../model/index.js";
import { burnBelly } from "../party/index.js";
import { absorb, addStatus, blame, fall, hasStatus, isStanding, statusFrom } from "../units/index.js";
import {
  baseDamage,
  blockFrom,
  type Blow,
  blowOf,
  counterBlow,
  critChance,
  finalDamage,
  successChance,
} from "./blow.js";
import {
  actionsOfBlow,
  actionsOn,
  afterHarm,
  type BlowActions,
  gainFocus,
  isOnTarget,
  raiseBlock,
  runActions,
  trigger,
  triggerContext,
} from "./effects.js";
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

function rollRisk(game: Game, unit: Unit, risk: Risk, odds = successChance(game.content, unit, risk)): boolean {
  const { dice, tally } = game.state;
  const success = chance(dice.battle, odds);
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
  const { winding } = source;
  source.winding = null;
  if (skill && !winding) {
    if (skill.cooldown) setCooldown(source, skill.id, skill.cooldown);
    if (skill.lastStand) source.lastStandUsed = true;
    if (skill.windUp) return windUp(game, move, skill, target, risk);
  }
  if (skill?.kind !== "support") return assault(game, move, target, risk, winding?.promised);
  const targets = struckBy(game.state, move, target);
  announce(game, source, "skill", skill, null, targets);
  for (const each of targets) runActions(game, skill.deeds?.filter(isOnTarget) ?? [], triggerContext(source, each));
  runOwnActions(game, move, 0);
}

function windUp(game: Game, move: Move, skill: ActiveSkill, target: Unit | undefined, risk: Risk): void {
  const { source } = move;
  const targets = struckBy(game.state, move, target);
  announce(game, source, "wind-up", skill, null, targets);
  source.winding = { skill: skill.id, target: target?.id ?? null, risk };
  if (source.side === "party") {
    const damage = Object.fromEntries(targets.map((foe) => [foe.id, baseDamage(game, blowOf(move, foe, risk))]));
    source.winding.promised = { chance: successChance(game.content, source, risk), damage };
  }
  runActions(game, skill.windUp?.deeds ?? [], triggerContext(source));
}

/** A skill's deeds that are not for its targets happen once, however many it struck. */
export function ownActionsOf({ skill }: Move): EffectAction[] {
  return skill?.deeds?.filter((deed) => !isOnTarget(deed)) ?? [];
}

function runOwnActions(game: Game, move: Move, hit: number): void {
  if (isStanding(move.source))
    runActions(game, ownActionsOf(move), triggerContext(move.source, undefined, undefined, hit));
}

function assault(game: Game, move: Move, aimedAt: Unit | undefined, risk: Risk, promised: Winding["promised"]): void {
  const { source, skill } = move;
  const isHero = source.side === "party";
  const blocker = blockerOf(game.state, move, aimedAt);
  const through = !blocker || chance(game.state.dice.battle, game.content.rules.troops.charge.through);
  const targets = struckBy(game.state, move, through ? aimedAt : blocker);
  const [first] = targets;
  if (!first) return;
  announce(game, source, skill ? "skill" : "attack", skill, risk, targets);
  if (blocker) game.events.push({ type: "charge", source: source.id, through, target: first.id });
  if (isHero) payForAttacking(game);

  // One roll serves every target, and all are priced before any is hit, just as they were forecast.
  if (rollRisk(game, source, risk, promised?.chance)) {
    const crit = source.mind ? source.mind.intent.crit : chance(game.state.dice.battle, critChance(game.content, move));
    const hits = targets.map((target) => price(game, blowOf(move, target, risk), crit, promised?.damage[target.id]));
    for (const hit of hits) land(game, hit);
    runOwnActions(
      game,
      move,
      sum(hits, ({ damage }) => damage),
    );
    if (isHero && risk === "risky") {
      for (const target of targets) interrupt(game, source, target);
      game.events.push({ type: "cheer", source: source.id, felled: targets.some((target) => target.hp === 0) });
    }
  } else {
    for (const target of targets) game.events.push({ type: "miss", source: source.id, target: target.id, risk });
    const actions = actionsOn(game, "miss", triggerContext(source, first, { risk, skill }));
    const opening = isHero && risk === "risky" ? openingLeftBy(game.content, source) : null;
    if (opening) addStatus(game, source, opening);
    runActions(game, actions, triggerContext(source, first, { risk, skill }, 0, true, 1));
  }
  if (isHero && risk === "safe" && isStanding(source)) gainFocus(game, source);
  if (!isHero) for (const hero of targets) if (hero.guard?.risk === "risky") strikeBack(game, hero, source);
}

function payForAttacking(game: Game): void {
  const battle = battleOf(game);
  if (!battle.attacked) burnBelly(game, 1);
  battle.attacked = true;
}

/** What a missed Risky blow leaves on a hero until it next acts; null if it is immune. */
export function openingLeftBy(content: Content, hero: Unit): Status | null {
  const status = statusFrom(content, { status: STATUS.vulnerable, turns: 0 }, { doer: hero, recipient: hero, hit: 0 });
  return status && { ...status, held: true };
}

interface Hit {
  blow: Blow;
  damage: number;
  crit: boolean;
  actions: BlowActions;
}

/** Foes have no variance, so that their intents are exact. */
function price(game: Game, blow: Blow, crit: boolean, base = baseDamage(game, blow)): Hit {
  const { variance } = game.content.rules.formulas;
  const swing =
    blow.source.side === "party" ? (between(game.state.dice.battle, 0, VARIANCE_STEPS) * 2) / VARIANCE_STEPS - 1 : 0;
  return {
    blow,
    crit,
    damage: finalDamage(game.content, base, crit, 1 + swing * variance),
    actions: actionsOfBlow(game, blow),
  };
}

function land(game: Game, { blow, damage, crit, actions }: Hit): void {
  const { source, target, risk } = blow;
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

  runActions(game, actions.hit, triggerContext(source, target, blow, damage, wounded, 1));
  if (!isStanding(target)) return;
  if (blocked > 0) runActions(game, actions.blocked, triggerContext(target, source, blow, blocked, true, 1));
  runActions(game, actions.struck, triggerContext(target, source, blow, damage, true, 1));
}

/** A Risky defence that holds answers whoever swings at it, and never misses. */
function strikeBack(game: Game, hero: Unit, foe: Unit): void {
  if (!isStanding(hero) || !isStanding(foe)) return;
  announce(game, hero, "counter", null, null, [foe]);
  land(game, price(game, counterBlow(game.content, hero, foe), false));
}
