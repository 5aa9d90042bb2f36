// Reviews run in processes of their own: unlike a thread, one can be given a lower priority on any system, and its
// memory is not the game's.

import { type ChildProcess, fork } from "node:child_process";
import { createRequire } from "node:module";
import { constants, setPriority } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { remove } from "../../lib/index.js";
import { ReplayError, ReviewError } from "../../session/index.js";
import type { Job, JobResults } from "../../session/review/index.js";
import { packageRoot } from "../root.js";

export type Answer =
  | { progress: number }
  | { result: unknown }
  | { replayError: ConstructorParameters<typeof ReplayError> }
  | { reviewError: ConstructorParameters<typeof ReviewError> };

export interface JobOptions {
  signal?: AbortSignal;
  onProgress?(done: number): void;
}

const MOST_WAITING = 64;
const IDLE_MS = 30_000;

const idle: { child: ChildProcess; timer: NodeJS.Timeout }[] = [];
let priority: number | undefined;

/** For a server: reviews get only the time that nothing else wants. */
export function reviewInBackground(): void {
  priority = constants.priority.PRIORITY_LOW;
}

function startChild(): ChildProcess {
  const isSource = import.meta.url.endsWith(".ts");
  const file = isSource
    ? join(packageRoot(), "src/node/review/process.ts")
    : join(packageRoot(), "dist/review-process.js");
  const execArgv = isSource ? ["--import", pathToFileURL(createRequire(file).resolve("tsx")).href] : [];
  const child = fork(file, { execArgv, serialization: "advanced", stdio: ["ignore", "ignore", "ignore", "ipc"] });
  if (priority !== undefined && child.pid !== undefined) setPriority(child.pid, priority);
  // A job hears of a failure for itself, and an idle process is checked before it is used.
  return child.on("error", () => {});
}

function takeChild(): ChildProcess {
  const spare = idle.pop();
  if (!spare) return startChild();
  clearTimeout(spare.timer);
  if (!spare.child.connected) return takeChild();
  spare.child.ref();
  spare.child.channel?.ref();
  return spare.child;
}

/** It ends by itself when the game does, since nothing then holds it. */
function keepChild(child: ChildProcess): void {
  const spare = { child, timer: setTimeout(() => (remove(idle, spare), child.kill()), IDLE_MS).unref() };
  idle.push(spare);
  child.unref();
  child.channel?.unref();
}

function runInChild(job: Job, { signal, onProgress }: JobOptions): Promise<unknown> {
  signal?.throwIfAborted();
  const child = takeChild();
  return new Promise((resolve, reject) => {
    const finish = (): void => {
      child.off("message", hear).off("exit", fail).off("error", fail);
      signal?.removeEventListener("abort", fail);
    };
    const fail = (why: unknown): void => {
      finish();
      child.kill();
      reject(signal?.aborted ? signal.reason : new ReviewError("failed", { reason: String(why ?? child.signalCode) }));
    };
    const hear = (answer: Answer): void => {
      if ("progress" in answer) return onProgress?.(answer.progress);
      finish();
      keepChild(child);
      if ("result" in answer) resolve(answer.result);
      else
        reject(
          "replayError" in answer ? new ReplayError(...answer.replayError) : new ReviewError(...answer.reviewError),
        );
    };
    signal?.addEventListener("abort", fail);
    try {
      child.on("message", hear).on("exit", fail).on("error", fail).send(job);
    } catch (error) {
      fail(error);
    }
  });
}

/** Jobs that wait their turn for one of a few processes. */
export class JobQueue {
  private readonly waiting: (() => void)[] = [];

  constructor(private free: number) {}

  async run<J extends Job>(job: J, options: JobOptions = {}): Promise<JobResults[J["kind"]]> {
    if (this.free > 0) this.free--;
    else await this.turn(options.signal);
    try {
      return (await runInChild(job, options)) as JobResults[J["kind"]];
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.free++;
    }
  }

  private turn(signal: AbortSignal | undefined): Promise<void> {
    if (this.waiting.length >= MOST_WAITING) throw new ReviewError("busy");
    return new Promise((resolve, reject) => {
      this.waiting.push(resolve);
      signal?.addEventListener("abort", () => (remove(this.waiting, resolve), reject(signal.reason)));
    });
  }
}
