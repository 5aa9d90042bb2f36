import { distance, sameSpot } from "../../lib/index.js";
import type { Game } from "../game.js";
import type { Gate, Pack } from "../model/index.js";
import { floorOf, floorIndexOf } from "./floor-index.js";

/** Gates this close share a wall, and their signs are read together. */
const SAME_HALL = 4;

/** Takes in what the party can see from where it stands, and announces what is new. */
export function lookAround(game: Game): void {
  const floor = floorOf(game);
  const survey = floorIndexOf(game);
  survey.remember();
  for (const sight of floor.sights) {
    if (sight.seen || !survey.isLit(sight.x, sight.y)) continue;
    sight.seen = true;
    game.events.push({ type: "spot-room", id: sight.id, x: sight.x, y: sight.y });
  }
  for (const item of floor.items) {
    if (item.seen || !survey.isLit(item.x, item.y)) continue;
    item.seen = true;
    game.events.push({ type: "spot-item", id: item.id, x: item.x, y: item.y });
  }
  for (const gate of floor.gates) {
    if (!gate.seen && survey.isLit(gate.x, gate.y)) spotGates(game, (other) => distance(gate, other) <= SAME_HALL);
  }
  watchPacks(game);
}

function spotGates(game: Game, isShown: (gate: Gate) => boolean): void {
  const survey = floorIndexOf(game);
  floorOf(game).gates.forEach((gate, index) => {
    if (gate.seen || !isShown(gate)) return;
    gate.seen = true;
    survey.learnAround([survey.grid.at(gate)]);
    game.events.push({ type: "spot-gate", n: index + 1, to: gate.to, x: gate.x, y: gate.y });
  });
}

export function isOnTheMove({ mood }: Pack): boolean {
  return mood === "hunting" || mood === "patrolling" || mood === "fleeing";
}

export function kindsOf({ foes }: Pack): string[] {
  const kinds: string[] = [];
  for (const { kind } of foes) kinds.push(kind);
  return kinds;
}

/** A pack that stays put is remembered where it is; one on the move is forgotten once out of sight. */
export function watchPacks(game: Game): void {
  const survey = floorIndexOf(game);
  for (const pack of floorOf(game).packs) {
    const { x, y, lastSeen } = pack;
    pack.inSight = survey.isLit(pack.x, pack.y);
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
  const survey = floorIndexOf(game);
  game.events.push({ type: "reveal" });
  survey.learnAround(survey.grid.cellsIn(survey.air));
  for (const item of floorOf(game).items) item.seen = true;
  spotGates(game, () => true);
  revealTraps(game, Infinity);
}
