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
import type { Scene } from "../game.js";
import type { BattleView, FoeView, Unit } from "../model/index.js";
import { dangerOf, isStanding, type Might, mightOf, threatOf } from "../units/index.js";
import { optionsOf } from "./forecast.js";

import { foeView } from "./units.js";

export function battleView(scene: Scene): BattleView {
  const { content, state } = scene;
  const { kind, turn, order, foes } = battleOf(scene);
  const waiting: string[] = [];
  for (const id of order) if (isStanding(unitById(state, id) as Unit)) waiting.push(id);
  const onField: FoeView[] = [];
  for (const foe of foes) if (foe.slot !== OFF_FIELD) onField.push(foeView(scene, foe));
  return {
    kind,
    turn,
    turnLimit: content.rules.battle.turnLimit,
    actor: actorOf(scene).id,
    order: waiting,
    foes: onField,
    options: optionsOf(scene),
    jeer: jeerOn(content, turn),
    shares: { party: Math.floor(shareOf(scene, state.party)), foes: Math.floor(shareOf(scene, foes)) },
    trivial: isTrivial(scene),
    canRetreat: canRetreat(scene),
  };
}

export function mightsOf({ content }: Scene, side: readonly Unit[]): Might[] {
  const mights: Might[] = [];
  for (const unit of side) if (isStanding(unit)) mights.push(mightOf(content, unit));
  return mights;
}

/** A boss is never trivial, and neither is a fight in which a hero is close to falling. */
function isTrivial(scene: Scene): boolean {
  const { content, state } = scene;
  const { foes } = battleOf(scene);
  for (const foe of foes) if (foe.rank === "boss" && isStanding(foe)) return false;
  for (const hero of state.party) if (isStanding(hero) && canMakeLastStand(scene, hero)) return false;
  return dangerOf(content, threatOf(mightsOf(scene, state.party), mightsOf(scene, foes))) === "trivial";
}
