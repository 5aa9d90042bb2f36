import { Scheduler } from "rot-js/lib/index.js";
import { best, distance, must, sameSpot } from "../../lib/index.js";
import { entry, type Game, percentOf, type ReadonlyGame } from "../game.js";
import type { Monster, Pack, Point, Trap } from "../model/index.js";
import { calmMood, foeStrength, TICKS_PER_TURN, ticksPerMove } from "../world/index.js";
import { shootAtParty } from "./shots.js";
import { isOnTheMove, kindsOf } from "./sight.js";
import { floorOf, floorIndexOf } from "./floor-index.js";

export function packAt(game: ReadonlyGame, spot: Point): Pack | undefined {
  return floorOf(game).packs.find(({ x, y }) => x === spot.x && y === spot.y);
}

function leaderOf({ content }: ReadonlyGame, pack: Pack): Monster {
  return entry(content.monsters, must(pack.foes[0]).kind);
}

/** The turns that the party can spend near a sleeper before the one that wakes it. */
export function dozesOf({ content }: ReadonlyGame, { mood, patience }: Pack): number | null {
  return mood === "asleep" ? Math.max(0, content.rules.packs.wakeTurns - 1 - patience) : null;
}

/** Stirs a pack into hunting; one that shoots only gets to its feet. */
export function rouse(game: Game, pack: Pack): void {
  if (pack.mood === "fleeing" || pack.mood === "cornered" || pack.mood === "regrouping") return;
  if (pack.mood === "asleep" && pack.inSight) game.events.push({ type: "wake", pack: pack.id, foes: kindsOf(pack) });
  pack.mood = pack.behaviour === "ranged" ? "idle" : "hunting";
  pack.patience = game.content.rules.packs.memory;
}

/** The packs' share of a turn. Returns the one that reaches the party, if any does. */
export function movePacks(game: Game): Pack | undefined {
  const { packs } = floorOf(game);

  for (const pack of packs) {
    updateMood(game, pack);
    if (pack.inSight && pack.mood !== "asleep" && pack.mood !== "regrouping")
      shootAtParty(game, pack, leaderOf(game, pack));
  }
  if (!packs.some(isOnTheMove)) return undefined;
  const movers = packs.filter(isOnTheMove);

  // The scheduler drifts if it keeps time itself, so each turn it is handed whole ticks, with ties already broken.
  const scheduler = new Scheduler.Speed();
  movers.forEach((pack, index) => {
    const speed = leaderOf(game, pack).speed * (pack.mood === "fleeing" ? game.content.rules.packs.flee.speed : 1);
    const mover = { pack, getSpeed: () => speed };
    for (; pack.wait <= TICKS_PER_TURN; pack.wait += ticksPerMove(speed)) {
      scheduler.add(mover, false, pack.wait * movers.length + index);
    }
    pack.wait -= TICKS_PER_TURN;
  });
  for (let due: { pack: Pack } | null; (due = scheduler.next());) if (takeStep(game, due.pack)) return due.pack;
  return undefined;
}

function updateMood(game: Game, pack: Pack): void {
  if (pack.mood === "fleeing") {
    if (pack.patience-- <= 0) pack.mood = "cornered";
  } else if (pack.mood === "regrouping") {
    // It keeps its feet and its place, so that a retreat buys neither a second free turn nor a pursuer.
    if (--pack.patience <= 0) pack.mood = "idle";
  } else if (pack.mood === "asleep") {
    const isNear = pack.inSight && distance(pack, floorOf(game).position) <= game.content.rules.packs.wakeRadius;
    if (isNear && ++pack.patience >= game.content.rules.packs.wakeTurns) rouse(game, pack);
  } else if (pack.inSight) {
    rouse(game, pack);
  } else if (pack.mood === "hunting" && pack.patience-- <= 0) {
    pack.mood = pack.battle && pack.behaviour === "wait" ? "idle" : calmMood(pack.behaviour);
    pack.patience = 0;
  }
}

/** Returns whether the step was into the party. */
function takeStep(game: Game, pack: Pack): boolean {
  const floor = floorOf(game);
  const index = floorIndexOf(game);
  const { grid } = index;
  const open = leaderOf(game, pack).flies ? index.air : index.ground;
  const here = grid.at(pack);
  const party = grid.at(floor.position);
  const isFree = (cell: number): boolean =>
    open[cell] === 1 &&
    !floor.packs.some((other) => grid.at(other) === cell) &&
    !floor.gates.some((gate) => grid.at(gate) === cell);
  const steps = grid.steps.map((step) => here + step);
  let next: number | undefined;

  if (pack.mood === "fleeing") {
    const { depth } = grid.flood(party, open);
    // It keeps to the ground, so that whoever runs it down can reach it.
    next = best(
      steps.filter((cell) => isFree(cell) && index.ground[cell] === 1 && must(depth[cell]) > must(depth[here])),
      (cell) => must(depth[cell]),
    );
  } else {
    if (pack.mood === "hunting" && steps.includes(party)) return true;
    if (pack.mood === "patrolling" && pack.beat[0] && sameSpot(pack, pack.beat[0])) pack.beat.reverse();
    const goal = pack.mood === "hunting" ? floor.position : pack.beat[0];
    if (!goal) return false;
    const depth = pack.mood === "hunting" ? grid.flood(party, open, here).depth : index.depthsTo(goal, open);
    next = steps.find((cell) => depth[cell] !== 0 && depth[cell] === must(depth[here]) - 1 && isFree(cell));
    if (next === party) return true;
    if (next === undefined && pack.mood === "hunting") {
      const isAhead = (cell: number): boolean => steps.includes(cell) && depth[cell] === must(depth[here]) - 1;
      shove(
        game,
        pack,
        floor.packs.find((other) => other.mood !== "hunting" && isAhead(grid.at(other))),
      );
    }
  }
  if (next === undefined) return false;
  ({ x: pack.x, y: pack.y } = grid.spot(next));
  const trap = floor.traps.find((each) => each.state === "revealed" && sameSpot(each, pack));
  if (trap && pack.mood === "hunting" && !leaderOf(game, pack).flies) lure(game, pack, trap);
  return false;
}

/** A hunter wakes a sleeper that bars its way, and pushes past any other pack. */
function shove(game: Game, hunter: Pack, other: Pack | undefined): void {
  if (other?.mood === "asleep") rouse(game, other);
  else if (other && !leaderOf(game, hunter).flies && !leaderOf(game, other).flies)
    [hunter.x, hunter.y, other.x, other.y] = [other.x, other.y, hunter.x, hunter.y];
}

/** Whatever a trap does to the party, it wounds a pack, and holds it up. */
function lure(game: Game, pack: Pack, trap: Trap): void {
  const { percent, turns } = game.content.rules.packs.lure;
  trap.state = "spent";
  for (const foe of pack.foes) {
    const { hp } = foeStrength(game, foe.kind);
    foe.wounds = Math.min(hp - 1, foe.wounds + percentOf(hp, percent));
  }
  pack.wait += turns * TICKS_PER_TURN;
  game.events.push({
    type: "lure",
    kind: trap.kind,
    pack: pack.id,
    foes: kindsOf(pack),
    percent,
    x: trap.x,
    y: trap.y,
  });
}
