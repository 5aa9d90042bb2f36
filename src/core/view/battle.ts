import {
  actorOf,
  battleOf,
  canMakeLastStand,
  canRetreat,
  jeerOn,
  OFF_FIELD,
  shareOf,
  unitById,
} from "../battle/index.js";
import type { ReadonlyGame } from "../game.js";
import type { BattleView, FoeView, Unit } from "../model/index.js";
import { dangerOf, isStanding, type Strength, strengthOf, threatOf } from "../units/index.js";
import { optionsOf } from "./forecast.js";

import { foeView } from "./units.js";

export function battleView(game: ReadonlyGame): BattleView {
  const { content, state } = game;
  const { kind, turn, order, foes } = battleOf(game);
  const waiting: string[] = [];
  for (const id of order) if (isStanding(unitById(state, id) as Unit)) waiting.push(id);
  const onField: FoeView[] = [];
  for (const foe of foes) if (foe.slot !== OFF_FIELD) onField.push(foeView(game, foe));
  return {
    kind,
    turn,
    turnLimit: content.rules.battle.turnLimit,
    actor: actorOf(game).id,
    order: waiting,
    foes: onField,
    options: optionsOf(game),
    jeer: jeerOn(content, turn),
    shares: { party: Math.floor(shareOf(game, state.party)), foes: Math.floor(shareOf(game, foes)) },
    trivial: isTrivial(game),
    canRetreat: canRetreat(game),
  };
}

export function strengthsOf({ content }: ReadonlyGame, side: readonly Unit[]): Strength[] {
  const mights: Strength[] = [];
  for (const unit of side) if (isStanding(unit)) mights.push(strengthOf(content, unit));
  return mights;
}

/** A boss is never trivial, and neither is a fight in which a hero is close to falling. */
function isTrivial(game: ReadonlyGame): boolean {
  const { content, state } = game;
  const { foes } = battleOf(game);
  for (const foe of foes) if (foe.rank === "boss" && isStanding(foe)) return false;
  for (const hero of state.party) if (isStanding(hero) && canMakeLastStand(game, hero)) return false;
  return dangerOf(content, threatOf(strengthsOf(game, state.party), strengthsOf(game, foes))) === "trivial";
}
