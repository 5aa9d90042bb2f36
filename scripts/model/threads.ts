import { once } from "node:events";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";

/**
 * Does `work` for each index, shared among threads that each run this whole bundled program again with the same flags.
 * The results come in order, to the main thread alone.
 */
export async function inThreads<T>(count: number, jobs: number, work: (index: number) => T): Promise<T[]> {
  const shareOf = (job: number): T[] =>
    Array.from({ length: Math.ceil((count - job) / jobs) }, (_, turn) => work(job + turn * jobs));
  if (!isMainThread) {
    parentPort?.postMessage(shareOf(workerData as number));
    return [];
  }
  const start = (job: number): Worker =>
    new Worker(new URL(import.meta.url), { workerData: job, argv: process.argv.slice(2) });
  const others = Array.from({ length: jobs - 1 }, (_, job) => once(start(job + 1), "message"));
  const shares = [shareOf(0), ...(await Promise.all(others)).map(([share]) => share as T[])];
  return Array.from({ length: count }, (_, index) => shares[index % jobs]?.[Math.floor(index / jobs)] as T);
}
