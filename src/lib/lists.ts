export function sum<T>(list: readonly T[], value: (element: T) => number): number {
  let total = 0;
  for (const element of list) total += value(element);
  return total;
}

/** The first element with the highest score. */
export function best<T>(list: readonly T[], score: (element: T) => number): T | undefined {
  let winner: T | undefined;
  let top = -Infinity;
  for (const element of list) {
    const value = score(element);
    if (winner === undefined || value > top) {
      winner = element;
      top = value;
    }
  }
  return winner;
}

/** Takes out the first match, in place. */
export function remove<T>(list: T[], element: T): void {
  const index = list.indexOf(element);
  if (index >= 0) list.splice(index, 1);
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}

/** For a value that earlier checks guarantee: its absence is a bug. */
export function must<T>(value: T | null | undefined, what = "a value"): T {
  if (value === undefined || value === null) throw new Error(`Expected ${what}`);
  return value;
}

/** Ends a switch over a list of kinds, so that a new kind fails to compile until it is handled. */
export function unreachable(value: never): never {
  throw new Error(`Unexpected ${JSON.stringify(value)}`);
}

/** A copy with the highest scores first, and ties as they were. */
export function highestFirst<T>(list: readonly T[], score: (element: T) => number): T[] {
  return list.toSorted((a, b) => score(b) - score(a));
}

export function isSameList<T>(a: readonly T[], b: readonly T[]): boolean {
  return a === b || (a.length === b.length && a.every((element, index) => element === b[index]));
}
