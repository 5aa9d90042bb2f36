import { must } from "../../lib/index.js";
import { chance, pick, pickWeighted } from "../dice.js";
import type { Game, ReadonlyGame } from "../game.js";
import { type ActiveSkill, type Intent, MAX_SIDE, type Mind, type Risk, RISKS, type Unit } from "../model/index.js";
import { hpShare, isForbidden, isStanding, sheetOf, worstOff } from "../units/index.js";
import { critChance, troopFactor } from "./blow.js";
import {
  activeSkill,
  alliesOf,
  battleOf,
  canAimAt,
  canAttack,
  inFront,
  type Move,
  nearestTo,
  needsTarget,
  setCooldown,
  targetsFor,
  unitById,
} from "./sides.js";

export function mindOf(foe: Unit): Mind {
  return must(foe.mind, "a foe");
}

export function moveOf({ content }: ReadonlyGame, foe: Unit): Move {
  const { skill, turn, action } = mindOf(foe).intent;
  return {
    source: foe,
    skill: skill === null ? null : activeSkill(content, skill),
    turn: action === "wind-up" ? turn + 1 : turn,
  };
}

/** Whether a skill can be used on `turn`, which is this turn or the next. */
export function isReady(game: ReadonlyGame, unit: Unit, skill: ActiveSkill, turn: number): boolean {
  return (
    (unit.cooldowns[skill.id] ?? 0) <= turn - battleOf(game).turn &&
    (skill.every === undefined || turn % skill.every === 0)
  );
}

export function canMakeLastStand(game: ReadonlyGame, unit: Unit): boolean {
  return hpShare(game, unit) < game.content.rules.battle.lastStandBelow;
}

/** A foe makes up its mind about `turn`. Every roll that shapes the blow, but the one to hit, is made now. */
export function declare(game: Game, foe: Unit, turn: number): void {
  const { content, state } = game;
  const dice = state.dice.battle;
  const mind = mindOf(foe);
  const { action, skill } = decide(game, foe, turn);
  const strikes = action === "attack" || (skill !== null && skill.kind !== "support");
  const move = { source: foe, skill, turn: action === "wind-up" ? turn + 1 : turn };
  const risk = foe.winding?.risk ?? (strikes || action === "defend" ? chooseRisk(game, foe) : "normal");
  const aims = (action === "attack" || skill !== null) && needsTarget(skill);
  mind.intent = {
    action,
    turn,
    skill: skill?.id ?? null,
    risk,
    target: aims ? (foe.winding?.target ?? chooseTarget(game, move)?.id ?? null) : null,
    // A wound-up blow keeps the crit it was shown with.
    crit: foe.winding ? mind.intent.crit : strikes && chance(dice, critChance(content, move)),
    interrupted: false,
  };
}

interface Decision {
  action: Intent["action"];
  skill: ActiveSkill | null;
}

const plain = (action: Intent["action"]): Decision => ({ action, skill: null });
const using = (skill: ActiveSkill): Decision => ({ action: skill.windUp ? "wind-up" : "skill", skill });

function decide(game: Game, foe: Unit, turn: number): Decision {
  const { content, state } = game;
  const { reckless, balanced, idleDefend } = content.rules.ai;
  const { ai, intent: last } = mindOf(foe);
  const dice = state.dice.battle;
  if (foe.winding) return { action: "skill", skill: activeSkill(content, foe.winding.skill) };
  if (wantsToFlee(game, foe)) return plain("flee");
  const ready = readySkills(game, foe, turn);
  const due = ready.find((skill) => skill.every !== undefined);
  if (due) return using(due);
  const canDefend = !isForbidden(content, foe, "defend");
  if (ai === "balanced" && canDefend && last.action !== "defend" && hpShare(game, foe) <= balanced.defendAt)
    return plain("defend");
  if (ready.length > 0 && (ai === "balanced" || chance(dice, reckless.skill))) return using(pick(dice, ready));
  if (canAttack(foe)) return plain("attack");
  return plain(canDefend && last.action !== "defend" && chance(dice, idleDefend) ? "defend" : "wait");
}

function readySkills(game: Game, foe: Unit, turn: number): ActiveSkill[] {
  const ready: ActiveSkill[] = [];
  for (const skill of sheetOf(game.content, foe).actives) {
    if (!isReady(game, foe, skill, turn)) continue;
    if (skill.lastStand && (foe.lastStandUsed || !canMakeLastStand(game, foe))) continue;
    if (skill.deeds?.some((deed) => deed.type === "summon") && alliesOf(game.state, foe).length === MAX_SIDE) continue;
    ready.push(skill);
  }
  return ready;
}

/** A pack that has been run down once stands and fights. */
function wantsToFlee(game: Game, foe: Unit): boolean {
  const { content, state } = game;
  if (foe.kind === null || hpShare(game, foe) >= content.rules.packs.flee.below) return false;
  if (content.monsters.get(foe.kind)?.behaviour !== "flee") return false;
  const { kind, pack } = battleOf(game);
  return kind === "trial" || (kind === "pack" && !state.floor?.packs.find(({ id }) => id === pack)?.hasFled);
}

function chooseRisk({ content, state }: Game, foe: Unit): Risk {
  const weights = foe.kind === null ? undefined : content.monsters.get(foe.kind)?.risks;
  return weights ? pickWeighted(state.dice.battle, RISKS, (risk) => weights[risk] ?? 0) : "normal";
}

function chooseTarget(game: Game, move: Move): Unit | undefined {
  const { content, state } = game;
  const targets = targetsFor(state, move);
  if (targets.length === 0) return undefined;
  if (move.skill?.aim === "ally") return worstOff(game, targets);
  if (mindOf(move.source).ai === "reckless") return pick(state.dice.battle, targets);
  const { lowHpWeight, advantageWeight } = content.rules.ai.balanced;
  const lowest = Math.min(...targets.map((hero) => hero.hp));
  return pickWeighted(
    state.dice.battle,
    targets,
    (hero) =>
      (hero.hp === lowest ? lowHpWeight : 1) * (troopFactor(content, move.source, hero) > 1 ? advantageWeight : 1),
  );
}

/** Replaces, visibly, what can no longer be done as shown: a target that fell or stepped back, or a forbidden defence. */
export function revise(game: Game, foe: Unit): void {
  const { state } = game;
  const { intent } = mindOf(foe);
  if (intent.action === "defend" && isPending(game, foe) && isForbidden(game.content, foe, "defend")) cancelIntent(foe);
  if (intent.target === null) return;
  const old = must(unitById(state, intent.target));
  // Whatever the move, a hero who stands in front can be reached.
  if (old.side === "party" && inFront(old) && isStanding(old)) return;
  const move = moveOf(game, foe);
  if (canAimAt(move, old)) return;
  const target = nearestTo(old.slot, targetsFor(state, move));
  if (target) aimAt(game, foe, target);
}

/** The foe will do nothing in place of what it meant to. */
export function cancelIntent(foe: Unit): void {
  const mind = mindOf(foe);
  const { turn, interrupted } = mind.intent;
  mind.intent = { action: "wait", turn, skill: null, risk: "normal", target: null, crit: false, interrupted };
}

export function aimAt(game: Game, foe: Unit, target: Unit): void {
  const mind = mindOf(foe);
  const { action, turn, skill, risk, crit, interrupted } = mind.intent;
  mind.intent = { action, turn, skill, risk, target: target.id, crit, interrupted };
  if (foe.winding) foe.winding.target = target.id;
  game.events.push({ type: "retarget", unit: foe.id, target: target.id });
}

/** A defence for the present turn has already been made. */
export function isPending(game: ReadonlyGame, foe: Unit): boolean {
  const { action, turn } = mindOf(foe).intent;
  return action !== "defend" || turn > battleOf(game).turn;
}

/** A skill or a Risky move: what an Interrupt is for. */
export function isMenacing(intent: Intent): boolean {
  return intent.skill !== null || intent.risk === "risky";
}

export function isInterruptible(game: ReadonlyGame, unit: Unit): boolean {
  const { mind } = unit;
  return mind !== null && isStanding(unit) && isMenacing(mind.intent) && isPending(game, unit) && !mind.shaken;
}

/** Turns the intent into a Safe attack. A boss must get one skill through before it can be interrupted again. */
export function interrupt(game: Game, source: Unit, foe: Unit): void {
  if (!isInterruptible(game, foe)) return;
  const mind = mindOf(foe);
  const { skill, turn, target } = mind.intent;
  const cooldown = moveOf(game, foe).skill?.cooldown ?? 0;
  if (skill !== null && !foe.winding && cooldown > 0) setCooldown(foe, skill, cooldown + turn - battleOf(game).turn);
  foe.winding = null;
  mind.shaken = foe.rank === "boss";
  const targets = canAttack(foe) ? targetsFor(game.state, { source: foe, skill: null, turn }) : [];
  const victim = targets.find(({ id }) => id === target) ?? targets.find(({ id }) => id === source.id) ?? targets[0];
  mind.intent = {
    action: victim ? "attack" : "wait",
    turn,
    skill: null,
    risk: "safe",
    target: victim?.id ?? null,
    crit: false,
    interrupted: true,
  };
  game.events.push({ type: "interrupt", source: source.id, target: foe.id, skill });
}
