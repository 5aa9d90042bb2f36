import { sha256 } from "@noble/hashes/sha2";
import { hash32, mix32, must, sum } from "../lib/index.js";
import type { Dice, Percent, Range, RunState } from "./model/index.js";

/** A stream of its own for each list of labels, so that one use of the dice never shifts another. */
export function newDice(...labels: (string | number)[]): Dice {
  return { state: hash32(labels.join("\u0000")) | 0 };
}

/** The dice that a run rolls as it is played. Those of its world always come from the seed. */
export function runDice(seed: string, secret: string | undefined): RunState["dice"] {
  const stream = (label: string): Dice =>
    secret === undefined ? newDice(seed, label) : { state: 0, secret: `${secret}/${label}` };
  return { battle: stream("battle"), map: stream("map") };
}

/** From 0 up to, but not including, 1. */
export function roll(dice: Dice): number {
  if (dice.secret !== undefined)
    return new DataView(sha256(`${dice.secret}/${++dice.state}`).buffer).getUint32(0) / 2 ** 32;
  dice.state = (dice.state + 0x9e3779b9) | 0;
  return mix32(dice.state) / 2 ** 32;
}

export function chance(dice: Dice, percent: Percent): boolean {
  return percent >= 100 || roll(dice) * 100 < percent;
}

/** A whole number, both ends included. */
export function between(dice: Dice, low: number, high: number): number {
  return low + Math.floor(roll(dice) * (high - low + 1));
}

/** Any number in the range. */
export function within(dice: Dice, [low, high]: Range): number {
  return low + roll(dice) * (high - low);
}

export function pick<T>(dice: Dice, list: readonly T[]): T {
  return must(list[between(dice, 0, list.length - 1)], "something to pick from");
}

export function pickWeighted<T>(dice: Dice, list: readonly T[], weight: (element: T) => number): T {
  let left = roll(dice) * sum(list, weight);
  return must(list.find((element) => (left -= weight(element)) < 0) ?? list.at(-1), "something to pick from");
}

export function shuffled<T>(dice: Dice, list: readonly T[]): T[] {
  const result = [...list];
  for (let last = result.length - 1; last > 0; last--) {
    const other = between(dice, 0, last);
    [result[last], result[other]] = [result[other] as T, result[last] as T];
  }
  return result;
}
