import { distance, remove, sameSpot } from "../../lib/index.js";
import { pick } from "../dice.js";
import { entry, type Game } from "../game.js";
import type { Trap } from "../model/index.js";
import { changeBelly } from "../party/index.js";
import { hurt, isStanding, suffer } from "../units/index.js";
import { rouse } from "./packs.js";
import { lookAround } from "./sight.js";
import { floorOf, floorIndexOf } from "./floor-index.js";

/** Stepping on a trap reveals it, fires it and leaves a harmless mark. */
export function springTrap(game: Game, trap: Trap): void {
  const { state, events } = game;
  const floor = floorOf(game);
  const { effect } = entry(game.content.traps, trap.kind);
  const heroes = state.party.filter(isStanding);
  trap.state = "spent";
  events.push({ type: "trap", kind: trap.kind, x: trap.x, y: trap.y });
  switch (effect.type) {
    case "spikes":
      for (const hero of heroes) hurt(game, hero, effect.damage, "trap", trap.kind);
      for (const pack of floor.packs) if (distance(pack, trap) <= effect.noise) rouse(game, pack);
      return;
    case "afflict":
      for (const hero of heroes) suffer(game, hero, effect);
      return;
    case "paralyse":
      floor.paralysed = effect.turns;
      events.push({ type: "paralysed", turns: effect.turns });
      return;
    case "warp":
      return warp(game);
    case "confuse":
      floor.confused = { turns: effect.turns, astray: effect.astray };
      events.push({ type: "confused", turns: effect.turns });
      return;
    case "snatch": {
      if (state.bag.length === 0) return;
      const item = pick(state.dice.map, state.bag);
      remove(state.bag, item);
      events.push({ type: "item-lost", item });
      return;
    }
    case "hunger":
      return changeBelly(game, -effect.belly);
  }
}

function warp(game: Game): void {
  const floor = floorOf(game);
  const index = floorIndexOf(game);
  const { grid } = index;
  const taken = [...floor.packs, ...floor.gates, ...floor.traps, ...floor.items];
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
