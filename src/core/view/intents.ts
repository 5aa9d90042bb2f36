import {
  type Blow,
  blockerOf,
  blockFrom,
  finalDamage,
  holds,
  isInterruptible,
  isOnTarget,
  isPending,
  mindOf,
  type Move,
  moveOf,
  struckBy,
  successChance,
  unitById,
  baseDamage,
} from "../battle/index.js";
import { type ReadonlyGame, STATUS } from "../game.js";
import type { EffectAction, Follow, IntentView, Unit } from "../model/index.js";
import { type ActionContext, hasStatus, sheetOf, statusFrom } from "../units/index.js";
import { foreseen } from "./foresight.js";

/** A foe's intended blow on a hero, with both as they will be by then. */
export function intendedBlow(game: ReadonlyGame, foe: Unit, target: Unit, { skill, turn } = moveOf(game, foe)): Blow {
  return foreseen(game, { source: foe, skill, turn, target, risk: mindOf(foe).intent.risk });
}

/** Whom a foe's intent would land on; nobody if it is to defend, wait or flee. */
export function intendedTargets(game: ReadonlyGame, foe: Unit, move = moveOf(game, foe)): Unit[] {
  const { action, skill, target } = mindOf(foe).intent;
  return action === "attack" || skill !== null ? struckBy(game.state, move, unitById(game.state, target)) : [];
}

export function intentView(game: ReadonlyGame, foe: Unit): IntentView {
  const { content, state } = game;
  const { action, skill, risk, turn, target, crit } = mindOf(foe).intent;
  const move = moveOf(game, foe);
  const targets = intendedTargets(game, foe, move);
  const first = targets.length > 0 ? targets[0] : undefined;
  const strikes = first !== undefined && move.skill?.kind !== "support";
  const hits: IntentView["hits"] = Array(strikes ? targets.length : 0);
  for (let index = 0; index < hits.length; index++) {
    const unit = targets[index] as Unit;
    hits[index] = { target: unit.id, damage: intendedDamage(game, move, unit) };
  }
  const damage = strikes ? (hits[0]?.damage ?? 0) : 0;
  const blocker = strikes && target !== null ? blockerOf(state, move, first) : undefined;
  return {
    action,
    skill,
    risk,
    turn,
    target: target ?? (strikes ? first.id : null),
    chance: strikes || action === "defend" ? successChance(content, foe, risk) : 100,
    damage,
    hits,
    crit,
    follows: followsOf(game, move, targets, hits),
    block: action === "defend" ? blockFrom(content, foe, risk) : 0,
    charge: blocker
      ? {
          through: content.rules.troops.charge.through,
          target: blocker.id,
          damage: intendedDamage(game, move, blocker),
        }
      : null,
    interruptible: isInterruptible(game, foe),
    stunned: hasStatus(foe, STATUS.stun) && isPending(game, foe),
  };
}

function intendedDamage(game: ReadonlyGame, move: Move, target: Unit): number {
  const foe = move.source;
  return finalDamage(game.content, baseDamage(game, intendedBlow(game, foe, target, move)), mindOf(foe).intent.crit, 1);
}

/** The statuses that the skill, and the foe's passives and gear, would leave: each as on the first target not to resist it. */
function followsOf(
  game: ReadonlyGame,
  { source: foe, skill }: Move,
  targets: readonly Unit[],
  hits: IntentView["hits"],
): Follow[] {
  const follows: Follow[] = [];
  const { on } = sheetOf(game.content, foe);
  if (!skill?.deeds && on.length === 0) return follows;
  const blow = { skill, risk: mindOf(foe).intent.risk };
  for (let index = 0; index < targets.length; index++) {
    const recipient = targets[index] as Unit;
    const doing = { doer: foe, recipient, hit: hits.length > 0 ? (hits[index]?.damage ?? 0) : 0 };
    if (skill?.deeds) addFollows(game, follows, skill.deeds, doing);
    for (const { effect } of on) {
      if (hits.length > 0 && effect.hook === "hit" && holds(game, effect.when, foe, recipient, blow))
        addFollows(game, follows, effect.deeds, doing);
    }
  }
  return follows;
}

function addFollows(
  { content }: ReadonlyGame,
  follows: Follow[],
  deeds: readonly EffectAction[],
  doing: ActionContext,
): void {
  for (const deed of deeds) {
    if (deed.type !== "afflict" || !isOnTarget(deed) || isListed(follows, deed.status)) continue;
    const status = statusFrom(content, deed, doing);
    if (status) follows.push({ status: status.id, chance: deed.chance ?? 100, turns: status.turns, dose: status.dose });
  }
}

function isListed(follows: readonly Follow[], status: string): boolean {
  return follows.some((follow) => follow.status === status);
}
