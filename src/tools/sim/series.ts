import { type BotName, createBot } from "../../bots/index.js";
import type { Content, RunSetup } from "../../core/index.js";
import { playRun, type RunReport } from "./run.js";
import { seedAt } from "./seeds.js";
import { playTrial, type TrialReport } from "./trial.js";

/** One setup played `count` times by a named bot, on the seeds that follow from the setup's. */
export interface Series extends RunSetup {
  bot: BotName;
  count: number;
}

export interface Reports {
  run: RunReport;
  trial: TrialReport;
}

const PLAYS: { [Kind in keyof Reports]: (...args: Parameters<typeof playRun>) => Reports[Kind] } = {
  run: playRun,
  trial: playTrial,
};

/** From `from` up to but not including `to`. */
export interface Batch {
  from: number;
  to: number;
}

export interface Job<Kind extends keyof Reports = keyof Reports> {
  kind: Kind;
  content: Content;
  series: Series;
}

/** A report depends on nothing but its place in the series, so it does not matter which thread makes it. */
export function playBatch<Kind extends keyof Reports>(job: Job<Kind>, { from, to }: Batch): Reports[Kind][] {
  const { kind, content, series } = job;
  return Array.from({ length: to - from }, (_, offset) => {
    const seed = seedAt(series.seed, from + offset);
    try {
      return PLAYS[kind](content, { ...series, seed }, createBot(series.bot, content, seed));
    } catch (error) {
      throw new Error(`seed ${seed}: ${error instanceof Error ? error.message : String(error)}`, { cause: error });
    }
  });
}
