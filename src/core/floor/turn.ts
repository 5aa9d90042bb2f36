import { remove, sameSpot } from "../../lib/index.js";
import { startBattle } from "../battle/index.js";
import { chance, pick } from "../dice.js";
import { type Game, GOLD, percentOf, type ReadonlyGame } from "../game.js";
import {
  type Content,
  type Direction,
  DIRECTIONS,
  type Floor,
  type Gate,
  type Pack,
  type Point,
  type Trap,
  type Unit,
} from "../model/index.js";
import { autoEat, burnBelly, earn, pickUp, starvation } from "../party/index.js";
import { bent, hurt, isForbidden, isStanding, maxHpOf, tickStatuses } from "../units/index.js";
import { createFoes } from "../world/index.js";
import { movePacks, packAt } from "./packs.js";
import { flyShots } from "./shots.js";
import { kindsOf, lookAround, revealTraps, watchPacks } from "./sight.js";
import { floorOf, floorIndexOf } from "./floor-index.js";
import { springTrap } from "./deeds.js";

const OFFSETS: Record<Direction, [number, number]> = {
  n: [0, -1],
  ne: [1, -1],
  e: [1, 0],
  se: [1, 1],
  s: [0, 1],
  sw: [-1, 1],
  w: [-1, 0],
  nw: [-1, -1],
};

export function beside({ x, y }: Point, direction: Direction): Point {
  const [dx, dy] = OFFSETS[direction];
  return { x: x + dx, y: y + dy };
}

export function gateAt(game: ReadonlyGame, spot: Point): Gate | undefined {
  return floorOf(game).gates.find(({ x, y }) => x === spot.x && y === spot.y);
}

/** The set piece whose event waits under the party's feet. */
export function sightUnderfoot(game: ReadonlyGame): Floor["sights"][number] | undefined {
  const { sights, position } = floorOf(game);
  return sights.find((sight) => sight.event !== undefined && sameSpot(sight, position));
}

/** A flyer can be fought over a pit. */
export function canEnter(game: ReadonlyGame, spot: Point): boolean {
  const index = floorIndexOf(game);
  return index.ground[index.grid.at(spot)] === 1 || packAt(game, spot) !== undefined;
}

/** Whether the party can go on walking: it is alive, in no battle and not in a gate. */
export function isRoaming(game: ReadonlyGame): boolean {
  return !game.state.battle && game.state.party.some(isStanding) && !gateAt(game, floorOf(game).position);
}

/** One step onto a neighbouring tile, or into the pack that stands there. */
export function step(game: Game, wanted: Point): void {
  const { state, events } = game;
  const floor = floorOf(game);
  const astray = floor.confused !== null && chance(state.dice.map, floor.confused.astray);
  const to = astray
    ? pick(
        state.dice.map,
        DIRECTIONS.map((way) => beside(floor.position, way)).filter((spot) => !sameSpot(spot, wanted)),
      )
    : wanted;
  state.tally.actions++;
  // Leaving the floor is never an accident.
  if (astray && (!canEnter(game, to) || gateAt(game, to))) {
    events.push({ type: "stumble" });
    return passTurn(game);
  }
  const pack = packAt(game, to);
  if (pack) return passTurn(game, undefined, pack);

  floor.position = to;
  events.push({ type: "step", x: to.x, y: to.y, astray });
  gather(game);
  lookAround(game);
  passTurn(
    game,
    floor.traps.find(({ x, y, state }) => x === to.x && y === to.y && state !== "spent"),
  );
}

function gather(game: Game): void {
  const { items, position } = floorOf(game);
  for (const item of items.filter(({ x, y }) => x === position.x && y === position.y)) {
    if (item.id === GOLD) earn(game, item.gold);
    if (item.id === GOLD || pickUp(game, item.id)) remove(items, item);
    else item.left = item.seen = true;
  }
}

export function search(game: Game): void {
  game.events.push({ type: "search", found: revealTraps(game, game.content.rules.floor.searchRadius) });
  // Otherwise searching at every step would heal twice as much along the same way.
  playTurn(game, undefined, undefined, false);
}

/** All that follows the party's action. Turns of paralysis pass at once. */
export function passTurn(game: Game, trap?: Trap, contact?: Pack): void {
  const floor = floorOf(game);
  playTurn(game, trap, contact);
  for (; floor.paralysed > 0 && isRoaming(game); floor.paralysed--) playTurn(game);
  floor.paralysed = 0;
}

/** Belly, trap, packs, statuses, starvation, regeneration, auto-eat. */
function playTurn(game: Game, trap?: Trap, met?: Pack, mends = true): void {
  const { content, state } = game;
  const floor = floorOf(game);
  const wasStarving = state.belly === 0;
  if (floor.confused && --floor.confused.turns === 0) {
    floor.confused = null;
    game.events.push({ type: "clear-headed" });
  }
  burnBelly(game, 1);
  if (trap) springTrap(game, trap);
  let contact = met;
  if (!contact && isRoaming(game)) {
    flyShots(game);
    contact = movePacks(game);
    watchPacks(game);
  }
  floor.turns++;
  state.turn++;
  for (const hero of state.party) {
    if (hero.statuses.length > 0) tickStatuses(game, hero, 1);
    if (wasStarving && isStanding(hero)) hurt(game, hero, starvation(game), "starvation", null);
    if (mends && state.belly > 0 && floor.turns % content.rules.floor.regen.every === 0) regenerate(game, hero);
  }
  if (!state.party.some(isStanding)) return;
  autoEat(game);
  if (contact) engage(game, contact);
}

function regenerate(game: Game, hero: Unit): void {
  const maxHp = maxHpOf(game, hero);
  if (hero.hp === maxHp || !isStanding(hero) || isForbidden(game.content, hero, "heal")) return;
  hero.hp = Math.min(maxHp, hero.hp + bent(game, "mending", mending(game.content, maxHp)));
}

/** The HP that a hero gets back each time wounds mend. */
export function mending(content: Content, maxHp: number): number {
  return Math.max(1, percentOf(maxHp, content.rules.floor.regen.percent));
}

function engage(game: Game, pack: Pack): void {
  const foes = pack.battle?.foes ?? createFoes(game, kindsOf(pack));
  foes.forEach((foe, index) => (foe.hp = Math.max(1, maxHpOf(game, foe) - (pack.foes[index]?.wounds ?? 0))));
  floorOf(game).shots = [];
  const ambush = pack.mood === "asleep";
  startBattle(game, "pack", foes, { pack, ambush, corridor: floorIndexOf(game).isCorridor(floorOf(game).position) });
}
