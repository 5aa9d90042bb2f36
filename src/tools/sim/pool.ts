import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { packageRoot } from "../../node/index.js";
import type { Batch, Job, Reports } from "./series.js";

function startWorker(workerData: Job): Worker {
  if (!import.meta.url.endsWith(".ts")) return new Worker(join(packageRoot(), "dist", "sim-worker.js"), { workerData });
  // Run from the source, as in tests: a thread does not inherit its parent's TypeScript loader.
  const file = JSON.stringify(join(packageRoot(), "src", "tools", "sim", "worker.ts"));
  const start = `const load = require("node:module").createRequire(${file}); load("tsx/cjs"); load(${file});`;
  return new Worker(start, { workerData, eval: true, execArgv: [] });
}

interface Request<Kind extends keyof Reports> {
  batch: Batch;
  resolve(reports: Reports[Kind][]): void;
  reject(error: unknown): void;
}

/** Threads that each take the next waiting batch as soon as they are free. */
export class Pool<Kind extends keyof Reports> {
  private readonly workers: Worker[];
  private readonly busy = new Map<Worker, Request<Kind>>();
  private readonly waiting: Request<Kind>[] = [];

  constructor(job: Job<Kind>, size: number) {
    this.workers = Array.from({ length: size }, () => {
      const worker = startWorker(job);
      worker.on("error", (error) => this.busy.get(worker)?.reject(error));
      worker.on("message", (reports: Reports[Kind][]) => {
        this.busy.get(worker)?.resolve(reports);
        this.busy.delete(worker);
        this.dispatch();
      });
      return worker;
    });
  }

  play(batch: Batch): Promise<Reports[Kind][]> {
    const reports = new Promise<Reports[Kind][]>((resolve, reject) => this.waiting.push({ batch, resolve, reject }));
    // A failure is met when this batch's turn comes to be awaited, which may be later than it happens.
    reports.catch(() => {});
    this.dispatch();
    return reports;
  }

  async close(): Promise<void> {
    await Promise.all(this.workers.map((worker) => worker.terminate()));
  }

  private dispatch(): void {
    for (const worker of this.workers) {
      const request = this.busy.has(worker) ? undefined : this.waiting.shift();
      if (!request) continue;
      this.busy.set(worker, request);
      worker.postMessage(request.batch);
    }
  }
}
