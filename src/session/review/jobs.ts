// The pieces of work that a review is made of. Each is too long for the thread that answers keys.

import { apply, type Content, hashState, type RunState } from "../../core/index.js";
import { must } from "../../lib/index.js";
import { createTranslator, type Language } from "../../text/index.js";
import { type Replay, ReplayError, unpackReplay } from "../replay/format.js";
import { commandFrom } from "../replay/frames.js";
import { beginningOf, replayOfCommands } from "../replay/verify.js";
import { describeMismatch } from "../replay/words.js";
import { findMistakes } from "./mistakes.js";
import { type Blunder, type Review, ReviewError, type ReviewSource } from "./model.js";
import { surveyOf } from "./survey.js";

export type Task = { kind: "survey" } | { kind: "judge"; share: number } | { kind: "rewind"; at: number };
export type Job = Task & { content: Content; source: ReviewSource; lang: Language; ascii: boolean };

export interface JobResults {
  survey: Review;
  judge: Blunder[];
  rewind: RunState;
}

/** Throws `ReplayError` or `ReviewError`. */
export async function doJob(
  job: Job,
  onProgress: (done: number) => void = () => {},
): Promise<JobResults[Task["kind"]]> {
  const { content, source } = job;
  const say = { t: createTranslator(job.lang, { ascii: job.ascii }), content };
  const replay =
    source instanceof Uint8Array
      ? await unpackReplay(source)
      : replayOfCommands(content, source.start, source.commands);
  const { version, game } = replay.start;
  if (version === 1) throw new ReviewError("commands-only", { game });
  if (job.kind === "survey") return surveyOf(say, replay);
  const mismatch = describeMismatch(say, replay.start);
  if (mismatch.length > 0) throw new ReviewError("other-rules", { reason: mismatch.join(" ") });
  return job.kind === "judge" ? findMistakes(say, replay, job.share, onProgress) : stateBefore(content, replay, job.at);
}

function stateBefore(content: Content, { start, steps }: Replay, at: number): RunState {
  const commands = steps.length - 1;
  const { state } = beginningOf(content, start);
  if (at <= steps.length)
    for (let index = 1; index < at; index++)
      if (!apply(content, state, commandFrom(must(steps[index]?.command))).ok)
        throw new ReplayError("bad-line", index + 2);
  // A run that is not over can be taken up after its last command too.
  if (at > steps.length || state.ending) throw new ReviewError("no-such-command", { at, commands });
  if (hashState(state) !== steps[at - 1]?.hash) throw new ReplayError("bad-line", at + 1);
  return state;
}
