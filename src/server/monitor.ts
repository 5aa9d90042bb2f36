import { createServer, type Server as Listener } from "node:http";
import { AggregatorRegistry, collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";
import type { Log } from "./log.js";
import type { Server } from "./server.js";

/** A balancer gives up on a health check long before the store would. */
const HEALTH_MS = 1500;

/** One process's figures. Under `--workers`, the first process adds them up. */
export class Metrics {
  server: Pick<Server, "connections" | "players"> | null = null;
  private readonly registry = new Registry();
  private readonly events: Counter<"event">;
  private readonly writes: Histogram;

  constructor() {
    const registers = [this.registry];
    collectDefaultMetrics({ register: this.registry });
    for (const [what, help] of [
      ["connections", "Open connections"],
      ["players", "Players in the game, guests included"],
    ] as const) {
      const collect = (): void => gauge.set(this.server?.[what] ?? 0);
      const gauge: Gauge = new Gauge({ name: `colosseum_${what}`, help, registers, collect });
    }
    this.events = new Counter({
      name: "colosseum_events_total",
      help: "Lines of the log, by event",
      labelNames: ["event"],
      registers,
    });
    this.writes = new Histogram({
      name: "colosseum_store_write_seconds",
      help: "How long a turn, or another write of a player's, took to be stored",
      buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
      registers,
    });
    // In a worker, this is what answers the first process.
    AggregatorRegistry.setRegistries(registers);
    new AggregatorRegistry();
  }

  count(event: string): void {
    this.events.inc({ event });
  }

  stored(ms: number): void {
    this.writes.observe(ms / 1000);
  }

  text(): Promise<string> {
    return this.registry.metrics();
  }
}

export function metricsOfWorkers(): () => Promise<string> {
  const registry = new AggregatorRegistry();
  return () => registry.clusterMetrics();
}

export interface MonitorOptions {
  /** Why newcomers should be sent elsewhere, or null. */
  problem(): Promise<string | null>;
  metrics(): Promise<string>;
  log: Log;
}

/** `/healthz` and `/metrics`. It is not listening yet. */
export function createMonitor({ problem, metrics, log }: MonitorOptions): Listener {
  const pageAt = async (path: string): Promise<[status: number, text: string]> => {
    if (path === "/metrics") return [200, await metrics()];
    if (path !== "/healthz") return [404, "There are /healthz and /metrics.\n"];
    const late = new Promise<string>((resolve) => setTimeout(resolve, HEALTH_MS, "store-away").unref());
    const found = await Promise.race([problem(), late]);
    return [found ? 503 : 200, `${found ?? "ok"}\n`];
  };
  return createServer((request, response) => {
    const send = ([status, text]: [number, string]): void =>
      void response.writeHead(status, { "content-type": Registry.PROMETHEUS_CONTENT_TYPE }).end(text);
    pageAt(request.url?.split("?")[0] ?? "").then(send, (error: unknown) => {
      log("cannot-measure", { error: String(error) });
      send([503, "A worker did not answer.\n"]);
    });
  });
}
