import { hash32, mix32, must, sum } from "../lib/index.js";
import type { Dice, Percent, Range } from "./model/index.js";

/** A stream of its own for each list of labels, so that one use of the dice never shifts another. */
export function newDice(...labels: (string | number)[]): Dice {
  return { state: hash32(labels.join("\u0000")) | 0 };
}

/** From 0 up to, but not including, 1. */
export function roll(dice: Dice): number {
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
