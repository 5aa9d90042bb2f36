import { availableParallelism } from "node:os";
import { type Content, newRun } from "../../core/index.js";
import { clamp } from "../../lib/index.js";
import { Pool } from "./pool.js";
import type { RunReport } from "./run.js";
import { type Batch, type Job, playAnyBatch, type Reports, type Series } from "./series.js";
import type { TrialReport } from "./trial.js";

/** Roughly a tenth of a second's work each. */
const BATCH_SIZE = { run: 2, trial: 200 } as const;
/** A thread must load and warm up the rules anew, which fewer batches than this do not repay. */
const BATCHES_WORTH_A_THREAD = 10;
/** Batches handed out ahead for each thread: enough to keep it busy behind a slow one, few enough to keep memory flat. */
const LOOKAHEAD = 8;

/** Plays whole runs on `jobs` threads, and yields them in the order of their seeds. */
export function simulateRuns(content: Content, series: Series, jobs?: number): AsyncGenerator<RunReport> {
  return simulate({ kind: "run", content, series }, jobs);
}

/** As `simulateRuns`, for a series whose scenario has foes. */
export function simulateTrials(content: Content, series: Series, jobs?: number): AsyncGenerator<TrialReport> {
  return simulate({ kind: "trial", content, series }, jobs);
}

async function* simulate<Kind extends keyof Reports>(job: Job<Kind>, jobs?: number): AsyncGenerator<Reports[Kind]> {
  // A bad setup throws here, as itself, and not from inside a thread.
  newRun(job.content, job.series);
  const size = BATCH_SIZE[job.kind];
  const batchCount = Math.ceil(job.series.count / size);
  const wanted = jobs ?? Math.min(availableParallelism(), Math.floor(batchCount / BATCHES_WORTH_A_THREAD));
  const threads = clamp(wanted, 1, batchCount);
  // A bot's file always gets a thread, where it can be imported and what it prints can be kept apart.
  if (threads === 1 && typeof job.series.bot === "string") {
    for (const batch of batchesOf(job.series.count, size)) yield* await playAnyBatch(job, batch);
    return;
  }
  const pool = new Pool(job, threads);
  try {
    const ahead: Promise<Reports[Kind][]>[] = [];
    for (const batch of batchesOf(job.series.count, size)) {
      ahead.push(pool.play(batch));
      if (ahead.length >= threads * LOOKAHEAD) yield* (await ahead.shift()) ?? [];
    }
    for (const reports of ahead) yield* await reports;
  } finally {
    await pool.close();
  }
}

function* batchesOf(count: number, size: number): Generator<Batch> {
  for (let from = 0; from < count; from += size) yield { from, to: Math.min(count, from + size) };
}
