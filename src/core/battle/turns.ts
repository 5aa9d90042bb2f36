import { highestFirst, remove } from "../../lib/index.js";
import { between } from "../dice.js";
import { type Game, STATUS } from "../game.js";
import type { Unit } from "../model/index.js";
import { autoEat } from "../party/index.js";
import { hasRunOut, hasStatus, isStanding, removeStatuses, sheetOf, standDown, tickStatuses } from "../units/index.js";
import { announce, defend, perform } from "./actions.js";
import { jeerOn } from "./blow.js";
import { afterHarm, triggerContext, trigger } from "./deeds.js";
import { cancelIntent, declare, isMenacing, mindOf, moveOf, revise } from "./intents.js";
import { regroup, standBlockDown } from "./ranks.js";
import { activeSkill, battleOf, everyoneIn, idsOf, nearestTo, shareOf, targetsFor, unitById } from "./sides.js";

export interface BattleResult {
  result: "won" | "lost" | "retreated";
  onTime: boolean;
}

/** Plays until a hero must decide (null) or the battle is over. */
export function playOn(game: Game): BattleResult | null {
  const { state } = game;
  const battle = battleOf(game);
  for (;;) {
    if (!state.party.some(isStanding)) return { result: "lost", onTime: false };
    if (!battle.foes.some(isStanding)) return { result: "won", onTime: false };
    const unit = unitById(state, battle.order[0]);
    if (!unit) {
      const verdict = endTurn(game);
      if (verdict) return verdict;
    } else if (!isStanding(unit)) {
      battle.order.shift();
    } else if (!actUnaided(game, unit)) {
      return null;
    }
  }
}

/** Takes the unit's action if that needs no decision, and says whether it did. */
function actUnaided(game: Game, unit: Unit): boolean {
  for (const status of unit.statuses) status.held = false;
  removeStatuses(game, unit, hasRunOut);
  if (unit.side === "foes") {
    actOnIntent(game, unit);
  } else if (!loseToStun(game, unit)) {
    if (!unit.winding) return false;
    release(game, unit, unit.winding);
  }
  finishAction(game, unit);
  if (unit.side === "foes" && isStanding(unit)) {
    declare(game, unit, battleOf(game).turn + 1);
    revise(game, unit);
  }
  return true;
}

function loseToStun(game: Game, unit: Unit): boolean {
  unit.steady = hasStatus(unit, STATUS.stun);
  if (!unit.steady) return false;
  game.events.push({ type: "stunned", unit: unit.id });
  removeStatuses(game, unit, ({ id }) => id === STATUS.stun);
  return true;
}

function release(game: Game, hero: Unit, { skill, target: aimed, risk }: NonNullable<Unit["winding"]>): void {
  const move = { source: hero, skill: activeSkill(game.content, skill), turn: battleOf(game).turn };
  const targets = targetsFor(game.state, move);
  const old = unitById(game.state, aimed);
  perform(game, move, old && (targets.includes(old) ? old : nearestTo(old.slot, targets)), risk);
}

export function actOnIntent(game: Game, foe: Unit): void {
  const mind = mindOf(foe);
  const { intent } = mind;
  if (foe.guard?.risk === null) standBlockDown(foe);
  // A defence was this turn's action already, so a Stun that came after it costs the next.
  if (intent.action === "defend" || loseToStun(game, foe)) return;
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

export function finishAction(game: Game, unit: Unit): void {
  battleOf(game).order.shift();
  game.state.tally.actions++;
  afterAction(game, unit);
}

/** No defence waits for this unit any longer. */
export function afterAction(game: Game, unit: Unit): void {
  if (unit.side === "foes") for (const hero of game.state.party) if (hero.guard) remove(hero.guard.until, unit.id);
  regroup(game);
}

export function beginTurn(game: Game): void {
  const { content, state, events } = game;
  const battle = battleOf(game);
  const { orderJitter } = content.rules.battle;
  const units = everyoneIn(game);
  const paces: number[] = [];
  for (const unit of units)
    paces.push(sheetOf(content, unit).totals.spd + between(state.dice.battle, -orderJitter, orderJitter));
  // The party is listed first, so a tie goes to it.
  battle.order = idsOf(highestFirst(units, (unit) => paces[units.indexOf(unit)] ?? 0));
  battle.attacked = false;
  events.push({ type: "turn", turn: battle.turn, order: battle.order.slice() });
  const jeer = jeerOn(content, battle.turn);
  if (jeer > 0) events.push({ type: "jeer", percent: jeer });
  for (const foe of battle.foes) if (isStanding(foe) && mindOf(foe).intent.action === "defend") defendEarly(game, foe);
}

/** A foe defends before the turn starts. If it is stunned, that is the action it will lose. */
function defendEarly(game: Game, foe: Unit): void {
  if (hasStatus(foe, STATUS.stun)) return cancelIntent(foe);
  foe.steady = false;
  defend(game, foe, mindOf(foe).intent.risk);
}

function endTurn(game: Game): BattleResult | null {
  const { content, state } = game;
  const battle = battleOf(game);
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
  if (!state.party.some(isStanding) || !battle.foes.some(isStanding)) return null;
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
  const { cooldowns } = unit;
  let cooling: Record<string, number> | undefined;
  for (const id in cooldowns) {
    const left = (cooldowns[id] as number) - 1;
    cooling ??= {};
    if (left > 0) cooling[id] = left;
  }
  if (cooling) unit.cooldowns = cooling;
}
