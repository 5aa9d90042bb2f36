import type { ById, Cause, Content, GameEvent, RunState } from "./model/index.js";

/** What a rule needs to read a run. */
export interface ReadonlyGame {
  content: Content;
  state: RunState;
}

/** What a rule needs to change one. It lives for a single command. */
export interface Game extends ReadonlyGame {
  events: GameEvent[];
  /** What last hurt the party, in case that was the end of it. */
  cause: Cause | null;
}

export function entry<T>(table: ById<T>, id: string): T {
  const found = table.get(id) ?? table.standIn?.(id);
  if (found === undefined) throw new Error(`The data has no entry "${id}"`);
  return found;
}

/** Rounds down, forgiving the hair by which floating point can miss a whole number. */
export function truncate(value: number): number {
  return Math.floor(value + 1e-9);
}

export function percentOf(value: number, percent: number): number {
  return truncate((value * percent) / 100);
}

/** The statuses that the rules themselves hand out. */
export const STATUS = { stun: "stun", daunted: "daunted", vulnerable: "vulnerable", unarmed: "unarmed" } as const;

/** The id of a pile of gold among a floor's items. */
export const GOLD = "gold";

/** The counter that a wager's hook adds to. */
export const WAGER = "wager";
