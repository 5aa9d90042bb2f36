import type { Moment } from "../storage/index.js";

/** Trimming waits for the upper figure, so that its cost is spread over many commands. */
export const HISTORY = { kept: 200, most: 300 } as const;

/** Drops the oldest moments, but never the start of a battle that stays: only there are its foes named. */
export function trimHistory(history: Moment[]): void {
  if (history.length <= HISTORY.most) return;
  let cut = 0;
  let inBattle = false;
  for (const [index, { events }] of history.slice(0, -HISTORY.kept).entries()) {
    for (const { type } of events)
      if (type === "battle-start" || type === "battle-end") inBattle = type === "battle-start";
    if (!inBattle) cut = index + 1;
  }
  history.splice(0, cut);
}
