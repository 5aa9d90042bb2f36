// What `review` and `--from` share: a replay's file, and its errors.

import { errorCode, reasonOf } from "../lib/index.js";
import { defaultSaveDir, folderStore, replayBytes } from "../node/index.js";
import { rewindRun } from "../node/review/index.js";
import { createPlayer, explainReviewError, type PracticeRun, refuseDuringRanked } from "../session/index.js";
import type { Voice } from "../text/index.js";
import { badUsage, Failure } from "./failure.js";
import type { SharedFlags } from "./flags.js";

import type { PlayFlags } from "./play-flags.js";

export async function withReplayFile<T>(
  { t }: Voice,
  file: string,
  use: (bytes: Uint8Array) => Promise<T>,
): Promise<T> {
  try {
    return await use(replayBytes(file));
  } catch (error) {
    const isSystems = errorCode(error) && error instanceof Error && "syscall" in error;
    const problem = isSystems
      ? t("replay.unreadable", { file, reason: reasonOf(error) })
      : explainReviewError(t, error, file);
    throw problem === null ? error : new Failure(problem);
  }
}

/** Against the saved run of the folder that the flags name. */
export async function checkNotRanked({ content }: Voice, flags: SharedFlags, seed: string): Promise<void> {
  const player = createPlayer({ store: folderStore(flags.saveDir ?? defaultSaveDir()), content });
  try {
    await player.load();
    refuseDuringRanked(player, seed);
  } finally {
    await player.close();
  }
}

export function momentOf(say: Voice, flags: PlayFlags): Promise<PracticeRun> {
  const { from, at, seed } = flags;
  if (from === undefined || at === undefined) throw badUsage(say.t("review.needs-both"));
  return withReplayFile(say, from, async (bytes) => {
    const state = await rewindRun(say, bytes, at);
    await checkNotRanked(say, flags, state.seed);
    return { from: { state, dice: seed } };
  });
}
