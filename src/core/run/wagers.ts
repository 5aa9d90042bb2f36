import { must } from "../../lib/index.js";
import { idsOf, inFront, isAgainst, isWithin } from "../battle/index.js";
import { newDice, shuffled } from "../dice.js";
import { entry, type Game, type ReadonlyGame } from "../game.js";
import type { Choice, Wager } from "../model/index.js";
import { bent, openRisks } from "../units/index.js";
import { boutAt, createFoes, numbered, packsWorth, stageOf } from "../world/index.js";

export function stakeOf(game: ReadonlyGame): number {
  return packsWorth(game.content, stageOf(game), game.content.rules.wagers.stake);
}

export function payoutOf(game: ReadonlyGame, id: string): number {
  return bent(game, "payout", stakeOf(game) * entry(game.content.wagers, id).pays);
}

/** The bookmaker takes no bet that the bout, its boss or the party's relics have already settled, and none from a party that cannot pay. */
export function wagerChoice(game: ReadonlyGame, bout: "elite" | "boss"): Choice {
  const { content, state } = game;
  const stage = stageOf(game);
  const { foes } = boutAt(game, stage, bout);
  const hasBackRow = createFoes(game, foes).some((foe) => !inFront(foe));
  const auras = foes.flatMap((foe) => entry(content.monsters, foe).skills ?? []).filter((id) => isAgainst(content, id));
  const risks = openRisks(content, { ...must(state.party[0]), auras });
  const isOpen = ({ needs = {}, when }: Wager): boolean =>
    (needs.bout ?? bout) === bout &&
    foes.length >= (needs.foes ?? 0) &&
    (hasBackRow || !needs.backRow) &&
    (when?.risk === undefined || (risks.includes(when.risk) && risks.length > 1));
  const isLast = bout === "boss" && stage.dungeon.next === undefined;
  const open = isLast || state.gold < stakeOf(game) ? [] : [...content.wagers.values()].filter(isOpen);
  const drawn = shuffled(newDice(state.seed, "wagers", state.stage), open).slice(0, content.rules.loot.offers);
  return { kind: "wager", offers: numbered("wager", idsOf(drawn)) };
}

export function placeWager(game: Game, id: string): void {
  const stake = stakeOf(game);
  game.state.gold -= stake;
  game.state.wager = { id, stake, payout: payoutOf(game, id), count: 0 };
  game.events.push({ type: "wager", id, state: "placed", gold: stake });
}

export function settleWager(game: Game, foesFell: boolean): void {
  const { content, state } = game;
  if (!state.wager) return;
  const { id, count, stake, payout } = state.wager;
  const won = foesFell && isWithin(count, entry(content.wagers, id));
  state.wager = null;
  if (won) state.gold += payout;
  game.events.push({ type: "wager", id, state: won ? "won" : "lost", gold: won ? payout : stake });
}
