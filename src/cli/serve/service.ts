import { loadContent } from "../../node/data/index.js";
import { reviewInBackground } from "../../node/review/index.js";
import {
  answerRequests,
  type Limits,
  loadMonitor,
  type Log,
  openFolder,
  openPostgres,
  type Server,
  startServer,
  type WebSettings,
  type WorldStore,
} from "../../server/index.js";
import type { Translator } from "../../text/index.js";
import { tuneFor } from "../heap.js";
import { packOf } from "../open.js";
import { answer } from "../remote/index.js";
import { folderOf, type StoreFlags } from "../store-flags.js";
import type { WebFlags } from "../web-flags.js";

/** Long enough for a balancer's health checks to notice, and shorter than a container is given to stop. */
const DRAIN_SECONDS = 5;

export interface ServeFlags extends StoreFlags, WebFlags, Limits {
  host: string;
  port: number;
  workers?: number;
  metricsPort?: number;
  metricsHost: string;
  proxyFrom?: string[];
  drainTimeout?: number;
  reservedNames?: string[];
}

/** What `serve` was asked for. */
export interface Plan {
  flags: ServeFlags;
  database: string | undefined;
  web: WebSettings | null;
  limits: Limits;
  log: Log;
  t: Translator;
}

export type Address = Pick<Server, "host" | "port" | "httpPort" | "fingerprint">;

/** One server, or several workers as one. */
export interface Service {
  address: Address;
  store: WorldStore;
  /** False while no process is taking connections. */
  isListening(): boolean;
  metrics(): Promise<string>;
  /** Lets players leave in their own time. */
  drain(): Promise<void>;
  close(): Promise<void>;
}

/** Throws `ServeError` or `StoreAway`. */
export async function startService({ flags, database, web, limits, t, ...plan }: Plan): Promise<Service> {
  await tuneFor("server");
  reviewInBackground();
  const game = { content: loadContent({ pack: flags.data }), pack: packOf(flags) };
  const metrics = flags.metricsPort === undefined ? null : new (await loadMonitor()).Metrics();
  const log: Log = (event, fields) => {
    metrics?.count(event);
    plan.log(event, fields);
  };
  const store = await (database ? openPostgres(database, log) : openFolder(folderOf(flags), log));
  const { host, port, reservedNames, proxyFrom: proxies, drainTimeout = database ? DRAIN_SECONDS : 0 } = flags;
  const server = await startServer({
    ...{ ...game, store, host, port, web, proxies, reservedNames, limits, log, t, answer },
    onStored: (ms) => metrics?.stored(ms),
  });
  if (metrics) metrics.server = server;
  const stopAnswering = database ? null : answerRequests(folderOf(flags), store, log);
  return {
    address: { host: server.host, port: server.port, httpPort: server.httpPort, fingerprint: server.fingerprint },
    store,
    isListening: () => true,
    metrics: async () => (await metrics?.text()) ?? "",
    drain: async () => (drainTimeout > 0 ? server.drain(drainTimeout) : undefined),
    close() {
      stopAnswering?.();
      return server.close();
    },
  };
}
