// The battle loop. `battle.order` is a queue: its head acts and leaves it, and an empty queue ends the turn. The loop
// stops when the head is a hero with a choice to make, and the command that answers starts it again.

import { remove } from "../../lib/index.js";
import { type Game, STATUS } from "../game.js";
import type { Unit, Winding } from "../model/index.js";
import { autoEat } from "../party/index.js";
import { hasRunOut, hasStatus, isStanding, removeStatuses, standDown, tickStatuses } from "../units/index.js";
import { announce, defend, perform } from "./actions.js";
import { jeerOn } from "./blow.js";
import { afterHarm, changePhase, trigger, triggerParty } from "./effects.js";
import { openingIntent } from "./foe-ai.js";
import { triggerContext } from "./hooks.js";
import { cancel, moveOf, moveOnTo } from "./intents.js";
import { showComingMoves } from "./look-ahead.js";
import { rollOrder, standingAmong } from "./order.js";
import { regroup, standBlockDown } from "./ranks.js";
import { isMenacing } from "./shown-moves.js";
import {
  activeSkill,
  battleOf,
  everyoneIn,
  idsOf,
  mindOf,
  nearestTo,
  shareOf,
  standingFoes,
  targetsFor,
  unitById,
} from "./sides.js";

export interface BattleResult {
  result: "won" | "lost" | "retreated";
  onTime: boolean;
}

/** Plays until a hero must decide (null) or the battle is over. */
export function playOn(game: Game): BattleResult | null {
  while (!battleOf(game).missed) {
    const next = nextToAct(game);
    if ("result" in next) return next;
    if (next.side === "foes") {
      playFoe(game, next);
    } else if (loseToStun(game, next)) {
      finishAction(game);
    } else if (next.winding) {
      release(game, next, next.winding);
      finishAction(game);
    } else if (changePhase(game)) {
      regroup(game);
    } else {
      showComingMoves(game);
      break;
    }
  }
  return null;
}

/** The party's backs are turned: the foes play every move on show, in the same order as if it had stayed. */
export function playShownMoves(game: Game): BattleResult {
  while (standingFoes(game).some((foe) => mindOf(foe).intent.shown)) {
    const next = nextToAct(game);
    if ("result" in next) return next;
    if (next.mind?.intent.shown) {
      playFoe(game, next);
    } else {
      leaveQueue(game);
      if (next.mind) moveOnTo(game, next, battleOf(game).turn + 1);
    }
  }
  return outcomeOf(game) ?? { result: "retreated", onTime: false };
}

function outcomeOf(game: Game): BattleResult | null {
  if (!game.state.party.some(isStanding)) return { result: "lost", onTime: false };
  return battleOf(game).foes.some(isStanding) ? null : { result: "won", onTime: false };
}

/** Passes over the fallen and the ends of turns. Statuses that waited for the unit's action end here. */
function nextToAct(game: Game): Unit | BattleResult {
  for (;;) {
    const unit = unitById(game.state, battleOf(game).order[0]);
    const result = outcomeOf(game) ?? (unit ? null : endTurn(game));
    if (result) return result;
    if (!unit) continue;
    if (isStanding(unit)) {
      for (const status of unit.statuses) status.held = false;
      removeStatuses(game, unit, hasRunOut);
      return unit;
    }
    leaveQueue(game);
  }
}

function playFoe(game: Game, foe: Unit): void {
  actOnIntent(game, foe);
  if (isStanding(foe)) moveOnTo(game, foe, battleOf(game).turn + 1);
  finishAction(game);
}

function loseToStun(game: Game, unit: Unit): boolean {
  unit.steady = hasStatus(unit, STATUS.stun);
  if (!unit.steady) return false;
  game.events.push({ type: "stunned", unit: unit.id });
  removeStatuses(game, unit, ({ id }) => id === STATUS.stun);
  if (unit.side === "foes") unit.winding = null;
  return true;
}

function release(game: Game, hero: Unit, { skill, target: aimed, risk }: Winding): void {
  const move = { source: hero, skill: activeSkill(game.content, skill), turn: battleOf(game).turn };
  const targets = targetsFor(game.state, move);
  const old = unitById(game.state, aimed);
  perform(game, move, old && (targets.includes(old) ? old : nearestTo(old.slot, targets)), risk);
}

function actOnIntent(game: Game, foe: Unit): void {
  const mind = mindOf(foe);
  if (foe.guard?.risk === null) standBlockDown(foe);
  // A defence was this turn's action already, so a Stun that came after it costs the next.
  if (mind.intent.action === "defend" || loseToStun(game, foe)) return;
  if (!mind.intent.shown) {
    if (!isOpening(game)) return void game.events.push({ type: "hold", unit: foe.id });
    mind.intent = openingIntent(game, foe);
  }
  const { intent } = mind;
  if (intent.action === "wait") return announce(game, foe, "wait", null, null, []);
  if (intent.action === "flee") {
    announce(game, foe, "flee", null, null, []);
    mind.fled = true;
    standDown(foe);
    game.events.push({ type: "flee", unit: foe.id });
    return;
  }
  if (intent.action !== "wind-up" && isMenacing(intent)) mind.shaken = false;
  perform(game, moveOf(game, foe), unitById(game.state, intent.target), intent.risk);
}

/** In the first turn, every move that is left is put on show at the party's first decision. */
function isOpening(game: Game): boolean {
  const { turn, firstTurn } = battleOf(game);
  return turn === firstTurn;
}

/** A blow that waits on the crowd is finished when that is answered. */
export function finishAction(game: Game): void {
  if (battleOf(game).missed) return;
  leaveQueue(game);
  game.state.tally.actions++;
  regroup(game);
}

/** A fallen foe's place in the order counts too, so that felling it never cuts a hero's Block short. */
function leaveQueue(game: Game): void {
  const id = battleOf(game).order.shift();
  for (const hero of game.state.party) {
    if (!hero.guard) continue;
    remove(hero.guard.until, id);
    if (hero.guard.until.length === 0) standBlockDown(hero);
  }
}

export function beginTurn(game: Game): void {
  const { content, state, events } = game;
  const battle = battleOf(game);
  const order = (battle.order = idsOf(battle.upcoming.shift() ?? rollOrder(game)));
  battle.attacked = false;
  for (const { guard } of state.party) if (guard) guard.until = guard.until.filter((id) => order.includes(id));
  events.push({ type: "turn", turn: battle.turn, order: standingAmong(game, order) });
  const jeer = jeerOn(content, battle.turn);
  if (jeer > 0) events.push({ type: "jeer", percent: jeer });
  triggerParty(game, "turn");
  for (const foe of standingFoes(game)) if (mindOf(foe).intent.action === "defend") defendEarly(game, foe);
}

/** A foe defends before the turn starts. If it is stunned, that is the action it will lose. */
function defendEarly(game: Game, foe: Unit): void {
  const { intent } = mindOf(foe);
  if (hasStatus(foe, STATUS.stun) || !(intent.shown || isOpening(game))) return cancel(intent);
  foe.steady = false;
  defend(game, foe, intent.risk);
}

function endTurn(game: Game): BattleResult | null {
  const { content, state } = game;
  const battle = battleOf(game);
  game.events.push({ type: "turn-end" });
  for (const unit of everyoneIn(game)) {
    if (!isStanding(unit)) continue;
    const before = unit.hp;
    tickStatuses(game, unit, 0);
    if (unit.hp < before) afterHarm(game, unit, undefined);
    if (isStanding(unit)) trigger(game, "turn-end", triggerContext(unit));
    coolDown(unit);
    if (unit.side === "foes" && unit.guard?.risk) standBlockDown(unit);
  }
  regroup(game);
  if (outcomeOf(game)) return null;
  if (battle.turn >= content.rules.battle.turnLimit) {
    return { result: shareOf(game, state.party) >= shareOf(game, battle.foes) ? "won" : "lost", onTime: true };
  }
  autoEat(game);
  battle.turn++;
  state.turn++;
  beginTurn(game);
  return null;
}

function coolDown(unit: Unit): void {
  const cooling = Object.entries(unit.cooldowns);
  if (cooling.length > 0)
    unit.cooldowns = Object.fromEntries(cooling.filter(([, left]) => left > 1).map(([id, left]) => [id, left - 1]));
}
