import { must, unreachable } from "../../lib/index.js";
import { answerCrowd, idsOf } from "../battle/index.js";
import { type Game, percentOf, type ReadonlyGame } from "../game.js";
import type { Offer, Percent, RefusalCode, StageKind } from "../model/index.js";
import {
  gainModifier,
  gainRelic,
  hasRelicRoom,
  isBagFull,
  learn,
  learnerOf,
  pickUp,
  sellRelic,
} from "../party/index.js";
import { bent, heal, maxHpOf } from "../units/index.js";
import { numbered } from "../world/index.js";
import { decideEvent } from "./events.js";
import { recruit } from "./recruits.js";
import { buy, priceOf } from "./shop.js";
import { goThrough, offer } from "./stage.js";
import { placeWager, stakeOf } from "./wagers.js";

function offerAt({ state }: ReadonlyGame, n: number): Offer | undefined {
  return state.choices[0]?.offers.find((each) => each.n === n);
}

export function takeRefusal(game: ReadonlyGame, n: number): RefusalCode | null {
  const chosen = offerAt(game, n);
  if (!chosen) return "no-such-choice";
  if ((chosen.kind === "wager" ? stakeOf(game) : priceOf(game, chosen)) > game.state.gold) return "not-enough-gold";
  return chosen.kind === "item" && isBagFull(game) ? "bag-full" : null;
}

/** Takes an offer. A shop stays open; any other choice is then made. */
export function take(game: Game, n: number): void {
  const { state } = game;
  const chosen = must(offerAt(game, n));
  const { making } = must(state.choices[0]);
  if (making !== undefined) {
    state.choices.shift();
    const incoming = must(offerAt(game, making));
    // At the price that was shown, even if the relic that goes had bent it.
    const price = priceOf(game, incoming);
    sellRelic(game, chosen.id);
    return incoming.price === undefined ? take(game, making) : buy(game, incoming, price);
  }
  if (chosen.kind === "relic" && !hasRelicRoom(game))
    return offer(game, [
      { kind: "replace", offers: numbered("relic", idsOf(state.relics)), making: n },
      ...state.choices,
    ]);
  if (chosen.price !== undefined) return buy(game, chosen);
  switch (chosen.kind) {
    case "gate":
      return goThrough(game, chosen.id as StageKind);
    case "item":
      pickUp(game, chosen.id);
      break;
    case "hero":
      recruit(game, chosen.id);
      break;
    case "modifier":
      gainModifier(game, chosen.id);
      break;
    case "heal":
      for (const hero of state.party) heal(game, hero, percentOf(maxHpOf(game, hero), restHeal(game)));
      break;
    case "relic":
      gainRelic(game, chosen.id);
      break;
    case "talent":
      takeTalent(game, chosen.id);
      break;
    case "wager":
      placeWager(game, chosen.id);
      break;
    case "reroll":
      return answerCrowd(game, true);
    case "event":
      return closeEvent(game, chosen.id);
    default:
      return unreachable(chosen.kind);
  }
  moveOn(game);
}

export function restHeal(game: ReadonlyGame): Percent {
  return bent(game, "rest", game.content.rules.rest.heal);
}

function takeTalent(game: Game, id: string): void {
  const hero = learnerOf(game, id);
  if (!hero) return;
  learn(game, hero, id);
  game.events.push({ type: "talent", hero: hero.id, id });
}

function closeEvent(game: Game, option: string | null): void {
  const [choice, ...later] = game.state.choices;
  offer(game, [...decideEvent(game, must(choice?.event), option), ...later]);
}

export function moveOn(game: Game): void {
  if (game.state.battle) return answerCrowd(game, false);
  if (game.state.choices[0]?.kind === "event") return closeEvent(game, null);
  const [next] = game.state.choices.slice(1);
  // The smith may have had the stake.
  offer(game, game.state.choices.slice(next?.kind === "wager" && game.state.gold < stakeOf(game) ? 2 : 1));
}
