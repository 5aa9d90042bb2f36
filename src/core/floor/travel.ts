import { distance, sameSpot } from "../../lib/index.js";
import { type Game, GOLD, type ReadonlyGame } from "../game.js";
import type { GameEvent, Gate, Point, RefusalCode, StopReason } from "../model/index.js";
import { nextMeal, starvation } from "../party/index.js";
import { isStanding, maxHpOf } from "../units/index.js";
import { packAt } from "./packs.js";
import { type Route, routeAnywhereNew, routeOnward, routeTo } from "./routes.js";
import { floorOf, floorIndexOf } from "./floor-index.js";
import { gateAt, isRoaming, passTurn, sightUnderfoot, step } from "./turn.js";

/** No single command walks farther, even after a pack that it can never catch. */
const LONGEST_WALK = 500;

const LAST_TURNS = 10;

/** The events that end a walk, the most pressing first. */
const NEWS: [GameEvent["type"], StopReason][] = [
  ["battle-start", "battle"],
  ["trap", "trap"],
  ["spot-pack", "foe"],
  ["wake", "foe"],
  ["lure", "foe"],
  ["shoot", "hurt"],
  ["burst", "hurt"],
  ["starving", "hunger"],
  ["hungry", "hunger"],
  ["stumble", "confused"],
  ["spot-gate", "gate"],
  ["spot-room", "sight"],
  ["spot-item", "item"],
  ["bag-full", "item"],
];

const URGENCY = new Map(NEWS.map(([type], place) => [type, place]));

/** What a party on its way out does not stop for. */
const SIGHTSEEING: readonly StopReason[] = ["gate", "sight", "item"];

/** Gold is picked up on the way and auto-eat answers hunger, so neither asks for a decision. */
function isChore(game: Game, event: GameEvent): boolean {
  return event.type === "spot-item" ? event.id === GOLD : event.type === "hungry" && nextMeal(game) !== undefined;
}

function newsSince(game: Game, mark: number): StopReason | undefined {
  if (game.events.length === mark + 1 && game.events[mark]?.type === "step") return undefined;
  let pressing = NEWS.length;
  for (const event of game.events.slice(mark))
    if (!isChore(game, event)) pressing = Math.min(pressing, URGENCY.get(event.type) ?? pressing);
  return NEWS[pressing]?.[1] ?? (isWastingAway(game) ? "hunger" : undefined);
}

/** No one command starves a hero to death: near the end, a walk stops at every step. */
function isWastingAway(game: ReadonlyGame): boolean {
  const { state } = game;
  return state.belly === 0 && state.party.some((hero) => isStanding(hero) && hero.hp <= starvation(game) * LAST_TURNS);
}

/** Follows routes from `plan` until there is news or no route is left, and says which. */
function walk(
  game: Game,
  plan: () => Route | undefined,
  whenDone: () => StopReason,
  { prey, isLeaving = false }: { prey?: Point; isLeaving?: boolean } = {},
): void {
  const floor = floorOf(game);
  const { grid } = floorIndexOf(game);
  let route: Route | undefined;
  let reason: StopReason | undefined;
  for (let steps = 0, next = 0; reason === undefined && steps < LONGEST_WALK; steps++) {
    if (!route || next === route.cells.length || route.isStale()) {
      route = plan();
      next = 0;
    }
    const cell = route?.cells[next++];
    if (cell === undefined) {
      reason = whenDone();
      break;
    }
    const to = grid.spot(cell);
    // Walking into a pack is a decision, unless the pack is already coming or was the place asked for.
    const pack = packAt(game, to);
    if (pack && steps > 0 && pack.mood !== "hunting" && pack !== prey && pack.behaviour !== "ranged") {
      reason = "blocked";
      break;
    }
    const mark = game.events.length;
    if (floor.confused && isBesideKnownTrap(game)) passTurn(game);
    else step(game, to);
    if (!sameSpot(floor.position, to)) route = undefined;
    if (!game.state.party.some(isStanding)) return;
    const hasArrived = gateAt(game, floor.position) ?? sightUnderfoot(game);
    reason = hasArrived ? "arrived" : newsSince(game, mark);
    if (isLeaving && reason && SIGHTSEEING.includes(reason)) reason = undefined;
  }
  game.events.push({ type: "stop", reason: reason ?? "blocked" });
}

/** A confused step could stray onto it, so a traveller waits there for a clear head. */
function isBesideKnownTrap(game: ReadonlyGame): boolean {
  const { traps, position } = floorOf(game);
  return traps.some((trap) => trap.state === "revealed" && distance(trap, position) === 1);
}

function isAnythingGuarded(game: ReadonlyGame): boolean {
  return floorOf(game).packs.some(({ mood, lastSeen }) => mood === "asleep" && lastSeen !== null);
}

export function explore(game: Game): void {
  walk(
    game,
    () => routeOnward(game),
    () => (isAnythingGuarded(game) ? "guarded" : "explored"),
  );
}

export function travel(game: Game, spot: Point): void {
  const floor = floorOf(game);
  const prey = floor.packs.find((pack) => pack.lastSeen && sameSpot(pack, spot));
  const plan = (): Route | undefined => {
    const route = routeTo(game, prey?.inSight ? prey : spot);
    return route && prey ? { cells: route.cells, isStale: () => true } : route;
  };
  walk(game, plan, () => (sameSpot(floor.position, spot) ? "arrived" : "blocked"), { prey });
}

/** A gate seen across a pit has no known way to it yet, so the party explores until there is one. */
export function routeToGate(game: ReadonlyGame, gate: Gate): Route | undefined {
  return routeTo(game, gate) ?? routeAnywhereNew(game);
}

export function travelToGate(game: Game, gate: Gate): void {
  walk(
    game,
    () => routeToGate(game, gate),
    () => "blocked",
    { isLeaving: true },
  );
}

export function restRefusal(game: ReadonlyGame): RefusalCode | null {
  const { state, content } = game;
  if (floorOf(game).packs.some((pack) => pack.inSight)) return "foe-in-sight";
  if (state.party.every((hero) => !isStanding(hero) || hero.hp === maxHpOf(game, hero))) return "already-rested";
  return state.belly <= content.rules.belly.restUntil ? "too-hungry" : null;
}

/** Waits until full HP, a foe in sight or a low belly. */
export function rest(game: Game): void {
  let reason: StopReason | undefined;
  for (let turns = 0; reason === undefined && isRoaming(game) && turns < LONGEST_WALK; turns++) {
    const mark = game.events.length;
    passTurn(game);
    const refusal = restRefusal(game);
    reason =
      newsSince(game, mark) ??
      (refusal === null
        ? undefined
        : refusal === "foe-in-sight"
          ? "foe"
          : refusal === "too-hungry"
            ? "hunger"
            : "rested");
  }
  if (reason && game.state.party.some(isStanding)) game.events.push({ type: "stop", reason });
}
