import { sum } from "../lib/index.js";
import { type Content, entry, foodValue, type View } from "../core/index.js";

/** The shares of its max HP at which the party changes its plans. */
export const HEALTH = {
  /** Below these it runs for a known gate, stops exploring, takes a Rest gate, heals there, and waits on spare food. */
  toRun: 0.3,
  toExplore: 0.5,
  forRestGate: 0.75,
  toHeal: 0.66,
  toWait: 0.85,
  /** Below this it would rather have an Event than a floor, which pays better. */
  forEvent: 0.65,
  /** Above this it takes an Elite gate; by `forRecruit` sooner if a hero is to be won, and by `forRelic` for a relic. */
  forElite: 0.68,
  forRecruit: 0.12,
  forRelic: 0.1,
  /** What should be left after an optional fight. */
  toSpare: 0.4,
};

/** Turns of food above which the party goes on exploring, and waits to heal; and what it stocks up to. */
export const LARDER = { toExplore: 90, toWait: 175, toStock: 130 };

/** The party's share of its max HP, from 0 to 1. */
export function healthOf({ party }: View): number {
  return sum(party, ({ hp }) => hp) / sum(party, ({ maxHp }) => maxHp);
}

/** Turns that belly and bag can pay for. */
export function larderOf(content: Content, { belly, bag }: View): number {
  return belly + sum(bag, ({ id }) => foodValue(entry(content.items, id)));
}
