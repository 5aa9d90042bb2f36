// Events: scenes with a decision. `oddsOf` prices an option for the screen and for play alike.

import { must, unreachable } from "../../lib/index.js";
import { chance, newDice, pick } from "../dice.js";
import { revealFloor } from "../floor/index.js";
import { entry, type Game, percentOf, type ReadonlyGame } from "../game.js";
import {
  type Choice,
  type Consequence,
  type Content,
  type Episode,
  type EventOption,
  MAX_SIDE,
  type Needs,
  type Odds,
  type RunState,
  type Stake,
  type StoryEvent,
} from "../model/index.js";
import {
  bellyToSpend,
  changeBelly,
  changeGold,
  gainModifier,
  gainRelic,
  giveUpRelic,
  hasRelicRoom,
  leaveUnderfoot,
  pickUp,
  spendBelly,
} from "../party/index.js";
import { heal, hurt, maxHpOf, sheetOf } from "../units/index.js";
import { gearPrize, numbered, packsWorth, stageOf } from "../world/index.js";
import { extraTalent, offerCount, relicChoice } from "./draft.js";
import { recruit, recruitOffers } from "./recruits.js";

type After = NonNullable<Needs["after"]>;

function fits(past: Episode, { event, option, won }: After): boolean {
  return (
    past.event === event &&
    past.option !== null &&
    past.option === (option ?? past.option) &&
    past.won === (won ?? past.won)
  );
}

export function hasHappened({ story }: RunState, after: After): boolean {
  return story.some((past) => fits(past, after));
}

/** The events that a decision makes due. */
export function sequelsOf({ events }: Content, past: Episode): StoryEvent[] {
  return [...events.values()].filter(({ id, needs }) => id !== past.event && needs?.after && fits(past, needs.after));
}

function isMet(state: RunState, { hero, relic, after }: Needs = {}): boolean {
  return (
    (hero === undefined || state.party.some(({ kind }) => kind === hero)) &&
    (relic === undefined || state.relics.some(({ id }) => id === relic)) &&
    (after === undefined || hasHappened(state, after))
  );
}

/** An option is left out if the party cannot pay for it, or could not take what it promises. */
function isOpen(game: ReadonlyGame, option: EventOption): boolean {
  const { state } = game;
  const holds = (relic: string | undefined): boolean => state.relics.some(({ id }) => id === (relic ?? id));
  const canPay = (stake: Consequence): boolean =>
    stake.type === "gold"
      ? state.gold + packsWorth(game.content, stageOf(game), stake.packs) >= 0
      : stake.type !== "belly" || bellyToSpend(game) + stake.belly >= 0;
  const isPossible = (each: Consequence): boolean => {
    if (each.type === "lose-relic") return holds(each.relic);
    if (each.type === "relic") return !holds(each.relic);
    if (each.type === "reveal") return state.floor !== null;
    const hasPlace = state.party.length < MAX_SIDE;
    if (each.type === "hero") return hasPlace && !isMet(state, { hero: each.hero });
    return each.type !== "pick" || each.of !== "recruit" || hasPlace;
  };
  const { stakes = [], win, lose } = option;
  return (
    isMet(state, option.needs) &&
    stakes.every(canPay) &&
    [stakes, win.gives ?? [], lose?.gives ?? []].flat().every(isPossible)
  );
}

export function eventChoice(game: ReadonlyGame, id: string): Choice {
  const options = entry(game.content.events, id).options.filter((option) => isOpen(game, option));
  return {
    kind: "event",
    event: id,
    offers: numbered(
      "event",
      options.map((option) => option.id),
    ),
  };
}

/** The stage's event. A story that has begun comes first, and one with a single option last. Empty if none is left. */
export function drawEvent(game: ReadonlyGame): Choice {
  const { content, state } = game;
  const { dungeon } = stageOf(game);
  const isDue = ({ id, zones, needs }: StoryEvent): boolean =>
    (zones?.includes(dungeon.id) ?? true) && isMet(state, needs) && state.story.every(({ event }) => event !== id);
  const due = [...content.events.values()]
    .filter(isDue)
    .map(({ id, needs }) => ({ needs, choice: eventChoice(game, id) }));
  const open = due.filter(({ choice }) => choice.offers.length > 0);
  const pools = [open.filter(({ needs }) => needs?.after), open.filter(({ choice }) => choice.offers.length > 1), open];
  const pool = pools.find(({ length }) => length > 0);
  return pool ? pick(newDice(state.seed, "event", state.stage), pool).choice : { kind: "event", offers: [] };
}

export function oddsOf(game: ReadonlyGame, event: string, id: string): Odds {
  const { content, state } = game;
  const option = must(entry(content.events, event).options.find((each) => each.id === id));
  let gold = state.gold;
  const priced = (list: Consequence[] = [], purse = gold): Stake[] =>
    list.map((each) => {
      if (each.type === "lose-relic") return { ...each, relic: each.relic ?? state.relics.at(-1)?.id ?? "" };
      if (each.type !== "gold") return each;
      // Nobody can lose more than they have.
      return { type: "gold", gold: Math.max(-purse, packsWorth(content, stageOf(game), each.packs)) || 0 };
    });
  const always = priced(option.stakes);
  for (const stake of always) if (stake.type === "gold") gold += stake.gold;
  const { luck } = sheetOf(content, must(state.party[0])).totals;
  const odds = Math.min(100, (option.chance ?? 100) + luck);
  const result = (won: boolean): Stake[] => [
    ...priced((won ? option.win : option.lose)?.gives),
    ...(sequelsOf(content, { event, option: id, won }).length > 0 ? [{ type: "sequel" } as const] : []),
  ];
  return { chance: odds, always, win: result(true), lose: odds < 100 ? result(false) : [] };
}

/** Plays an option, or with none walks away. Returns the picks that follow from it. */
export function decideEvent(game: Game, event: string, option: string | null): Choice[] {
  const { state } = game;
  const odds = option === null ? null : oddsOf(game, event, option);
  const won = odds !== null && chance(state.dice.map, odds.chance);
  state.story.push({ event, option, won });
  game.events.push({ type: "event", id: event, option, chance: odds && odds.chance < 100 ? odds.chance : null, won });
  const picks: Choice[] = [];
  if (odds) for (const stake of [...odds.always, ...(won ? odds.win : odds.lose)]) bear(game, stake, picks);
  return picks;
}

function bear(game: Game, stake: Stake, picks: Choice[]): void {
  const { state } = game;
  switch (stake.type) {
    case "gold":
      return changeGold(game, stake.gold);
    case "hp":
      for (const hero of state.party) {
        const amount = percentOf(maxHpOf(game, hero), Math.abs(stake.percent));
        if (stake.percent > 0) heal(game, hero, amount);
        else if (hero.hp > 1) hurt(game, hero, Math.min(amount, hero.hp - 1), "cost", null);
      }
      return;
    case "belly":
      return stake.belly < 0 ? spendBelly(game, -stake.belly) : changeBelly(game, stake.belly);
    case "item":
      return pickUp(game, stake.item) ? undefined : leaveUnderfoot(game, stake.item);
    case "modifier":
      return gainModifier(game, stake.modifier);
    case "relic":
      return hasRelicRoom(game)
        ? gainRelic(game, stake.relic)
        : void picks.push({ kind: "relic", offers: numbered("relic", [stake.relic]) });
    case "lose-relic":
      giveUpRelic(game, stake.relic);
      return void game.events.push({ type: "relic-lost", id: stake.relic });
    case "hero":
      return recruit(game, stake.hero);
    case "pick":
      return void picks.push(pickOf(game, stake.of));
    case "reveal":
      return revealFloor(game);
    case "sequel":
      return;
    default:
      return unreachable(stake);
  }
}

function pickOf(game: Game, what: (Stake & { type: "pick" })["of"]): Choice {
  switch (what) {
    case "relic":
    case "floor-relic":
      return relicChoice(game, what === "floor-relic");
    case "gear":
      return {
        kind: "reward",
        offers: gearPrize(game.content, game.state.seed, stageOf(game), "elite", offerCount(game)),
      };
    case "talent":
      return extraTalent(game);
    case "recruit":
      return { kind: "recruit", offers: numbered("hero", recruitOffers(game)) };
  }
}
