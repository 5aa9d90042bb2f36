import { pointsOf, type RunState } from "../core/index.js";
import type { RunInfo, Score, Standing } from "./formats/model.js";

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
  return {
    ...info,
    ...standingOf(state),
    pack: info.pack?.name ?? null,
    outcome: state.ending?.outcome ?? "abandoned",
    cause: state.ending?.cause ?? null,
    points: pointsOf(state),
    tally: structuredClone(state.tally),
    endedAt: new Date().toISOString(),
  };
}

/** Best first, and of two equal runs the earlier. */
export function bestFirst<T extends Pick<Score, "pack" | "points">>(scores: readonly T[], pack: string | null): T[] {
  return scores.filter((score) => score.pack === pack).sort((a, b) => b.points - a.points);
}
