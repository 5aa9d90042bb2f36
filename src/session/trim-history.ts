import type { Moment } from "./formats/model.js";

/** Trimming waits for the upper figure, so that its cost is spread over many commands. */
export const HISTORY = { kept: 200, most: 300 } as const;

/** Drops the oldest moments, but never the start of a battle that stays: only there are its foes named. */
export function trimHistory(history: Moment[]): void {
  if (history.length <= HISTORY.most) return;
  let cut = history.length - HISTORY.kept;
  for (let index = cut - 1; index >= 0; index--) {
    const last = history[index]?.events.findLast(({ type }) => type === "battle-start" || type === "battle-end");
    if (last?.type === "battle-end") break;
    if (last) cut = index;
  }
  history.splice(0, cut);
}

/** Leaves out the end of a battle whose start is missing. */
export function withoutHalfBattle(history: Moment[]): Moment[] {
  const edges = history.map(
    ({ events }) => events.find(({ type }) => type === "battle-start" || type === "battle-end")?.type,
  );
  const first = edges.findIndex(Boolean);
  return history[0]?.command && edges[first] === "battle-end" && first < history.length - 1
    ? history.slice(first + 1)
    : history;
}
