import type { Game } from "../game.js";
import { FRONT_ROW, type Unit } from "../model/index.js";
import { isStanding } from "../units/index.js";
import { revise } from "./intents.js";
import { battleOf, inFront } from "./sides.js";

/** Puts right whatever a fall or a swap has upset: the rows, the intents, and defences with nobody left to wait for. */
export function regroup(game: Game): void {
  const { state } = game;
  const { foes } = battleOf(game);
  closeRanks(game, state.party);
  closeRanks(game, foes);
  for (const foe of foes) if (isStanding(foe)) revise(game, foe);
  for (const hero of state.party) if (hero.guard && !isAnyStanding(foes, hero.guard.until)) standBlockDown(hero);
}

function isAnyStanding(side: readonly Unit[], ids: readonly string[]): boolean {
  for (const unit of side) if (isStanding(unit) && ids.includes(unit.id)) return true;
  return false;
}

/** When the front row is wiped out the back row moves up, and the fallen take the places it left. */
export function closeRanks(game: Game, side: readonly Unit[]): void {
  for (const unit of side) if (inFront(unit) && isStanding(unit)) return;
  const units: { id: string; slot: number }[] = [];
  for (const unit of side.filter(isStanding)) {
    const slot = unit.slot - FRONT_ROW;
    const fallen = side.find((other) => other.slot === slot);
    if (fallen) units.push({ id: fallen.id, slot: (fallen.slot = unit.slot) });
    units.push({ id: unit.id, slot: (unit.slot = slot) });
  }
  if (units.length > 0) game.events.push({ type: "advance", units });
}

export function standBlockDown(unit: Unit): void {
  unit.block = 0;
  unit.guard = null;
}
