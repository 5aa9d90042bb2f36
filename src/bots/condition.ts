import { sum } from "../lib/index.js";
import { type Content, entry, foodValue, type View } from "../core/index.js";

/** Below this the party runs for a known gate rather than meet a pack. */
export const HEALTH_TO_RUN = 0.3;

/** The party's share of its max HP, from 0 to 1. */
export function healthOf({ party }: View): number {
  return sum(party, ({ hp }) => hp) / sum(party, ({ maxHp }) => maxHp);
}

/** Turns that belly and bag can pay for. */
export function larderOf(content: Content, { belly, bag }: View): number {
  return belly + sum(bag, ({ id }) => foodValue(entry(content.items, id)));
}
