import {
  actorOf,
  battleOf,
  canMakeLastStand,
  canRetreat,
  idsOf,
  intentsOf,
  jeerOn,
  OFF_FIELD,
  retreatCost,
  shareOf,
  standingAmong,
} from "../battle/index.js";
import type { ReadonlyGame } from "../game.js";
import type { BattleView, Detail, IntentView, Unit } from "../model/index.js";
import { bent, dangerOf, isStanding, type Strength, strengthOf, threatOf } from "../units/index.js";
import { optionsOf } from "./forecast.js";
import { damageIfExposed, foreseeIntents } from "./intents.js";
import { foeView } from "./units.js";

export function battleView(game: ReadonlyGame, detail: Detail): BattleView {
  const { content, state } = game;
  const { kind, turn, front, order, upcoming, foes } = battleOf(game);
  const foreseen = foreseeIntents(game);
  const shownBy = (foe: Unit): IntentView[] => intentsOf(foe).flatMap((intent) => foreseen.get(intent)?.view ?? []);
  return {
    kind,
    turn,
    turnLimit: content.rules.battle.turnLimit,
    front,
    actor: actorOf(game).id,
    order: standingAmong(game, order),
    nextOrder: standingAmong(game, idsOf(upcoming[0] ?? [])),
    foes: foes.filter((foe) => foe.slot !== OFF_FIELD).map((foe) => foeView(content, foe, shownBy(foe))),
    options: optionsOf(game, detail),
    exposed: detail === "full" ? damageIfExposed(game, foreseen) : 0,
    focus: bent(game, "focus", content.rules.battle.focus),
    jeer: jeerOn(content, turn),
    shares: { party: Math.floor(shareOf(game, state.party)), foes: Math.floor(shareOf(game, foes)) },
    trivial: isTrivial(game),
    canRetreat: canRetreat(game),
    retreatCost: retreatCost(game),
  };
}

export function strengthsOf({ content }: ReadonlyGame, side: readonly Unit[]): Strength[] {
  return side.filter(isStanding).map((unit) => strengthOf(content, unit));
}

/** A boss is never trivial, and neither is a fight in which a hero is close to falling. */
function isTrivial(game: ReadonlyGame): boolean {
  const { content, state } = game;
  const { foes } = battleOf(game);
  for (const foe of foes) if (foe.rank === "boss" && isStanding(foe)) return false;
  for (const hero of state.party) if (isStanding(hero) && canMakeLastStand(game, hero)) return false;
  return dangerOf(content, threatOf(strengthsOf(game, state.party), strengthsOf(game, foes))) === "trivial";
}
