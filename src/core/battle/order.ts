import { highestFirst, must } from "../../lib/index.js";
import { between } from "../dice.js";
import type { Game, ReadonlyGame } from "../game.js";
import type { Battle, Unit } from "../model/index.js";
import { isStanding, sheetOf } from "../units/index.js";
import { battleOf, idsOf, standingFoes, unitById } from "./sides.js";

type Paced = Battle["upcoming"][number][number];

/** The order of a turn to come, rolled now if it has not been yet. */
export function orderOn(game: Game, turn: number): string[] {
  const { upcoming, turn: now } = battleOf(game);
  while (upcoming.length < turn - now) upcoming.push(rollOrder(game));
  return idsOf(must(upcoming[turn - now - 1]));
}

/** Fallen heroes have a place too, in case they are revived. The party is listed first, so a tie goes to it. */
export function rollOrder(game: Game): Paced[] {
  return fastestFirst([...game.state.party, ...standingFoes(game)].map((unit) => rollPace(game, unit)));
}

/** Gives a newcomer its place in the turns that are already rolled. */
export function joinOrders(game: Game, unit: Unit): void {
  const battle = battleOf(game);
  battle.upcoming = battle.upcoming.map((order) => fastestFirst([...order, rollPace(game, unit)]));
}

function rollPace({ content, state }: Game, unit: Unit): Paced {
  const { orderJitter } = content.rules.battle;
  return {
    id: unit.id,
    pace: sheetOf(content, unit).totals.spd + between(state.dice.battle, -orderJitter, orderJitter),
  };
}

function fastestFirst(order: Paced[]): Paced[] {
  return highestFirst(order, ({ pace }) => pace);
}

export function standingAmong({ state }: ReadonlyGame, ids: readonly string[]): string[] {
  return ids.filter((id) => isStanding(must(unitById(state, id))));
}
