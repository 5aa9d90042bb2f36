import { must } from "../../lib/index.js";
import { entry } from "../game.js";
import {
  type Behaviour,
  type Content,
  type Floor,
  type FloorItem,
  type Pack,
  type PackMood,
  type Point,
  TILE,
} from "../model/index.js";

/** One turn of the party. Speeds of 0.7, 1.3 and 1.5 all divide it evenly, so time stays a whole number. */
export const TICKS_PER_TURN = 10_920;

export function ticksPerMove(speed: number): number {
  return Math.max(1, Math.round(TICKS_PER_TURN / speed));
}

export function bareFloor(tiles: string[], position: Point): Floor {
  const blank = TILE.unknown.repeat(tiles[0]?.length ?? 0);
  const known = tiles.slice().fill(blank);
  return {
    tiles,
    known,
    position,
    gates: [],
    traps: [],
    items: [],
    packs: [],
    shots: [],
    sights: [],
    turns: 0,
    paralysed: 0,
    confused: null,
  };
}

export function newItem(id: string, { x, y }: Point, gold = 0): FloorItem {
  return { x, y, id, gold, seen: false, left: false };
}

/** What a pack does while it has no party to mind. */
export function calmMood(behaviour: Behaviour): PackMood {
  return behaviour === "patrol" ? "patrolling" : behaviour === "wait" ? "asleep" : "idle";
}

export function newPack(content: Content, id: number, foes: readonly string[], { x, y }: Point): Pack {
  const { behaviour, speed } = entry(content.monsters, must(foes[0]));
  return {
    x,
    y,
    id,
    foes: foes.map((kind) => ({ kind, wounds: 0 })),
    wild: false,
    behaviour,
    mood: calmMood(behaviour),
    patience: 0,
    wait: ticksPerMove(speed),
    aim: 0,
    beat: [],
    lastSeen: null,
    inSight: false,
    hasFled: false,
    battle: null,
    gold: 0,
    item: null,
  };
}
