import { best, must, sum } from "../../lib/index.js";
import { entry, type ReadonlyGame } from "../game.js";
import {
  type ActiveSkill,
  type Battle,
  type Content,
  type Fighter,
  FRONT_ROW,
  type Mind,
  type Percent,
  type RunState,
  type Unit,
} from "../model/index.js";
import { isStanding, maxHpOf, prefersBackRow, sheetOf } from "../units/index.js";

export function battleOf({ state }: ReadonlyGame): Battle {
  return must(state.battle, "a battle");
}

export function mindOf(foe: Unit): Mind {
  return must(foe.mind, "a foe");
}

export function unitById({ party, battle }: RunState, id: string | null | undefined): Unit | undefined {
  return party.find((hero) => hero.id === id) ?? battle?.foes.find((foe) => foe.id === id);
}

export function actorOf(game: ReadonlyGame): Unit {
  return must(unitById(game.state, battleOf(game).order[0]), "an actor");
}

/** Everyone standing on the unit's own side, itself included. */
export function alliesOf(state: RunState, unit: Unit): Unit[] {
  return (unit.side === "party" ? state.party : (state.battle?.foes ?? [])).filter(isStanding);
}

export function enemiesOf(state: RunState, unit: Unit): Unit[] {
  return sideAgainst(state, unit).filter(isStanding);
}

function sideAgainst(state: RunState, unit: Unit): Unit[] {
  return unit.side === "party" ? (state.battle?.foes ?? []) : state.party;
}

export function everyoneIn(game: ReadonlyGame): Unit[] {
  return [...game.state.party, ...battleOf(game).foes].filter(isStanding);
}

export function standingFoes(game: ReadonlyGame): Unit[] {
  return battleOf(game).foes.filter(isStanding);
}

export function inFront(unit: Unit): boolean {
  return unit.slot < FRONT_ROW;
}

export function rowOf(slot: number): "front" | "back" {
  return slot < FRONT_ROW ? "front" : "back";
}

export function canAttack(unit: Unit): boolean {
  return inFront(unit) || unit.troop === "archer";
}

/** What a unit that cannot attack from the back row throws instead. A strategist has no need of it. */
export function backRowSkillOf(content: Content, unit: Unit): ActiveSkill | null {
  return canAttack(unit) || unit.troop === "strategist"
    ? null
    : activeSkill(content, content.rules.battle.backRowSkill);
}

/** Every skill that a unit has where it stands, ready or not. */
export function activesOf(content: Content, unit: Unit): readonly ActiveSkill[] {
  const [{ actives }, thrown] = [sheetOf(content, unit), backRowSkillOf(content, unit)];
  return thrown && !actives.includes(thrown) ? [thrown, ...actives] : actives;
}

export function setCooldown(unit: Unit, skill: string, turns: number): void {
  unit.cooldowns = { ...unit.cooldowns, [skill]: turns };
}

export function activeSkill(content: Content, id: string): ActiveSkill | null {
  const skill = entry(content.skills, id);
  return skill.kind === "passive" ? null : skill;
}

/** A passive that holds for the other side. */
export function isAgainst(content: Content, id: string): boolean {
  const skill = entry(content.skills, id);
  return skill.kind === "passive" && skill.against === true;
}

/** What a unit is about to do: a plain attack where `skill` is null. */
export interface Move {
  source: Unit;
  skill: ActiveSkill | null;
  /** The battle turn in which it is done. */
  turn: number;
  /** What is left of a move that was interrupted: a blow and nothing more. */
  isWeakened?: boolean;
}

export function isCharge({ source, skill, turn }: Omit<Move, "source"> & { source: Pick<Unit, "troop"> }): boolean {
  return turn === 1 && source.troop === "cavalry" && (skill === null || skill.kind === "physical");
}

export function needsTarget(skill: ActiveSkill | null): boolean {
  return skill === null || skill.aim === "foe" || skill.aim === "burst" || skill.aim === "ally";
}

/** Whom a move may be aimed at; nobody, if it needs no target. */
export function targetsFor(state: RunState, move: Move): Unit[] {
  const side = move.skill?.aim === "ally" ? alliesOf(state, move.source) : sideAgainst(state, move.source);
  return side.filter((unit) => canAimAt(move, unit));
}

export function canAimAt(move: Move, unit: Unit): boolean {
  if (!needsTarget(move.skill) || !isStanding(unit)) return false;
  if (move.skill?.aim === "ally") return unit.side === move.source.side;
  return unit.side !== move.source.side && (inFront(unit) || reachesBackRow(move));
}

function reachesBackRow(move: Move): boolean {
  return isCharge(move) || (move.skill !== null && prefersBackRow(move.source.troop));
}

/** Everyone a move lands on, its target first. */
export function struckBy(state: RunState, { source, skill }: Move, target: Unit | undefined): Unit[] {
  switch (skill?.aim ?? "foe") {
    case "foe":
    case "ally":
      return target ? [target] : [];
    case "burst":
      return target ? withNeighbours(target, enemiesOf(state, source)) : [];
    case "front":
      return enemiesOf(state, source).filter(inFront);
    case "foes":
      return enemiesOf(state, source);
    case "self":
      return [source];
    case "allies":
      return alliesOf(state, source);
  }
}

export function withNeighbours(target: Unit, side: readonly Unit[]): Unit[] {
  return [
    target,
    ...side.filter((unit) => Math.abs(unit.slot - target.slot) === 1 && inFront(unit) === inFront(target)),
  ];
}

/** For a charge at the back row, the one in front who takes it if it does not get through. */
export function blockerOf(state: RunState, move: Move, target: Unit | undefined): Unit | undefined {
  if (!target || inFront(target) || target.side === move.source.side || !isCharge(move)) return undefined;
  return nearestTo(target.slot, enemiesOf(state, move.source).filter(inFront));
}

/** The back row stands in the gaps of the front one. */
export function nearestTo(slot: number, units: readonly Unit[]): Unit | undefined {
  const column = (of: number): number => (of < FRONT_ROW ? of : of - FRONT_ROW + 0.5);
  return best(units, (unit) => -Math.abs(column(unit.slot) - column(slot)));
}

/** A side's share of its total max HP; the fallen and the fled count as 0. */
export function shareOf(game: ReadonlyGame, side: readonly Unit[]): Percent {
  return (sum(side, (unit) => (isStanding(unit) ? unit.hp : 0)) * 100) / sum(side, (unit) => maxHpOf(game, unit));
}

export function asFighter(game: ReadonlyGame, unit: Unit): Fighter {
  const { id, kind, troop, level, slot, hp } = unit;
  return { id, kind, troop, level, slot, hp, maxHp: maxHpOf(game, unit) };
}

export function idsOf(units: readonly { id: string }[]): string[] {
  return units.map(({ id }) => id);
}
