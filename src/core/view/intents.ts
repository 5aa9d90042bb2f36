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
  weigh,
} from "../battle/index.js";
import { type Scene, STATUS } from "../game.js";
import type { Deed, Follow, IntentView, Unit } from "../model/index.js";
import { type Doing, hasStatus, sheetOf, statusFrom } from "../units/index.js";
import { foreseen } from "./foresight.js";

/** A foe's intended blow on a hero, with both as they will be by then. */
export function intendedBlow(scene: Scene, foe: Unit, target: Unit, { skill, turn } = moveOf(scene, foe)): Blow {
  return foreseen(scene, { source: foe, skill, turn, target, risk: mindOf(foe).intent.risk });
}

/** Whom a foe's intent would land on; nobody if it is to defend, wait or flee. */
export function intendedTargets(scene: Scene, foe: Unit, move = moveOf(scene, foe)): Unit[] {
  const { action, skill, target } = mindOf(foe).intent;
  return action === "attack" || skill !== null ? struckBy(scene.state, move, unitById(scene.state, target)) : [];
}

export function intentView(scene: Scene, foe: Unit): IntentView {
  const { content, state } = scene;
  const { action, skill, risk, turn, target, crit } = mindOf(foe).intent;
  const move = moveOf(scene, foe);
  const targets = intendedTargets(scene, foe, move);
  const first = targets.length > 0 ? targets[0] : undefined;
  const strikes = first !== undefined && move.skill?.kind !== "support";
  const hits: IntentView["hits"] = Array(strikes ? targets.length : 0);
  for (let index = 0; index < hits.length; index++) {
    const unit = targets[index] as Unit;
    hits[index] = { target: unit.id, damage: intendedDamage(scene, move, unit) };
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
    follows: followsOf(scene, move, targets, hits),
    block: action === "defend" ? blockFrom(content, foe, risk) : 0,
    charge: blocker
      ? {
          through: content.rules.troops.charge.through,
          target: blocker.id,
          damage: intendedDamage(scene, move, blocker),
        }
      : null,
    interruptible: isInterruptible(scene, foe),
    stunned: hasStatus(foe, STATUS.stun) && isPending(scene, foe),
  };
}

function intendedDamage(scene: Scene, move: Move, target: Unit): number {
  const foe = move.source;
  return finalDamage(scene.content, weigh(scene, intendedBlow(scene, foe, target, move)), mindOf(foe).intent.crit, 1);
}

/** The statuses that the skill, and the foe's passives and gear, would leave: each as on the first target not to resist it. */
function followsOf(
  scene: Scene,
  { source: foe, skill }: Move,
  targets: readonly Unit[],
  hits: IntentView["hits"],
): Follow[] {
  const follows: Follow[] = [];
  const { on } = sheetOf(scene.content, foe);
  if (!skill?.deeds && on.length === 0) return follows;
  const blow = { skill, risk: mindOf(foe).intent.risk };
  for (let index = 0; index < targets.length; index++) {
    const recipient = targets[index] as Unit;
    const doing = { doer: foe, recipient, hit: hits.length > 0 ? (hits[index]?.damage ?? 0) : 0 };
    if (skill?.deeds) addFollows(scene, follows, skill.deeds, doing);
    for (const { effect } of on) {
      if (hits.length > 0 && effect.hook === "hit" && holds(scene, effect.when, foe, recipient, blow))
        addFollows(scene, follows, effect.deeds, doing);
    }
  }
  return follows;
}

function addFollows({ content }: Scene, follows: Follow[], deeds: readonly Deed[], doing: Doing): void {
  for (const deed of deeds) {
    if (deed.type !== "afflict" || !isOnTarget(deed) || isListed(follows, deed.status)) continue;
    const status = statusFrom(content, deed, doing);
    if (status) follows.push({ status: status.id, chance: deed.chance ?? 100, turns: status.turns, dose: status.dose });
  }
}

function isListed(follows: readonly Follow[], status: string): boolean {
  return follows.some((follow) => follow.status === status);
}
