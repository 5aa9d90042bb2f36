import type { Game } from "../game.js";
import { FRONT_ROW, type Unit } from "../model/index.js";
import { isStanding } from "../units/index.js";
import { revise } from "./intents.js";
import { battleOf, inFront, standingFoes } from "./sides.js";

/** Puts right whatever a fall or a swap has upset: the rows and the intents. */
export function regroup(game: Game): void {
  closeRanks(game, game.state.party);
  closeRanks(game, battleOf(game).foes);
  for (const foe of standingFoes(game)) revise(game, foe);
}

/** When the front row is wiped out the back row moves up, and the fallen take the places it left. */
export function closeRanks(game: Game, side: readonly Unit[]): void {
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

export function standBlockDown(unit: Unit): void {
  unit.block = 0;
  unit.guard = null;
}
