import { must, sameSpot } from "../../lib/index.js";
import { canRetreat, giveOrder, orderRefusal, retreat, swap, swapRefusal } from "../battle/index.js";
import {
  beside,
  canEnter,
  explore,
  floorOf,
  passTurn,
  rest,
  restRefusal,
  routeOnward,
  routeTo,
  routeToGate,
  search,
  step,
  travel,
  travelToGate,
} from "../floor/index.js";
import { entry, type Game, type ReadonlyGame } from "../game.js";
import type { Command, CommandOf, Content, Mode, RefusalCode, Result, RunState } from "../model/index.js";
import { drop, equip, heroById, isBagFull, place, unequip } from "../party/index.js";
import { SLOTS } from "../units/index.js";
import { concludeBattle, settle } from "./aftermath.js";
import { moveOn, take, takeRefusal } from "./choices.js";
import { sell } from "./shop.js";
import { useItem, useRefusal } from "./supplies.js";

/** `refuse` only reads and `run` cannot fail, which is why a refused command changes nothing. */
interface Handler<C extends Command> {
  modes: Mode[];
  refuse?: (game: ReadonlyGame, command: C) => RefusalCode | null;
  run: (game: Game, command: C) => void;
}

const EXPLORING: Mode[] = ["explore"];
const FIGHTING: Mode[] = ["battle"];
const CHOOSING: Mode[] = ["choice"];
const AT_EASE: Mode[] = ["explore", "choice"];
const ALWAYS: Mode[] = ["explore", "battle", "choice"];

const inBag = ({ state }: ReadonlyGame, item: string): RefusalCode | null =>
  state.bag.includes(item) ? null : "not-in-bag";
const inParty = ({ state }: ReadonlyGame, hero: string): RefusalCode | null =>
  heroById(state, hero) ? null : "no-such-hero";
const inShop = ({ state }: ReadonlyGame): RefusalCode | null =>
  state.choices[0]?.kind === "shop" ? null : "wrong-mode";
const order = { modes: FIGHTING, refuse: orderRefusal, run: giveOrder };

const HANDLERS: { [T in Command["type"]]: Handler<CommandOf<T>> } = {
  move: {
    modes: EXPLORING,
    refuse: (game, { direction }) => (canEnter(game, beside(floorOf(game).position, direction)) ? null : "blocked"),
    run: (game, { direction }) => step(game, beside(floorOf(game).position, direction)),
  },
  wait: { modes: EXPLORING, run: (game) => passTurn(game) },
  search: { modes: EXPLORING, run: search },
  rest: { modes: EXPLORING, refuse: restRefusal, run: rest },
  explore: { modes: EXPLORING, refuse: (game) => (routeOnward(game) ? null : "nothing-to-explore"), run: explore },
  travel: {
    modes: EXPLORING,
    refuse: (game, spot) =>
      sameSpot(spot, floorOf(game).position) ? "already-there" : routeTo(game, spot) ? null : "no-path",
    run: travel,
  },
  gate: {
    modes: AT_EASE,
    refuse: (game, { n }) => {
      const [choice] = game.state.choices;
      if (choice) return choice.kind !== "gates" ? "wrong-mode" : takeRefusal(game, n) && "no-such-gate";
      const gate = floorOf(game).gates[n - 1];
      return !gate?.seen ? "no-such-gate" : routeToGate(game, gate) ? null : "no-path";
    },
    run: (game, { n }) =>
      game.state.choices[0] ? take(game, n) : travelToGate(game, must(floorOf(game).gates[n - 1])),
  },

  attack: order,
  skill: order,
  defend: order,
  swap: {
    modes: FIGHTING,
    refuse: (game, { hero }) => swapRefusal(game, hero),
    run: (game, { hero }) => swap(game, hero),
  },
  retreat: {
    modes: FIGHTING,
    refuse: (game) => (canRetreat(game) ? null : "cannot-retreat"),
    run: (game) => concludeBattle(game, retreat(game)),
  },

  choose: { modes: CHOOSING, refuse: (game, { n }) => takeRefusal(game, n), run: (game, { n }) => take(game, n) },
  buy: {
    modes: CHOOSING,
    refuse: (game, { n }) => inShop(game) ?? takeRefusal(game, n),
    run: (game, { n }) => take(game, n),
  },
  sell: {
    modes: CHOOSING,
    refuse: (game, { item }) =>
      inShop(game) ?? (game.state.relics.some(({ id }) => id === item) ? null : inBag(game, item)),
    run: (game, { item }) => sell(game, item),
  },
  leave: {
    modes: CHOOSING,
    refuse: ({ state }) => (state.choices[0]?.kind === "gates" ? "must-choose" : null),
    run: moveOn,
  },

  use: { modes: ALWAYS, refuse: useRefusal, run: useItem },
  equip: {
    modes: AT_EASE,
    refuse: (game, { item, hero }) =>
      inBag(game, item) ?? inParty(game, hero) ?? (entry(game.content.items, item).slot ? null : "not-equipment"),
    run: (game, { item, hero }) => equip(game, must(heroById(game.state, hero)), item),
  },
  unequip: {
    modes: AT_EASE,
    refuse: (game, { slot, hero }) =>
      inParty(game, hero) ??
      (heroById(game.state, hero)?.gear[slot] === undefined ? "slot-empty" : isBagFull(game) ? "bag-full" : null),
    run: (game, { slot, hero }) => unequip(game, must(heroById(game.state, hero)), slot),
  },
  drop: { modes: AT_EASE, refuse: (game, { item }) => inBag(game, item), run: (game, { item }) => drop(game, item) },
  place: {
    modes: AT_EASE,
    refuse: (game, { hero, slot }) =>
      inParty(game, hero) ??
      (!SLOTS.includes(slot) ? "no-such-slot" : heroById(game.state, hero)?.slot === slot ? "already-there" : null),
    run: (game, { hero, slot }) => place(game, must(heroById(game.state, hero)), slot),
  },
  autoeat: {
    modes: ALWAYS,
    run: (game, { on }) => {
      game.state.autoEat = on;
      game.events.push({ type: "autoeat", on });
    },
  },
};

export function modeOf(state: RunState): Mode {
  return state.ending ? "over" : state.choices.length > 0 ? "choice" : state.battle ? "battle" : "explore";
}

export function refusalOf(content: Content, state: RunState, command: Command): RefusalCode | null {
  const mode = modeOf(state);
  const handler = HANDLERS[command.type] as Handler<Command>;
  if (mode === "over") return "run-over";
  if (state.battle?.missed && command.type !== "choose" && command.type !== "leave") return "wrong-mode";
  return handler.modes.includes(mode) ? (handler.refuse?.({ content, state }, command) ?? null) : "wrong-mode";
}

/** Changes the state in place, and plays on until the player has the next decision. */
export function apply(content: Content, state: RunState, command: Command): Result {
  const code = refusalOf(content, state, command);
  if (code) return { ok: false, code };
  const game: Game = { content, state, events: [], cause: null };
  (HANDLERS[command.type] as Handler<Command>).run(game, command);
  settle(game);
  return { ok: true, events: game.events };
}
