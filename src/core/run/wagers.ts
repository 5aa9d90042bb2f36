import { must } from "../../lib/index.js";
import { idsOf, inFront, isWithin } from "../battle/index.js";
import { newDice, shuffled } from "../dice.js";
import { createFoes } from "../floor/index.js";
import { entry, type Game, type ReadonlyGame } from "../game.js";
import type { Choice, Wager } from "../model/index.js";
import { bent, openRisks } from "../units/index.js";
import { boutFoes, numbered, packGold, stageOf } from "../world/index.js";

export function stakeOf(game: ReadonlyGame): number {
  return Math.max(5, Math.round((packGold(game.content, stageOf(game)) * game.content.rules.wagers.stake) / 5) * 5);
}

export function payoutOf(game: ReadonlyGame, id: string): number {
  return bent(game, "payout", stakeOf(game) * entry(game.content.wagers, id).pays);
}

/** The bookmaker takes no bet that the bout or the party's relics have already settled, and none from a party that cannot pay. */
export function wagerChoice(game: ReadonlyGame, bout: "elite" | "boss"): Choice {
  const { content, state } = game;
  const stage = stageOf(game);
  const foes = boutFoes(content, state.seed, stage, bout);
  const hasBackRow = createFoes(game, foes).some((foe) => !inFront(foe));
  const risks = openRisks(content, must(state.party[0]));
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
