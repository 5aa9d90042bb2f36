import { battleOf, type Blow, mindOf, standBlockDown } from "../battle/index.js";
import type { ReadonlyGame } from "../game.js";
import { aTurnLater, isStanding } from "../units/index.js";

/** A blow that is yet to come, between the units as they will be by then: without what is due to end first. */
export function foreseen(game: ReadonlyGame, blow: Blow): Blow {
  const isLater = blow.turn > battleOf(game).turn;
  const isBared = blow.target.guard !== null && !isCovered(game, blow);
  if (!isLater && !isBared) return blow;
  let target = isLater ? aTurnLater(blow.target) : blow.target;
  if (isBared) standBlockDown((target = { ...target }));
  const { source, skill, turn, risk } = blow;
  return { source: isLater ? aTurnLater(source) : source, skill, turn, target, risk };
}

/** Whether the target's defence is sure to last until the blow. An order that is not rolled yet promises nothing. */
function isCovered(game: ReadonlyGame, { source, target, turn }: Blow): boolean {
  const { order, foes, turn: now } = battleOf(game);
  if (target.side === "foes") return turn === now;
  for (const foe of foes) {
    if (!isStanding(foe) || !target.guard?.until.includes(foe.id)) continue;
    const acts = mindOf(foe).intent.turn;
    if (acts > turn) return true;
    if (acts === turn && (foe === source || (turn === now && order.indexOf(foe.id) > order.indexOf(source.id))))
      return true;
  }
  return false;
}
