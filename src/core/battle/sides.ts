import { best, must, sum } from "../../lib/index.js";
import { entry, type Scene } from "../game.js";
import {
  type ActiveSkill,
  type Battle,
  type Content,
  type Fighter,
  FRONT_ROW,
  type Percent,
  type RunState,
  type Unit,
} from "../model/index.js";
import { isStanding, maxHpOf, prefersBackRow } from "../units/index.js";

export function battleOf({ state }: Scene): Battle {
  return must(state.battle, "a battle");
}

export function unitById(state: RunState, id: string | null | undefined): Unit | undefined {
  return (id?.startsWith("h") ? state.party : state.battle?.foes)?.find((unit) => unit.id === id);
}

export function actorOf(scene: Scene): Unit {
  return must(unitById(scene.state, battleOf(scene).order[0]), "an actor");
}

/** Everyone standing on the unit's own side, itself included. */
export function alliesOf(state: RunState, unit: Unit): Unit[] {
  return (unit.side === "party" ? state.party : (state.battle?.foes ?? [])).filter(isStanding);
}

export function enemiesOf(state: RunState, unit: Unit): Unit[] {
  return (unit.side === "party" ? (state.battle?.foes ?? []) : state.party).filter(isStanding);
}

export function everyoneIn(scene: Scene): Unit[] {
  return [...scene.state.party, ...battleOf(scene).foes].filter(isStanding);
}

export function inFront(unit: Unit): boolean {
  return unit.slot < FRONT_ROW;
}

export function canAttack(unit: Unit): boolean {
  return inFront(unit) || unit.troop === "archer";
}

export function activeSkill(content: Content, id: string): ActiveSkill | null {
  const skill = entry(content.skills, id);
  return skill.kind === "passive" ? null : skill;
}

/** What a unit is about to do: a plain attack where `skill` is null. */
export interface Move {
  source: Unit;
  skill: ActiveSkill | null;
  /** The battle turn in which it is done. */
  turn: number;
}

export function isCharge({ source, skill, turn }: Move): boolean {
  return turn === 1 && source.troop === "cavalry" && (skill === null || skill.kind === "physical");
}

export function needsTarget(skill: ActiveSkill | null): boolean {
  return skill === null || skill.aim === "foe" || skill.aim === "burst" || skill.aim === "ally";
}

/** Whom a move may be aimed at; nobody, if it needs no target. */
export function targetsFor(state: RunState, move: Move): Unit[] {
  const { source, skill } = move;
  if (!needsTarget(skill)) return [];
  if (skill?.aim === "ally") return alliesOf(state, source);
  const enemies = enemiesOf(state, source);
  return isCharge(move) || (skill !== null && prefersBackRow(source.troop)) ? enemies : enemies.filter(inFront);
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
export function shareOf(scene: Scene, side: readonly Unit[]): Percent {
  return (sum(side, (unit) => (isStanding(unit) ? unit.hp : 0)) * 100) / sum(side, (unit) => maxHpOf(scene, unit));
}

export function asFighter(scene: Scene, unit: Unit): Fighter {
  const { id, kind, troop, level, slot, hp } = unit;
  return { id, kind, troop, level, slot, hp, maxHp: maxHpOf(scene, unit) };
}
