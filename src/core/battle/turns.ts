import { must, remove } from "../../lib/index.js";
import { between } from "../dice.js";
import { entry, type Game, STATUS } from "../game.js";
import { type BattleKind, FRONT_ROW, type Unit } from "../model/index.js";
import { autoEat, synergiesOf } from "../party/index.js";
import {
  hasRunOut,
  hasStatus,
  isStanding,
  keepingHpShare,
  lingers,
  removeStatuses,
  sheetOf,
  standDown,
  suffer,
  tickStatuses,
} from "../units/index.js";
import { announce, defend, perform } from "./actions.js";
import { jeerOn } from "./blow.js";
import { afterHarm, takeTheField, trigger } from "./deeds.js";
import { cancelIntent, declare, isMenacing, mindOf, moveOf, revise } from "./intents.js";
import {
  activeSkill,
  asFighter,
  battleOf,
  enemiesOf,
  everyoneIn,
  inFront,
  nearestTo,
  shareOf,
  targetsFor,
  unitById,
} from "./sides.js";

export interface Verdict {
  result: "won" | "lost" | "retreated";
  onTime: boolean;
}

/** Formation; synergies and passives; intents. `playOn` then runs it to the first decision. */
export function startBattle(game: Game, kind: BattleKind, foes: Unit[], pack: number | null = null): void {
  const { content, state, events } = game;
  state.battle = {
    kind,
    pack,
    turn: 1,
    foes,
    order: [],
    attacked: false,
    formation: state.party.map(({ slot }) => slot),
  };
  state.tally.battles++;
  events.push({ type: "battle-start", kind, foes: foes.map((foe) => asFighter(game, foe)) });
  closeRanks(game, state.party);
  closeRanks(game, foes);

  const heroes = state.party.filter(isStanding);
  for (const { id, members } of synergiesOf(content, heroes)) {
    for (const hero of members) keepingHpShare(game, hero, () => (hero.synergies = [...hero.synergies, id]));
    events.push({ type: "synergy", id, heroes: members.map((hero) => hero.id) });
  }
  for (const side of [state.party, foes]) shareAuras(game, side);
  for (const unit of everyoneIn(game)) takeTheField(game, unit);
  for (const hero of heroes) {
    if (state.belly === 0) suffer(game, hero, { status: STATUS.daunted });
    if (state.floor?.paralysed) suffer(game, hero, { status: STATUS.stun });
  }
  for (const foe of foes) if (isStanding(foe)) declare(game, foe, 1);
  beginTurn(game);
}

/** The same aura from two allies counts once. The fallen give none but get all, in case they are revived. */
function shareAuras(game: Game, side: readonly Unit[]): void {
  const isAura = (id: string): boolean => {
    const skill = entry(game.content.skills, id);
    return skill.kind === "passive" && skill.aura === true;
  };
  const auras = [...new Set(side.filter(isStanding).flatMap((unit) => unit.skills.filter(isAura)))];
  if (auras.length > 0) for (const unit of side) keepingHpShare(game, unit, () => (unit.auras = auras));
}

/** Plays until a hero must decide (null) or the battle is over. */
export function playOn(game: Game): Verdict | null {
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

function standBlockDown(unit: Unit): void {
  unit.block = 0;
  unit.guard = null;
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

/** Puts right whatever a fall or a swap has upset: the rows, the intents, and defences with nobody left to wait for. */
function regroup(game: Game): void {
  const { state } = game;
  const { foes } = battleOf(game);
  closeRanks(game, state.party);
  closeRanks(game, foes);
  for (const foe of foes) if (isStanding(foe)) revise(game, foe);
  for (const hero of state.party) {
    const until = hero.guard?.until;
    if (until && !enemiesOf(state, hero).some(({ id }) => until.includes(id))) standBlockDown(hero);
  }
}

/** When the front row is wiped out the back row moves up, and the fallen take the places it left. */
function closeRanks(game: Game, side: readonly Unit[]): void {
  if (side.some((unit) => inFront(unit) && isStanding(unit))) return;
  const units: { id: string; slot: number }[] = [];
  for (const unit of side.filter(isStanding)) {
    const slot = unit.slot - FRONT_ROW;
    const fallen = side.find((other) => other.slot === slot);
    if (fallen) units.push({ id: fallen.id, slot: (fallen.slot = unit.slot) });
    units.push({ id: unit.id, slot: (unit.slot = slot) });
  }
  if (units.length > 0) game.events.push({ type: "advance", units });
}

function beginTurn(game: Game): void {
  const { content, state, events } = game;
  const battle = battleOf(game);
  const { orderJitter } = content.rules.battle;
  const paces = everyoneIn(game).map((unit) => ({
    id: unit.id,
    pace: sheetOf(content, unit).totals.spd + between(state.dice.battle, -orderJitter, orderJitter),
  }));
  // The sort is stable, so a tie goes to the party.
  battle.order = paces.sort((a, b) => b.pace - a.pace).map(({ id }) => id);
  battle.attacked = false;
  events.push({ type: "turn", turn: battle.turn, order: [...battle.order] });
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

function endTurn(game: Game): Verdict | null {
  const { content, state } = game;
  const battle = battleOf(game);
  for (const unit of everyoneIn(game)) {
    if (!isStanding(unit)) continue;
    const before = unit.hp;
    tickStatuses(game, unit, 0);
    if (unit.hp < before) afterHarm(game, unit, undefined);
    if (isStanding(unit)) trigger(game, "turn-end", { doer: unit });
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
  const cooling: Record<string, number> = {};
  for (const id in unit.cooldowns) {
    const left = must(unit.cooldowns[id]) - 1;
    if (left > 0) cooling[id] = left;
  }
  unit.cooldowns = cooling;
}

/** Leaves the heroes as they go back to the map: in their old places, with only the statuses that linger. */
export function leaveBattle(game: Game, verdict: Verdict): void {
  const { state } = game;
  const { formation, turn } = battleOf(game);
  game.events.push({ type: "battle-end", ...verdict, turns: turn });
  state.party.forEach((hero, index) => {
    hero.slot = formation[index] ?? hero.slot;
    standDown(hero);
    hero.cooldowns = {};
    hero.lastStandUsed = false;
    keepingHpShare(game, hero, () => {
      hero.statuses = hero.statuses.filter((status) => lingers(game, status));
      hero.auras = [];
      hero.synergies = [];
    });
  });
  state.turn++;
  state.battle = null;
}
