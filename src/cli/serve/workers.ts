import cluster, { type Worker } from "node:cluster";
import { must } from "../../lib/index.js";
import { loadMonitor, openPostgres } from "../../server/index.js";
import { Failure } from "../failure.js";
import type { Address, Plan, Service } from "./service.js";

const RESTART_MS = 1000;

/** Runs this same command in `count` processes behind the same ports, and replaces any that dies. */
export async function startWorkers({ flags, database, log, t }: Plan, count: number): Promise<Service> {
  const metrics = flags.metricsPort === undefined ? async () => "" : (await loadMonitor()).metricsOfWorkers();
  const store = await openPostgres(must(database), log);
  /** With when each will have gone. */
  const workers = new Map<Worker, Promise<void>>();
  const listening = new Set<Worker>();
  let keepsUp = false;

  /** Null if it stops before it is listening. */
  const fork = (): Promise<Address | null> =>
    new Promise((resolve) => {
      const worker = cluster.fork().on("error", () => {});
      worker.on("message", (message: { listening?: Address }) => {
        if (!message.listening) return;
        listening.add(worker);
        resolve(message.listening);
      });
      const gone = new Promise<string>((end) => worker.once("exit", (code, signal) => end(String(signal ?? code))));
      workers.set(
        worker,
        gone.then((reason) => {
          workers.delete(worker);
          listening.delete(worker);
          resolve(null);
          if (!keepsUp) return;
          log("worker-died", { worker: worker.id, reason });
          setTimeout(() => keepsUp && void fork(), RESTART_MS).unref();
        }),
      );
    });
  const stop = async (signal: NodeJS.Signals): Promise<void> => {
    keepsUp = false;
    for (const worker of workers.keys()) worker.process.kill(signal);
    await Promise.all(workers.values());
  };
  const close = (): Promise<void> => stop("SIGINT").then(() => store.close());

  // One goes first, so that a mistake in the flags is told once.
  const address = await fork();
  if (address) await Promise.all(Array.from({ length: count - 1 }, fork));
  if (!address || listening.size < count) {
    await close();
    throw new Failure(t("serve.error.worker"));
  }
  keepsUp = true;
  return { address, store, isListening: () => listening.size > 0, metrics, drain: () => stop("SIGTERM"), close };
}
