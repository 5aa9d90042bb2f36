import type { Worker } from "node:worker_threads";
import { startThread } from "../../node/threads/index.js";
import { createTranslator } from "../../text/index.js";
import { BotError } from "./file-bot.js";
import type { Batch, Job, Reports } from "./series.js";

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
  private failure: unknown;

  constructor(job: Job<Kind>, size: number) {
    const { bot } = job.series;
    this.workers = Array.from({ length: size }, () => {
      const worker = startThread("sim-worker.js", "tools/sim/worker.ts", { workerData: job, stdout: true });
      // What a bot prints must not get into the results.
      worker.stdout.on("data", (text: Buffer) => process.stderr.write(text));
      worker.on("error", (error) => this.fail(typeof bot === "string" ? error : new BotError(String(error))));
      if (typeof bot !== "string")
        worker.on("exit", () => this.fail(new BotError(createTranslator(bot.lang)("sim.bot.silent"))));
      worker.on("message", (reports: Reports[Kind][] | string) => {
        if (typeof reports === "string") return this.fail(new BotError(reports));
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

  private fail(error: unknown): void {
    this.failure ??= error;
    for (const request of [...this.busy.values(), ...this.waiting.splice(0)]) request.reject(this.failure);
  }

  private dispatch(): void {
    if (this.failure) return this.fail(this.failure);
    for (const worker of this.workers) {
      const request = this.busy.has(worker) ? undefined : this.waiting.shift();
      if (!request) continue;
      this.busy.set(worker, request);
      worker.postMessage(request.batch);
    }
  }
}
