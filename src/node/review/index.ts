import { availableParallelism } from "node:os";
import type { RunState } from "../../core/index.js";
import { clamp, lazy, sum } from "../../lib/index.js";
import { costliest, type Review, type ReviewSource, SHARES } from "../../session/index.js";
import type { Job } from "../../session/review/index.js";
import type { Voice } from "../../text/index.js";
import { type JobOptions, JobQueue } from "./pool.js";

export { reviewInBackground } from "./pool.js";

/** What is quick has a queue of its own, so that nobody's luck waits for another's mistakes. */
const queues = lazy(() => ({ quick: new JobQueue(2), slow: new JobQueue(clamp(availableParallelism(), 1, 4)) }));

function jobOf({ t, content }: Voice, source: ReviewSource): Omit<Job, "kind"> {
  // Pictures are large, and of no use there.
  return { content: { ...content, sprites: new Map() }, source, lang: t.lang, ascii: t.ascii };
}

/** A review but for its mistakes, in about a second. Like the two below, rejects with `ReplayError` or `ReviewError`. */
export function surveyRun(say: Voice, source: ReviewSource, options?: JobOptions): Promise<Review> {
  return queues().quick.run({ ...jobOf(say, source), kind: "survey" }, options);
}

/** Fills in a survey's mistakes. */
export async function judgeRun(
  say: Voice,
  source: ReviewSource,
  survey: Review,
  options: JobOptions = {},
): Promise<Review> {
  if (survey.unjudged !== null) return survey;
  // One share's failure ends the other.
  const failure = new AbortController();
  const signal = AbortSignal.any([failure.signal, ...(options.signal ? [options.signal] : [])]);
  const done = Array<number>(SHARES).fill(0);
  const judge = async (share: number): Promise<Review["mistakes"]> => {
    const onProgress = (progress: number): void => {
      done[share] = progress;
      options.onProgress?.(sum(done, (each) => each) / SHARES);
    };
    const mistakes = await queues().slow.run({ ...jobOf(say, source), kind: "judge", share }, { signal, onProgress });
    onProgress(1);
    return mistakes;
  };
  const shares = await Promise.all(done.map((_, share) => judge(share))).finally(() => failure.abort());
  return { ...survey, mistakes: costliest(shares.flat()) };
}

/** The run as it stood just before a command, counted from 1. */
export function rewindRun(say: Voice, source: ReviewSource, at: number): Promise<RunState> {
  return queues().quick.run({ ...jobOf(say, source), kind: "rewind", at });
}
