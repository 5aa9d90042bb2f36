import type { RunState } from "../core/index.js";
import type { RunInfo, Score, Standing } from "./formats/model.js";

/** Not in data/, since old scores must stay comparable when the game is rebalanced or a pack is laid over it. */
const POINTS = { stage: 100, clear: 1000, kill: 5, win: 2000, parTurns: 10_000, turnsPerPoint: 5 } as const;

export function standingOf({ stage, turn, gold, party, clears }: RunState): Standing {
  return {
    stage,
    turn,
    gold,
    party: party.map(({ kind, troop, level }) => ({ kind, troop, level })),
    clears: [...clears],
  };
}

/** A run that is not over is scored as abandoned. */
export function scoreOf(info: RunInfo, state: RunState): Score {
  const outcome = state.ending?.outcome ?? "abandoned";
  const haste = Math.floor(Math.max(0, POINTS.parTurns - state.turn) / POINTS.turnsPerPoint);
  const points =
    (state.stage - 1) * POINTS.stage +
    state.clears.length * POINTS.clear +
    state.tally.kills * POINTS.kill +
    (outcome === "won" ? POINTS.win + haste : 0);
  return {
    ...info,
    ...standingOf(state),
    pack: info.pack?.name ?? null,
    outcome,
    cause: state.ending?.cause ?? null,
    points,
    tally: structuredClone(state.tally),
    endedAt: new Date().toISOString(),
  };
}

/** Best first, and of two equal runs the earlier. */
export function bestFirst<T extends Pick<Score, "pack" | "points">>(scores: readonly T[], pack: string | null): T[] {
  return scores.filter((score) => score.pack === pack).sort((a, b) => b.points - a.points);
}
