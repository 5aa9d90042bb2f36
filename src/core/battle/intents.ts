import { type Game, type ReadonlyGame, STATUS } from "../game.js";
import type { Intent, Unit } from "../model/index.js";
import { hasStatus, idleIntent, isForbidden, isStanding } from "../units/index.js";
import { chooseIntent } from "./foe-ai.js";
import { intentsOf, interruptibleIntent, isPending } from "./shown-moves.js";
import {
  activeSkill,
  battleOf,
  canAimAt,
  canAttack,
  enemiesOf,
  inFront,
  mindOf,
  type Move,
  nearestTo,
  setCooldown,
  struckBy,
  targetsFor,
  unitById,
} from "./sides.js";

export function moveOf(
  { content }: ReadonlyGame,
  foe: Unit,
  { skill, turn, action, interrupted } = mindOf(foe).intent,
): Move {
  return {
    source: foe,
    skill: skill === null ? null : activeSkill(content, skill),
    turn: action === "wind-up" ? turn + 1 : turn,
    isWeakened: interrupted,
  };
}

/** Whom an intent would land on; nobody if it is to defend, wait or flee. */
export function intendedTargets(game: ReadonlyGame, foe: Unit, intent: Intent): Unit[] {
  if (intent.action !== "attack" && intent.skill === null) return [];
  return struckBy(game.state, moveOf(game, foe, intent), unitById(game.state, intent.target));
}

/** Makes `turn` the foe's next move: the one on show, or else a new one, chosen from how things stand now. */
export function moveOnTo(game: Game, foe: Unit, turn: number): void {
  const mind = mindOf(foe);
  const [next] = mind.later;
  if (next && (!next.shown || isRelease(game, next) !== (foe.winding !== null))) mind.later = [];
  // The party has had its last decision before that turn starts, so it is too late to show a defence.
  const mayDefend = next === undefined;
  mind.intent = mind.later.shift() ?? chooseIntent(game, foe, turn, [], mayDefend);
}

/** The foe's move for a turn, chosen now if it has not been yet. */
export function intentOn(game: Game, foe: Unit, turn: number): Intent {
  const { intent, later } = mindOf(foe);
  while (intent.turn + later.length < turn)
    later.push(chooseIntent(game, foe, intent.turn + later.length + 1, intentsOf(foe)));
  return later[turn - intent.turn - 1] ?? intent;
}

function isRelease({ content }: ReadonlyGame, { action, skill }: Intent): boolean {
  return action === "skill" && skill !== null && activeSkill(content, skill)?.windUp !== undefined;
}

/** Replaces, visibly, what can no longer be done as shown: a target that fell or stepped back, or a forbidden defence. */
export function revise(game: Game, foe: Unit): void {
  const { state } = game;
  const mind = mindOf(foe);
  const [next] = mind.later;
  if (next && isRelease(game, next) && hasStatus(foe, STATUS.stun)) mind.later = [];
  for (const intent of intentsOf(foe)) {
    if (intent.action === "defend" && isPending(game, intent) && isForbidden(game.content, foe, "defend"))
      cancel(intent);
    const old = unitById(state, intent.target);
    // Whatever the move, a hero who stands in front can be reached.
    if (!old || (old.side === "party" && inFront(old) && isStanding(old))) continue;
    const move = moveOf(game, foe, intent);
    const target = canAimAt(move, old) ? undefined : nearestTo(old.slot, targetsFor(state, move));
    if (target) aimAt(game, foe, intent, target);
  }
}

/** The foe will do nothing in place of what it meant to. */
export function cancel(intent: Intent): void {
  Object.assign(intent, idleIntent(intent.turn), { interrupted: intent.interrupted, shown: intent.shown });
}

export function aimAt(game: Game, foe: Unit, intent: Intent, target: Unit): void {
  intent.target = target.id;
  if (foe.winding && intent === mindOf(foe).intent) foe.winding.target = target.id;
  if (intent.shown) game.events.push({ type: "retarget", unit: foe.id, target: target.id });
}

/** Whom the Safe attack that replaces an interrupted move is aimed at. */
export function victimAfterInterrupt({ state }: ReadonlyGame, foe: Unit, { target }: Intent): Unit | undefined {
  const reachable = canAttack(foe) ? enemiesOf(state, foe).filter(inFront) : [];
  return nearestTo(unitById(state, target)?.slot ?? foe.slot, reachable);
}

/** Turns the move into a Safe attack. A boss must get one skill through before it can be interrupted again. */
export function interrupt(game: Game, source: Unit, foe: Unit): boolean {
  const intent = interruptibleIntent(game, foe);
  if (!intent) return false;
  const mind = mindOf(foe);
  const { skill, turn, action } = intent;
  const cooldown = moveOf(game, foe, intent).skill?.cooldown ?? 0;
  if (skill !== null && !foe.winding && cooldown > 0) setCooldown(foe, skill, cooldown + turn - battleOf(game).turn);
  if (action === "wind-up") mind.later = mind.later.filter((each) => each.turn <= turn);
  foe.winding = null;
  mind.shaken = foe.rank === "boss";
  const victim = victimAfterInterrupt(game, foe, intent);
  cancel(intent);
  Object.assign(intent, { risk: "safe", interrupted: true }, victim && { action: "attack", target: victim.id });
  game.events.push({ type: "interrupt", source: source.id, target: foe.id, skill });
  return true;
}
