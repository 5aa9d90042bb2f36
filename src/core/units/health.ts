import { best } from "../../lib/index.js";
import { type Game, percentOf, type ReadonlyGame } from "../game.js";
import type { Cause, EventOf, Percent, Unit } from "../model/index.js";
import { isForbidden, maxHpOf } from "./sheet.js";

/** Neither fallen nor fled. */
export function isStanding(unit: Unit): boolean {
  return unit.hp > 0 && !unit.mind?.fled;
}

export function hpShare(game: ReadonlyGame, unit: Unit): Percent {
  return (unit.hp * 100) / maxHpOf(game, unit);
}

export function worstOff(game: ReadonlyGame, units: readonly Unit[]): Unit | undefined {
  return best(units, (unit) => -hpShare(game, unit));
}

/** Takes damage off Block, then HP, and returns what Block absorbed. */
export function absorb(unit: Unit, damage: number): number {
  const blocked = Math.min(unit.block, damage);
  unit.block -= blocked;
  unit.hp = Math.max(0, unit.hp - (damage - blocked));
  return blocked;
}

/** Damage that is not a blow. Only a deed's can be blocked. */
export function hurt(game: Game, unit: Unit, damage: number, by: EventOf<"damage">["by"], id: string | null): void {
  let blocked = 0;
  if (by === "effect") blocked = absorb(unit, damage);
  else unit.hp = Math.max(0, unit.hp - damage);
  game.events.push({ type: "damage", target: unit.id, damage, blocked, hpAfter: unit.hp, by, id });
  if (by !== "cost") blame(game, unit, { kind: by === "effect" ? "foe" : by, id });
  if (unit.hp === 0) fall(game, unit);
}

export function blame(game: Game, victim: Unit, cause: Cause): void {
  if (victim.side === "party") game.cause = cause;
}

export function fall(game: Game, unit: Unit): void {
  game.events.push({ type: "death", target: unit.id });
  if (unit.side === "foes") game.state.tally.kills++;
  unit.statuses = [];
  standDown(unit);
}

/** Drops whatever the unit was in the middle of. */
export function standDown(unit: Unit): void {
  unit.block = 0;
  unit.guard = null;
  unit.focus = false;
  unit.winding = null;
  unit.steady = false;
}

export function heal(game: Game, unit: Unit, amount: number): void {
  const gain = Math.min(amount, maxHpOf(game, unit) - unit.hp);
  if (gain <= 0 || !isStanding(unit)) return;
  if (isForbidden(game.content, unit, "heal")) {
    game.events.push({ type: "no-heal", target: unit.id });
    return;
  }
  unit.hp += gain;
  game.events.push({ type: "heal", target: unit.id, amount: gain, hpAfter: unit.hp });
}

export function revive(game: Game, unit: Unit, hp: number): void {
  unit.hp = Math.max(1, Math.min(hp, maxHpOf(game, unit)));
  game.events.push({ type: "revive", target: unit.id, hpAfter: unit.hp });
}

export function raiseTheFallen(game: Game): void {
  for (const hero of game.state.party) {
    if (hero.hp === 0) revive(game, hero, percentOf(maxHpOf(game, hero), game.content.rules.battle.getUpHp));
  }
}

/** Keeps a unit's share of its max HP across a change, so that swapping gear back and forth never heals. */
export function keepingHpShare(game: ReadonlyGame, unit: Unit, change: () => void): void {
  const before = maxHpOf(game, unit);
  change();
  if (unit.hp > 0) unit.hp = Math.max(1, Math.floor((unit.hp * maxHpOf(game, unit)) / before));
}
