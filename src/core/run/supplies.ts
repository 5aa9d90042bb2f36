import { must, remove } from "../../lib/index.js";
import { actorOf, canRetreat, runActions, triggerContext, recipientsOf, spendAction } from "../battle/index.js";
import { runFloorDeed } from "../floor/index.js";
import { entry, type Game, type ReadonlyGame } from "../game.js";
import {
  type CommandOf,
  type EffectAction,
  isFloorDeed,
  type Item,
  type RefusalCode,
  type Unit,
} from "../model/index.js";
import { heroById } from "../party/index.js";
import { isForbidden, isHarmful, isStanding, maxHpOf, worstOff } from "../units/index.js";
import { concludeBattle } from "./aftermath.js";

type Use = NonNullable<Item["use"]>;

function userOf(game: ReadonlyGame): Unit {
  return game.state.battle ? actorOf(game) : must(game.state.party.find(isStanding));
}

function wouldHelp(game: ReadonlyGame, deed: EffectAction, target: Unit): boolean {
  const { content, state } = game;
  if (deed.type === "feed") return state.belly < content.rules.belly.max;
  return recipientsOf(game, deed, triggerContext(userOf(game), target)).some((unit) => {
    if (deed.type === "heal") return unit.hp < maxHpOf(game, unit) && !isForbidden(content, unit, "heal");
    if (deed.type === "cure") return unit.statuses.some((status) => isHarmful(game, status));
    return deed.type !== "refresh" || Object.keys(unit.cooldowns).length > 0;
  });
}

/** The hero named; or else the actor, or whoever is worst off, among those it would help. */
function patientOf(game: ReadonlyGame, use: Use, named: string | undefined): Unit | undefined {
  const { state } = game;
  const helped = state.party.filter((hero) => use.deeds.some((deed) => wouldHelp(game, deed, hero)));
  if (use.on === "hero" && named !== undefined) return helped.find(({ id }) => id === named);
  return (state.battle && helped.find((hero) => hero === actorOf(game))) || worstOff(game, helped);
}

export function useRefusal(game: ReadonlyGame, { item, hero }: CommandOf<"use">): RefusalCode | null {
  const { content, state } = game;
  if (!state.bag.includes(item)) return "not-in-bag";
  const { use } = entry(content.items, item);
  if (!use) return "not-usable";
  if (hero !== undefined && !heroById(state, hero)) return "no-such-hero";
  if (use.where === "battle" ? !state.battle : use.where === "floor" && (state.battle || !state.floor))
    return "not-now";
  if (use.deeds.some((deed) => deed.type === "escape") && !(state.battle && canRetreat(game))) return "cannot-retreat";
  return patientOf(game, use, hero) ? null : "no-effect";
}

/** In battle it takes the hero's action; anywhere else it is free, like any menu. */
export function useItem(game: Game, { item, hero }: CommandOf<"use">): void {
  const { state } = game;
  const use = must(entry(game.content.items, item).use);
  const target = must(patientOf(game, use, hero));
  const apply = (doer: Unit): void => runActions(game, use.deeds, triggerContext(doer, target));
  remove(state.bag, item);
  game.events.push({ type: "use", item, hero: use.on === "hero" ? target.id : null, auto: false });
  if (state.battle) spendAction(game, apply);
  else apply(userOf(game));
  // A party in battle is not free to be moved or held.
  for (const deed of use.deeds.filter(isFloorDeed))
    if (state.floor && (!state.battle || deed.type === "reveal")) runFloorDeed(game, deed, null);
  if (use.deeds.some((deed) => deed.type === "escape")) concludeBattle(game, { result: "retreated", onTime: false });
}
