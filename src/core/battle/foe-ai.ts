import { chance, pick, pickWeighted } from "../dice.js";
import { type Game, type ReadonlyGame, STATUS } from "../game.js";
import { type ActiveSkill, type Intent, MAX_SIDE, type Risk, RISKS, type Unit } from "../model/index.js";
import { hasStatus, hpShare, idleIntent, isForbidden, sheetOf, worstOff } from "../units/index.js";
import { critChance, troopFactor } from "./blow.js";
import { alliesOf, backRowSkillOf, battleOf, canAttack, mindOf, type Move, needsTarget, targetsFor } from "./sides.js";

/** Whether a skill can be used on `turn`, which is this turn or one to come. */
export function isReady(game: ReadonlyGame, unit: Unit, skill: ActiveSkill, turn: number): boolean {
  return (
    (unit.cooldowns[skill.id] ?? 0) <= turn - battleOf(game).turn &&
    (skill.every === undefined || turn % skill.every === 0)
  );
}

export function canMakeLastStand(game: ReadonlyGame, unit: Unit): boolean {
  return hpShare(game, unit) < game.content.rules.battle.lastStandBelow;
}

/**
 * A foe makes up its mind about `turn`. Every roll that shapes the blow, but the one to hit, is made now.
 * `queued` holds the moves that it has yet to play before then.
 */
export function chooseIntent(game: Game, foe: Unit, turn: number, queued: readonly Intent[], mayDefend = true): Intent {
  const last = queued.at(-1) ?? mindOf(foe).intent;
  const idle = idleIntent(turn);
  // A wound-up blow keeps the target, risk and crit that it was shown with.
  if (queued.length === 0 && foe.winding) {
    const { skill, target, risk } = foe.winding;
    return { ...idle, action: "skill", skill, target, risk, crit: last.crit };
  }
  if (queued.length > 0 && last.action === "wind-up" && !hasStatus(foe, STATUS.stun))
    return { ...last, action: "skill", turn, shown: false };

  const { action, skill } = chooseAction(game, foe, turn, queued, mayDefend && last.action !== "defend");
  const strikes = action === "attack" || (skill !== null && skill.kind !== "support");
  const move = { source: foe, skill, turn: action === "wind-up" ? turn + 1 : turn };
  const aims = (action === "attack" || skill !== null) && needsTarget(skill);
  return {
    ...idle,
    action,
    skill: skill?.id ?? null,
    risk: strikes || action === "defend" ? chooseRisk(game, foe) : "normal",
    target: aims ? (chooseTarget(game, move)?.id ?? null) : null,
    crit: strikes && chance(game.state.dice.battle, critChance(game.content, move)),
  };
}

/** What a foe does before the party's first decision: a Normal attack, if it has anyone in reach. */
export function openingIntent(game: Game, foe: Unit): Intent {
  const { turn } = battleOf(game);
  const target = canAttack(foe) ? chooseTarget(game, { source: foe, skill: null, turn }) : undefined;
  return target ? { ...idleIntent(turn), action: "attack", target: target.id } : idleIntent(turn);
}

interface Decision {
  action: Intent["action"];
  skill: ActiveSkill | null;
}

const plain = (action: Intent["action"]): Decision => ({ action, skill: null });
const using = (skill: ActiveSkill): Decision => ({ action: skill.windUp ? "wind-up" : "skill", skill });

function chooseAction(game: Game, foe: Unit, turn: number, queued: readonly Intent[], mayDefend: boolean): Decision {
  const { content, state } = game;
  const { reckless, balanced, idleDefend } = content.rules.ai;
  const { ai } = mindOf(foe);
  const dice = state.dice.battle;
  if (wantsToFlee(game, foe)) return plain("flee");
  const ready = sheetOf(content, foe).actives.filter((skill) => canPlan(game, foe, skill, turn, queued));
  const due = ready.find((skill) => skill.every !== undefined);
  if (due) return using(due);
  const canDefend = mayDefend && !isForbidden(content, foe, "defend");
  if (ai === "balanced" && canDefend && hpShare(game, foe) <= balanced.defendAt) return plain("defend");
  if (ready.length > 0 && (ai === "balanced" || chance(dice, reckless.skill))) return using(pick(dice, ready));
  if (canAttack(foe)) return plain("attack");
  const thrown = backRowSkillOf(content, foe);
  return thrown ? using(thrown) : plain(canDefend && chance(dice, idleDefend) ? "defend" : "wait");
}

function canPlan(game: Game, foe: Unit, skill: ActiveSkill, turn: number, queued: readonly Intent[]): boolean {
  if (!isReady(game, foe, skill, turn)) return false;
  const planned = queued.find((intent) => intent.skill === skill.id);
  if (planned && (skill.lastStand || planned.turn + (skill.cooldown ?? 0) > turn)) return false;
  if (skill.lastStand && (foe.lastStandUsed || !canMakeLastStand(game, foe))) return false;
  return !skill.deeds?.some((deed) => deed.type === "summon") || alliesOf(game.state, foe).length < MAX_SIDE;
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
