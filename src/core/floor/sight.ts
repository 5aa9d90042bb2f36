import { distance, sameSpot } from "../../lib/index.js";
import type { Game } from "../game.js";
import type { Gate, Pack } from "../model/index.js";
import { floorOf, floorIndexOf } from "./floor-index.js";

/** Gates this close share a wall, and their signs are read together. */
const SAME_HALL = 4;

/** Takes in what the party can see from where it stands, and announces what is new. */
export function lookAround(game: Game): void {
  const floor = floorOf(game);
  const index = floorIndexOf(game);
  index.remember();
  for (const sight of floor.sights) {
    if (sight.seen || !index.isLit(sight.x, sight.y)) continue;
    sight.seen = true;
    game.events.push({ type: "spot-room", id: sight.id, x: sight.x, y: sight.y });
  }
  for (const item of floor.items) {
    if (item.seen || !index.isLit(item.x, item.y)) continue;
    item.seen = true;
    game.events.push({ type: "spot-item", id: item.id, x: item.x, y: item.y });
  }
  for (const gate of floor.gates) {
    if (!gate.seen && index.isLit(gate.x, gate.y)) spotGates(game, (other) => distance(gate, other) <= SAME_HALL);
  }
  watchPacks(game);
}

function spotGates(game: Game, isShown: (gate: Gate) => boolean): void {
  const index = floorIndexOf(game);
  floorOf(game).gates.forEach((gate, place) => {
    if (gate.seen || !isShown(gate)) return;
    gate.seen = true;
    index.learnAround([index.grid.at(gate)]);
    game.events.push({ type: "spot-gate", n: place + 1, to: gate.to, x: gate.x, y: gate.y });
  });
}

export function isOnTheMove({ mood }: Pack): boolean {
  return mood === "hunting" || mood === "patrolling" || mood === "fleeing";
}

export function kindsOf({ foes }: Pack): string[] {
  return foes.map(({ kind }) => kind);
}

/** A pack that stays put is remembered where it is; one on the move is forgotten once out of sight. */
export function watchPacks(game: Game): void {
  const index = floorIndexOf(game);
  for (const pack of floorOf(game).packs) {
    const { x, y, lastSeen } = pack;
    pack.inSight = index.isLit(pack.x, pack.y);
    if (!pack.inSight) {
      if (isOnTheMove(pack)) pack.lastSeen = null;
    } else if (!lastSeen || !sameSpot(lastSeen, pack)) {
      if (!lastSeen)
        game.events.push({
          type: "spot-pack",
          pack: pack.id,
          foes: kindsOf(pack),
          asleep: pack.mood === "asleep",
          x,
          y,
        });
      pack.lastSeen = { x, y };
    }
  }
}

/** Reveals hidden traps within `radius`, and says how many. */
export function revealTraps(game: Game, radius: number): number {
  const { traps, position } = floorOf(game);
  const found = traps.filter((trap) => trap.state === "hidden" && distance(trap, position) <= radius);
  for (const trap of found) {
    trap.state = "revealed";
    game.events.push({ type: "spot-trap", kind: trap.kind, x: trap.x, y: trap.y });
  }
  return found.length;
}

export function revealFloor(game: Game): void {
  const index = floorIndexOf(game);
  game.events.push({ type: "reveal" });
  index.learnAround(index.grid.cellsIn(index.air));
  for (const item of floorOf(game).items) item.seen = true;
  spotGates(game, () => true);
  revealTraps(game, Infinity);
}
