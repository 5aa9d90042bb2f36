import { must } from "../../lib/index.js";
import type { Game, ReadonlyGame } from "../game.js";
import type { ActiveSkill, BattleCommand, BattleView, CommandOf, RefusalCode, Unit } from "../model/index.js";
import { changeBelly, starvation } from "../party/index.js";
import { hurt, isForbidden, isStanding, openRisks, worstOff } from "../units/index.js";
import { answerMiss, defend, perform } from "./actions.js";
import { canMakeLastStand, isReady } from "./foe-ai.js";
import { aimAt, moveOf } from "./intents.js";
import { intentsOf } from "./shown-moves.js";
import {
  activeSkill,
  activesOf,
  actorOf,
  battleOf,
  canAimAt,
  canAttack,
  type Move,
  needsTarget,
  standingFoes,
  targetsFor,
  unitById,
} from "./sides.js";
import { type BattleResult, finishAction, playShownMoves } from "./turns.js";

/** The player's side of a battle: which orders the acting hero may take, and carrying them out. */

type Strike = CommandOf<"attack" | "skill">;

export function skillRefusal(game: ReadonlyGame, hero: Unit, id: string): RefusalCode | null {
  for (const skill of activesOf(game.content, hero)) if (skill.id === id) return unreadiness(game, hero, skill);
  return "no-such-skill";
}

/** Why a hero cannot use a skill of its own now. */
export function unreadiness(game: ReadonlyGame, hero: Unit, skill: ActiveSkill): RefusalCode | null {
  if (skill.lastStand && hero.lastStandUsed) return "already-used";
  if (skill.lastStand && !canMakeLastStand(game, hero)) return "not-desperate";
  return isReady(game, hero, skill, battleOf(game).turn) ? null : "cooling-down";
}

/** A skill that winds up lands a turn later. */
export function moveFor(game: ReadonlyGame, hero: Unit, skill: ActiveSkill | null): Move {
  return { source: hero, skill, turn: battleOf(game).turn + (skill?.windUp ? 1 : 0) };
}

/** The move and target that an order means, or why it cannot be given. */
export function readStrike(
  game: ReadonlyGame,
  command: Strike,
): { move: Move; target: Unit | undefined } | RefusalCode {
  const hero = actorOf(game);
  const refusal =
    command.type === "skill" ? skillRefusal(game, hero, command.skill) : canAttack(hero) ? null : "back-row";
  if (refusal) return refusal;
  const move = moveFor(game, hero, command.type === "skill" ? activeSkill(game.content, command.skill) : null);
  const { target: id } = command;
  const named = unitById(game.state, id);
  if (id !== undefined && !(named && isStanding(named))) return "no-such-target";
  if (!needsTarget(move.skill)) return { move, target: undefined };
  const onAlly = move.skill?.aim === "ally";
  if (named && canAimAt(move, named)) return { move, target: named };
  if (named) return onAlly === (named.side === "party") ? "out-of-reach" : "no-such-target";
  const targets = targetsFor(game.state, move);
  if (onAlly) return { move, target: worstOff(game, targets) };
  return targets.length === 1 ? { move, target: targets[0] } : "target-needed";
}

export function orderRefusal(game: ReadonlyGame, command: BattleCommand): RefusalCode | null {
  const hero = actorOf(game);
  const gone = openRisks(game.content, hero).includes(command.risk ?? "normal") ? null : "risk-gone";
  if (command.type === "defend") return isForbidden(game.content, hero, "defend") ? "cannot-defend" : gone;
  const strike = readStrike(game, command);
  return typeof strike === "string" ? strike : strike.move.skill?.kind === "support" ? null : gone;
}

export function giveOrder(game: Game, command: BattleCommand): void {
  spendAction(game, (hero) => {
    if (command.type === "defend") return defend(game, hero, command.risk);
    const strike = readStrike(game, command);
    if (typeof strike !== "string") perform(game, strike.move, strike.target, command.risk ?? "normal");
  });
}

export function spendAction(game: Game, action: (hero: Unit) => void): void {
  action(actorOf(game));
  finishAction(game);
}

export function answerCrowd(game: Game, rollsAgain: boolean): void {
  game.state.choices = [];
  spendAction(game, () => answerMiss(game, rollsAgain));
}

export function swapRefusal(game: ReadonlyGame, id: string): RefusalCode | null {
  const other = unitById(game.state, id);
  return other?.side === "party" && isStanding(other) && other !== actorOf(game) ? null : "no-such-hero";
}

/** A blow meant for the one who steps out of reach falls on the one who steps in. */
export function swap(game: Game, id: string): void {
  spendAction(game, (hero) => {
    const other = must(unitById(game.state, id));
    [hero.slot, other.slot] = [other.slot, hero.slot];
    game.events.push({ type: "swap", unit: hero.id, with: other.id });
    for (const foe of standingFoes(game)) {
      for (const intent of intentsOf(foe)) {
        const aimed = [hero, other].find((unit) => unit.id === intent.target);
        if (aimed && !canAimAt(moveOf(game, foe, intent), aimed))
          aimAt(game, foe, intent, aimed === hero ? other : hero);
      }
    }
  });
}

export function canRetreat(game: ReadonlyGame): boolean {
  return battleOf(game).kind === "pack";
}

/** Belly that the party lacks is paid in HP, as starving is. */
export function retreatCost(game: ReadonlyGame): BattleView["retreatCost"] {
  const cost = game.content.rules.battle.retreat.belly;
  const belly = Math.min(game.state.belly, cost);
  return { belly, hp: (cost - belly) * starvation(game) };
}

export function retreat(game: Game): BattleResult {
  const { belly, hp } = retreatCost(game);
  game.events.push({ type: "retreat" });
  changeBelly(game, -belly);
  for (const hero of game.state.party)
    if (hp > 0 && hero.hp > 1) hurt(game, hero, Math.min(hp, hero.hp - 1), "starvation", null);
  return playShownMoves(game);
}
