export function sum<T>(list: readonly T[], value: (element: T) => number): number {
  let total = 0;
  for (let index = 0; index < list.length; index++) total += value(list[index] as T);
  return total;
}

/** The first element with the highest score. */
export function best<T>(list: readonly T[], score: (element: T) => number): T | undefined {
  let winner: T | undefined;
  let top = -Infinity;
  for (let index = 0; index < list.length; index++) {
    const element = list[index] as T;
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

/** A copy with the highest scores first, and ties as they were. It sorts `scores` in place. For a handful, it beats `sort`. */
export function highestFirst<T>(list: readonly T[], scores: number[]): T[] {
  const sorted = list.slice();
  for (let next = 1; next < sorted.length; next++) {
    const element = sorted[next] as T;
    const score = scores[next] as number;
    let at = next;
    for (; at > 0 && (scores[at - 1] as number) < score; at--) {
      sorted[at] = sorted[at - 1] as T;
      scores[at] = scores[at - 1] as number;
    }
    sorted[at] = element;
    scores[at] = score;
  }
  return sorted;
}

export function isSameList<T>(a: readonly T[], b: readonly T[]): boolean {
  if (a === b) return true;
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

/** `lists.flat()`, which V8 runs slowly. */
export function joinedLists<T>(lists: readonly (readonly T[])[]): T[] {
  const all: T[] = [];
  for (const list of lists) for (let index = 0; index < list.length; index++) all.push(list[index] as T);
  return all;
}
