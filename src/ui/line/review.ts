import { highestFirst, must } from "../../lib/index.js";
import { judgeRun, rewindRun, surveyRun } from "../../node/review/index.js";
import {
  explainReviewError,
  luckLines,
  type PracticeRun,
  refuseDuringRanked,
  type Review,
  type ReviewSource,
  type Run,
} from "../../session/index.js";
import { describeCause } from "../../text/index.js";
import type { LineConsole } from "./line-console.js";
import { pick } from "./questions.js";

const RUNS_LISTED = 10;
const TURNING_POINTS = 3;

/** Asks which ended run, tells its review, and returns the moment that the player wants to practise from, if any. */
export async function reviewInLines(io: LineConsole, last: Run | undefined): Promise<PracticeRun | null> {
  const { t, player } = io;
  const scores = (await player.allScores()).slice(-RUNS_LISTED).reverse();
  const runs = [
    ...(last?.script ? [{ name: t("review.line.practice"), open: async () => last.script }] : []),
    ...scores.map((score) => {
      const fate = score.outcome === "lost" ? describeCause(io, score.cause) : t(`line.scores.${score.outcome}`);
      const name = t("review.line.run", { date: score.endedAt.slice(0, 10), stage: score.stage, fate });
      return { name, open: () => player.replayOf(score) };
    }),
  ];
  if (runs.length === 0) io.say(t("review.line.nothing"));
  const chosen = runs.length > 1 ? await pick(io, t("review.line.which"), runs) : runs[0];
  const source = await chosen?.open();
  if (chosen && !source) io.say(t("review.no-replay"));
  const work = new AbortController();
  try {
    return source ? await tell(io, source, work.signal) : null;
  } catch (error) {
    const problem = explainReviewError(t, error);
    if (problem === null) throw error;
    io.quote(problem);
    return null;
  } finally {
    work.abort();
  }
}

async function tell(io: LineConsole, source: ReviewSource, signal: AbortSignal): Promise<PracticeRun | null> {
  const { t } = io;
  const survey = await surveyRun(io, source, { signal });
  refuseDuringRanked(io.player, survey.seed);
  io.say(...luckLines(survey));
  if (survey.unjudged !== null) {
    io.say(...survey.story.map(({ text }) => text), survey.unjudged);
    return null;
  }
  // The work goes on while the player listens.
  const judged = judgeRun(io, source, survey, { signal });
  judged.catch(() => {});
  io.say(t("review.line.turning-points"), ...turningPoints(survey));
  const stages = { name: t("review.line.stages") };
  const next = [{ name: t("review.line.decisions") }, stages];
  for (
    let choice = await pick(io, t("review.title"), next);
    choice !== next[0];
    choice = await pick(io, t("review.title"), next)
  ) {
    if (!choice) return null;
    io.say(...survey.chances.map(({ text }) => text));
  }
  const { mistakes, luck } = await judged;
  if (mistakes.length === 0) io.say(t("review.no-mistakes"));
  const moments = [...mistakes, luck.best, luck.worst].flatMap((each) =>
    each ? { name: each.text, at: each.at } : [],
  );
  const moment = moments.length > 0 && (await pick(io, t("review.line.practise"), moments));
  return moment ? { from: { state: await rewindRun(io, source, moment.at) } } : null;
}

/** The stages that moved the chance most, in their order. */
function turningPoints({ chances, outcome }: Review): string[] {
  const swingOf = (index: number): number =>
    Math.abs((chances[index + 1]?.win ?? Number(outcome === "won")) - must(chances[index]).win);
  const largest = highestFirst([...chances.keys()], swingOf).slice(0, TURNING_POINTS);
  return chances.filter((_, index) => largest.includes(index)).map(({ text }) => text);
}
