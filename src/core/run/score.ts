import { percentOf } from "../game.js";
import type { RunState } from "../model/index.js";

/** Not in data/, since old scores must stay comparable when the game is rebalanced or a pack is laid over it. */
export const POINTS = {
  stage: 100,
  clear: 1000,
  kill: 5,
  win: 2000,
  parTurns: 10_000,
  turnsPerPoint: 5,
  percentPerRank: 10,
} as const;

export function pointsOf({ stage, clears, tally, ending, turn, rank }: RunState): number {
  const haste = Math.floor(Math.max(0, POINTS.parTurns - turn) / POINTS.turnsPerPoint);
  const earned =
    (stage - 1) * POINTS.stage +
    clears.length * POINTS.clear +
    tally.kills * POINTS.kill +
    (ending?.outcome === "won" ? POINTS.win + haste : 0);
  return percentOf(earned, 100 + rank * POINTS.percentPerRank);
}
