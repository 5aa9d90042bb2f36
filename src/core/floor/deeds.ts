import { distance, remove, sameSpot, unreachable } from "../../lib/index.js";
import { runActions, triggerContext } from "../battle/index.js";
import { chance, pick } from "../dice.js";
import { entry, type Game } from "../game.js";
import { type EffectAction, type FloorDeed, isFloorDeed, type Trap } from "../model/index.js";
import { changeBelly } from "../party/index.js";
import { amountOf, bent, hurt, isStanding } from "../units/index.js";
import { rouse } from "./packs.js";
import { lookAround, revealFloor } from "./sight.js";
import { floorOf, floorIndexOf } from "./floor-index.js";

/** Stepping on a trap reveals it, fires it and leaves a harmless mark. */
export function springTrap(game: Game, trap: Trap): void {
  trap.state = "spent";
  game.events.push({ type: "trap", kind: trap.kind, x: trap.x, y: trap.y });
  for (const deed of [entry(game.content.traps, trap.kind).effect].flat()) {
    if (isFloorDeed(deed)) runFloorDeed(game, deed, trap.kind);
    else strikeParty(game, deed, trap.kind);
  }
}

/** A deed for the whole party is done once, and any other to each hero by itself. */
function strikeParty(game: Game, deed: EffectAction, trap: string): void {
  const heroes = game.state.party.filter(isStanding);
  const isShared = deed.type === "gold" || deed.type === "feed" || deed.to === "allies";
  for (const hero of isShared ? heroes.slice(0, 1) : heroes) {
    if (deed.type !== "hurt" || isShared) runActions(game, [deed], triggerContext(hero));
    else if (chance(game.state.dice.map, deed.chance ?? 100))
      hurt(game, hero, amountOf(game.content, deed.amount, { doer: hero, recipient: hero, hit: 0 }), "trap", trap);
  }
}

/** `trap` is null for an item's deed. */
export function runFloorDeed(game: Game, deed: FloorDeed, trap: string | null): void {
  const { state, events } = game;
  const floor = floorOf(game);
  if (!chance(state.dice.map, deed.chance ?? 100)) return;
  switch (deed.type) {
    case "spikes":
      for (const hero of state.party.filter(isStanding))
        hurt(game, hero, bent(game, "spikes", deed.damage), "trap", trap);
      for (const pack of floor.packs) if (distance(pack, floor.position) <= deed.noise) rouse(game, pack);
      return;
    case "paralyse":
      floor.paralysed = deed.turns;
      events.push({ type: "paralysed", turns: deed.turns });
      return;
    case "warp":
      return warp(game);
    case "confuse":
      floor.confused = { turns: deed.turns, astray: deed.astray };
      events.push({ type: "confused", turns: deed.turns });
      return;
    case "snatch": {
      if (state.bag.length === 0) return;
      const item = pick(state.dice.map, state.bag);
      remove(state.bag, item);
      events.push({ type: "item-lost", item });
      return;
    }
    case "hunger":
      return changeBelly(game, -deed.belly);
    case "reveal":
      return revealFloor(game);
    default:
      return unreachable(deed);
  }
}

function warp(game: Game): void {
  const floor = floorOf(game);
  const index = floorIndexOf(game);
  const { grid } = index;
  const taken = [...floor.packs, ...floor.gates, ...floor.traps, ...floor.items, ...floor.sights];
  // Only where the party could have walked, so that a warp never strands it.
  const { depth } = grid.flood(grid.at(floor.position), index.ground);
  const free = grid
    .cellsIn(depth)
    .map((cell) => grid.spot(cell))
    .filter((spot) => !taken.some((thing) => sameSpot(thing, spot)));
  if (free.length === 0) return;
  floor.position = pick(game.state.dice.map, free);
  game.events.push({ type: "warp", ...floor.position });
  lookAround(game);
}
