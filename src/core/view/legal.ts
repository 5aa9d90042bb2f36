import { idsOf } from "../battle/index.js";
import { type Command, type Content, DIRECTIONS, GEAR_SLOTS, type RunState, type View } from "../model/index.js";
import { refusalOf } from "../run/index.js";
import { SLOTS } from "../units/index.js";
import { optionsOf } from "./forecast.js";

/** Every command that would be accepted now, each in one spelling, but for `travel`. A `view` of now saves a forecast. */
export function legalCommands(content: Content, state: RunState, view?: View): Command[] {
  const options = view?.battle?.options ?? (state.battle ? optionsOf({ content, state }, "brief") : []);
  const heroes = state.party.map(({ id }) => id);
  const items = [...new Set(state.bag)];
  const [choice] = state.choices;
  const take = choice?.kind === "shop" ? "buy" : "choose";
  const gates = choice ? [] : (state.floor?.gates ?? []);
  const candidates: Command[] = [
    ...DIRECTIONS.map((direction): Command => ({ type: "move", direction })),
    { type: "wait" },
    { type: "search" },
    { type: "rest" },
    { type: "explore" },
    ...gates.map((_, index): Command => ({ type: "gate", n: index + 1 })),
    ...options.map(({ command }) => command),
    ...heroes.map((hero): Command => ({ type: "swap", hero })),
    { type: "retreat" },
    ...(choice?.offers ?? []).map(({ n }): Command => ({ type: take, n })),
    ...[...items, ...idsOf(state.relics)].map((item): Command => ({ type: "sell", item })),
    { type: "leave" },
    ...items.flatMap((item): Command[] =>
      content.items.get(item)?.use?.on === "hero"
        ? heroes.map((hero) => ({ type: "use", item, hero }))
        : [{ type: "use", item }],
    ),
    ...items.flatMap((item) => heroes.map((hero): Command => ({ type: "equip", item, hero }))),
    ...heroes.flatMap((hero) => GEAR_SLOTS.map((slot): Command => ({ type: "unequip", slot, hero }))),
    ...items.map((item): Command => ({ type: "drop", item })),
    ...heroes.flatMap((hero) => SLOTS.map((slot): Command => ({ type: "place", hero, slot }))),
    { type: "autoeat", on: true },
    { type: "autoeat", on: false },
  ];
  return candidates.filter((command) => refusalOf(content, state, command) === null);
}
