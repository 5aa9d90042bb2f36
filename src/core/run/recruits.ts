import { must } from "../../lib/index.js";
import { newDice, shuffled } from "../dice.js";
import { type Game, type ReadonlyGame } from "../game.js";
import { type Content, FRONT_ROW, type Hero, MAX_SIDE, type RunState, type Unit } from "../model/index.js";
import { newHero, prefersBackRow, refreshed, slotFor, unitId } from "../units/index.js";
import { stageOf, typicalAt } from "../world/index.js";

/** Whether a bout won on that stage would bring an offer of recruits. */
export function hasRoomOn({ content, state }: ReadonlyGame, stage: number): boolean {
  const from = content.rules.recruits.fromStage[state.party.length - 1];
  return state.party.length < MAX_SIDE && from !== undefined && stage >= from;
}

/** Heroes for hire, in an order set by the seed and the stage alone. */
export function candidates(content: Content, seed: string, stage: number, taken: readonly (string | null)[]): Hero[] {
  const hirelings = [...content.heroes.values()].filter((hero) => !hero.creature);
  return shuffled(newDice(seed, "recruits", stage), hirelings).filter((hero) => !taken.includes(hero.id));
}

/** Once the front row could be full, someone who can fight from the back is always among them. */
export function recruitOffers({ content, state }: ReadonlyGame): string[] {
  const pool = candidates(
    content,
    state.seed,
    state.stage,
    state.party.map(({ kind }) => kind),
  );
  const offers = pool.slice(0, content.rules.recruits.offers);
  const ranged = pool.find((hero) => prefersBackRow(hero.troop));
  if (state.party.length >= FRONT_ROW && ranged && !offers.includes(ranged)) offers.splice(-1, 1, ranged);
  return offers.map(({ id }) => id);
}

/**
 * A floor is built for the stage's typical party, so one that has passed up its bouts finds a captive at the gate.
 * It comes later than a bout's recruits, and there is no choice of who.
 */
export function captiveOn(game: ReadonlyGame): string | undefined {
  const stage = stageOf(game);
  const isShortHanded = game.state.party.length < Math.min(MAX_SIDE, typicalAt(stage).heroes);
  return game.state.floor && stage.dungeon.layout === "ladder" && isShortHanded
    ? recruitOffers(game).at(-1)
    : undefined;
}

function leaderOf(state: RunState): Unit {
  return must(state.party[0], "a hero");
}

/** A hero as it would join now: at the party's level, with the party's training. */
export function newRecruit(game: ReadonlyGame, kind: string): Unit {
  const { content, state } = game;
  const { level, exp, modifiers, relics, handicaps } = leaderOf(state);
  const hero = newHero(content, unitId("party", state.party.length), kind, level, stageOf(game).tier);
  hero.exp = exp;
  hero.modifiers = [...modifiers];
  hero.relics = [...relics];
  hero.handicaps = [...handicaps];
  hero.slot = must(slotFor(hero.troop, state.party));
  return refreshed(content, hero);
}

export function recruit(game: Game, kind: string): void {
  const { party } = game.state;
  const hero = newRecruit(game, kind);
  // An archer or strategist who held the front for want of anyone else gives way.
  const exposed = party.find((unit) => unit.slot < FRONT_ROW && prefersBackRow(unit.troop));
  if (exposed && !prefersBackRow(hero.troop)) {
    hero.slot = exposed.slot;
    exposed.slot = must(slotFor(exposed.troop, [...party, hero]));
  }
  party.push(hero);
  game.events.push({ type: "recruit", hero: hero.id, kind });
}
