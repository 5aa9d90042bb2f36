import { setTimeout as sleep } from "node:timers/promises";
import { judgeRun, surveyRun } from "../../node/review/index.js";
import { explainReviewError, type Review, ReviewError } from "../../session/index.js";
import type { Voice } from "../../text/index.js";
import { faultOf, type Log } from "../log.js";
import { Recent } from "./recent.js";

const MOST_KEPT = 500;
/** Pages are judged one at a time, so that they leave room for players who ask in the game. */
const MOST_UNFINISHED = 8;
/** How long a page waits for the luck and the graph before it goes without. */
const PATIENCE_MS = 1000;

/** As far as it has come. */
export interface ReviewState {
  review: Review | null;
  /** Of the search for mistakes; null once the work is over. */
  progress: number | null;
  problem: string | null;
}

/** Reviews runs for their pages, in each language that is asked for. */
export class RunReviews {
  private readonly kept = new Recent<ReviewState>(MOST_KEPT);
  private readonly work = new AbortController();
  private judging: Promise<unknown> = Promise.resolve();
  private unfinished = 0;

  constructor(private readonly log: Log) {}

  /** `read` gives the replay's file, and is called only to begin. */
  async stateOf(say: Voice, run: string, read: () => Promise<Uint8Array | null>): Promise<ReviewState> {
    const key = `${run} ${say.t.lang}`;
    const file = this.kept.get(key) ? null : await read();
    const known = this.kept.get(key);
    if (known) return known;
    if (!file) return { review: null, progress: null, problem: say.t("review.no-replay") };

    const { signal } = this.work;
    const state: ReviewState = { review: null, progress: 0, problem: null };
    const isBusy = this.unfinished++ >= MOST_UNFINISHED;
    const surveyed = isBusy ? Promise.reject(new ReviewError("busy")) : surveyRun(say, file, { signal });
    const judge = (survey: Review): Promise<Review> => {
      state.review = survey;
      const onProgress = (done: number): void => void (state.progress = done);
      const judged = this.judging.then(() => judgeRun(say, file, survey, { signal, onProgress }));
      this.judging = judged.catch(() => {});
      return judged;
    };
    this.kept.set(key, state);
    void surveyed
      .then(judge)
      .then(
        (review) => (state.review = review),
        (error: unknown) => (state.problem = this.explain(say, key, error)),
      )
      .finally(() => {
        state.progress = null;
        this.unfinished--;
      });
    await Promise.race([surveyed.catch(() => {}), sleep(PATIENCE_MS)]);
    return state;
  }

  close(): void {
    this.work.abort();
  }

  private explain({ t }: Voice, key: string, error: unknown): string {
    const problem = explainReviewError(t, error);
    if (error instanceof ReviewError && (error.code === "busy" || error.code === "failed")) this.kept.delete(key);
    if (problem === null && !this.work.signal.aborted) this.log("fault", { error: faultOf(error) });
    return problem ?? t("server.bye.fault");
  }
}
