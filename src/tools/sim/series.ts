import { type BotName, createBot } from "../../bots/index.js";
import type { Content, RunSetup } from "../../core/index.js";
import { type BotFile, playOutByFile } from "./file-bot.js";
import { type Match, playOut } from "./loop.js";
import { runMatch, type RunReport } from "./run.js";
import { seedAt } from "./seeds.js";
import { trialMatch, type TrialReport } from "./trial.js";

/** One setup played `count` times by one bot, on the seeds that follow from the setup's. */
export interface Series<Player = BotName | BotFile> extends RunSetup {
  bot: Player;
  count: number;
}

export interface Reports {
  run: RunReport;
  trial: TrialReport;
}

const MATCHES: { [Kind in keyof Reports]: (content: Content, setup: RunSetup) => Match<Reports[Kind]> } = {
  run: runMatch,
  trial: trialMatch,
};

/** From `from` up to but not including `to`. */
export interface Batch {
  from: number;
  to: number;
}

export interface Job<Kind extends keyof Reports = keyof Reports, Player = BotName | BotFile> {
  kind: Kind;
  content: Content;
  series: Series<Player>;
}

/** A report depends on nothing but its place in the series, so it does not matter which thread makes it. */
export function playBatch<Kind extends keyof Reports>(job: Job<Kind, BotName>, { from, to }: Batch): Reports[Kind][] {
  const { kind, content, series } = job;
  return Array.from({ length: to - from }, (_, offset) => {
    const seed = seedAt(series.seed, from + offset);
    try {
      return playOut(content, MATCHES[kind](content, { ...series, seed }), createBot(series.bot, content, seed));
    } catch (error) {
      throw new Error(`seed ${seed}: ${error instanceof Error ? error.message : String(error)}`, { cause: error });
    }
  });
}

/** As `playBatch`, but the bot may be a file. */
export async function playAnyBatch<Kind extends keyof Reports>(job: Job<Kind>, batch: Batch): Promise<Reports[Kind][]> {
  const { kind, content, series } = job;
  const { bot } = series;
  if (typeof bot === "string") return playBatch({ ...job, series: { ...series, bot } }, batch);
  const reports: Reports[Kind][] = [];
  for (let index = batch.from; index < batch.to; index++) {
    const match = MATCHES[kind](content, { ...series, seed: seedAt(series.seed, index) });
    reports.push(await playOutByFile(content, match, bot));
  }
  return reports;
}
