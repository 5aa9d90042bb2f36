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
  moveOf,
  struckBy,
  successChance,
  unitById,
  weigh,
} from "../battle/index.js";
import { type Scene, STATUS } from "../game.js";
import type { Deed, Follow, IntentView, Unit } from "../model/index.js";
import { hasStatus, sheetOf, statusFrom } from "../units/index.js";
import { foreseen } from "./foresight.js";

/** A foe's intended blow on a hero, with both as they will be by then. */
export function intendedBlow(scene: Scene, foe: Unit, target: Unit): Blow {
  const { skill, turn } = moveOf(scene, foe);
  return foreseen(scene, { source: foe, target, skill, turn, risk: mindOf(foe).intent.risk });
}

/** Whom a foe's intent would land on; nobody if it is to defend, wait or flee. */
export function intendedTargets(scene: Scene, foe: Unit): Unit[] {
  const { action, skill, target } = mindOf(foe).intent;
  return action === "attack" || skill !== null
    ? struckBy(scene.state, moveOf(scene, foe), unitById(scene.state, target))
    : [];
}

export function intentView(scene: Scene, foe: Unit): IntentView {
  const { content, state } = scene;
  const { action, skill, risk, turn, target, crit } = mindOf(foe).intent;
  const move = moveOf(scene, foe);
  const targets = intendedTargets(scene, foe);
  const [first] = targets;
  const strikes = first !== undefined && move.skill?.kind !== "support";
  const damageTo = (unit: Unit): number => finalDamage(content, weigh(scene, intendedBlow(scene, foe, unit)), crit, 1);
  const hits = strikes ? targets.map((unit) => ({ target: unit.id, damage: damageTo(unit) })) : [];
  const damage = hits[0]?.damage ?? 0;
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
    follows: followsOnAny(scene, foe, targets, hits),
    block: action === "defend" ? blockFrom(content, foe, risk) : 0,
    charge: blocker
      ? { through: content.rules.troops.charge.through, target: blocker.id, damage: damageTo(blocker) }
      : null,
    interruptible: isInterruptible(scene, foe),
    stunned: hasStatus(foe, STATUS.stun) && isPending(scene, foe),
  };
}

/** Each status once, as it would land on the first target that does not resist it. */
function followsOnAny(scene: Scene, foe: Unit, targets: readonly Unit[], hits: IntentView["hits"]): Follow[] {
  const follows: Follow[] = [];
  targets.forEach((target, index) => {
    for (const follow of followsOf(scene, foe, target, hits[index]?.damage ?? 0, hits.length > 0)) {
      if (follows.every(({ status }) => status !== follow.status)) follows.push(follow);
    }
  });
  return follows;
}

/** The statuses that the skill, and the foe's passives and gear, would leave on the target. */
function followsOf(scene: Scene, foe: Unit, target: Unit, hit: number, strikes: boolean): Follow[] {
  const { skill } = moveOf(scene, foe);
  const deeds: Deed[] = [...(skill?.deeds ?? [])];
  for (const { effect } of strikes ? sheetOf(scene.content, foe).on : []) {
    if (effect.hook === "hit" && holds(scene, effect.when, foe, target, { skill, risk: mindOf(foe).intent.risk }))
      deeds.push(...effect.deeds);
  }
  const follows: Follow[] = [];
  for (const deed of deeds) {
    const status =
      deed.type === "afflict" &&
      isOnTarget(deed) &&
      statusFrom(scene.content, deed, { doer: foe, recipient: target, hit });
    if (status) follows.push({ status: status.id, chance: deed.chance ?? 100, turns: status.turns, dose: status.dose });
  }
  return follows;
}
