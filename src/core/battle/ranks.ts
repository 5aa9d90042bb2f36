import { highestFirst, must } from "../../lib/index.js";
import type { Game } from "../game.js";
import { FRONT_ROW, type Unit } from "../model/index.js";
import { isStanding, slotFor } from "../units/index.js";
import { revise } from "./intents.js";
import { battleOf, inFront, standingFoes } from "./sides.js";

/** Puts right whatever a fall or a swap has upset: the rows and the intents. */
export function regroup(game: Game): void {
  closeRanks(game, game.state.party);
  closeRanks(game, battleOf(game).foes);
  for (const foe of standingFoes(game)) revise(game, foe);
}

/** When the front row is wiped out the back row moves up, as many as fit, and the fallen take the places they left. */
export function closeRanks(game: Game, side: readonly Unit[]): void {
  if (side.some((unit) => inFront(unit) && isStanding(unit))) return;
  const { front } = battleOf(game);
  const rear = highestFirst(side.filter(isStanding), ({ slot }) => -slot).slice(0, front);
  const shift = Math.max(FRONT_ROW, (rear.at(-1)?.slot ?? 0) - front + 1);
  const units: { id: string; slot: number }[] = [];
  rear.forEach((unit, place) => {
    const slot = Math.max(place, unit.slot - shift);
    const fallen = side.find((other) => other.slot === slot);
    if (fallen) units.push({ id: fallen.id, slot: (fallen.slot = unit.slot) });
    units.push({ id: unit.id, slot: (unit.slot = slot) });
  });
  if (units.length > 0) game.events.push({ type: "advance", units });
}

/** Sends whoever does not fit in a narrow front row to a free place in it, or else behind it. */
export function narrowRanks(side: readonly Unit[], front: number): void {
  for (const unit of side)
    if (inFront(unit) && unit.slot >= front) unit.slot = must(slotFor("infantry", side, front), "a free slot");
}

export function standBlockDown(unit: Unit): void {
  unit.block = 0;
  unit.guard = null;
}
