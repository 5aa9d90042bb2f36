import { actorOf, battleOf, canRetreat, jeerOn, OFF_FIELD, shareOf, unitById } from "../battle/index.js";
import type { Scene } from "../game.js";
import type { BattleView, Unit } from "../model/index.js";
import { dangerOf, hpShare, isStanding, type Might, mightOf, threatOf } from "../units/index.js";
import { optionsOf } from "./forecast.js";

import { foeView } from "./units.js";

export function battleView(scene: Scene): BattleView {
  const { content, state } = scene;
  const { kind, turn, order, foes } = battleOf(scene);
  return {
    kind,
    turn,
    turnLimit: content.rules.battle.turnLimit,
    actor: actorOf(scene).id,
    order: order.filter((id) => isStanding(unitById(state, id) as Unit)),
    foes: foes.filter(({ slot }) => slot !== OFF_FIELD).map((foe) => foeView(scene, foe)),
    options: optionsOf(scene),
    jeer: jeerOn(content, turn),
    shares: { party: Math.floor(shareOf(scene, state.party)), foes: Math.floor(shareOf(scene, foes)) },
    trivial: isTrivial(scene),
    canRetreat: canRetreat(scene),
  };
}

export function mightsOf({ content }: Scene, side: readonly Unit[]): Might[] {
  return side.filter(isStanding).map((unit) => mightOf(content, unit));
}

/** A boss is never trivial, and neither is a fight in which a hero is close to falling. */
function isTrivial(scene: Scene): boolean {
  const { content, state } = scene;
  const { foes } = battleOf(scene);
  if (foes.some((foe) => foe.rank === "boss" && isStanding(foe))) return false;
  if (state.party.some((hero) => isStanding(hero) && hpShare(scene, hero) < content.rules.battle.lastStandBelow))
    return false;
  return dangerOf(content, threatOf(mightsOf(scene, state.party), mightsOf(scene, foes))) === "trivial";
}
