import cluster from "node:cluster";
import type { Server as Listener } from "node:http";
import { addressOf, faultOf, listen, loadMonitor } from "../../server/index.js";
import { print, printJson } from "../output.js";
import type { Address, Plan, Service } from "./service.js";

/** Runs until a signal comes. SIGTERM drains first, and either of the others cuts that short. */
export async function runService(plan: Plan, start: () => Promise<Service>): Promise<void> {
  const { flags, limits, log } = plan;
  const [asked, ordered] = [signalled("SIGTERM"), signalled("SIGINT", "SIGHUP")];
  const service = await start();
  // Every game is saved and stands alone, so an error that escapes one is no reason to end the others.
  process.on("uncaughtException", (error) => log("fault", { error: faultOf(error) }));
  let isStopping = false;
  let monitor: Listener | undefined;
  try {
    let metrics: { host: string; port: number } | undefined;
    if (cluster.isPrimary && flags.metricsPort !== undefined) {
      const problem = async (): Promise<string | null> => (isStopping ? "draining" : problemOf(service));
      monitor = (await loadMonitor()).createMonitor({ problem, metrics: () => service.metrics(), log });
      const { address, port } = await listen(monitor, { ...plan, host: flags.metricsHost, port: flags.metricsPort });
      metrics = { host: address, port };
    }
    if (cluster.isPrimary) announce(plan, service.address, metrics);
    else process.send?.({ listening: service.address });
    const { label, process: id } = service.store;
    const where = plan.database ? { database: label } : { dir: label };
    log("listening", {
      ...service.address,
      metricsPort: metrics?.port,
      ...where,
      process: id,
      pid: process.pid,
      ...limits,
    });

    const signal = await Promise.race([asked, ordered]);
    isStopping = true;
    log("stopping", { signal });
    if (signal === "SIGTERM") await Promise.race([service.drain(), ordered]);
  } finally {
    await service.close();
    monitor?.close().closeAllConnections();
  }
  log("stopped");
}

function signalled(...signals: string[]): Promise<string> {
  return new Promise((resolve) => signals.forEach((signal) => process.on(signal, () => resolve(signal))));
}

async function problemOf(service: Service): Promise<string | null> {
  if (!service.isListening()) return "no-worker";
  return service.store.check().then(
    () => null,
    () => "store-away",
  );
}

function announce({ flags, web, t }: Plan, address: Address, metrics?: { host: string; port: number }): void {
  if (flags.json) return printJson({ ...address, metricsPort: metrics?.port });
  const { host, port, httpPort, fingerprint } = address;
  const site = httpPort === undefined ? null : (web?.publicUrl ?? `http://${addressOf({ host, port: httpPort })}`);
  print(
    // Programs wait for the first line, so it is the same in every language.
    `listening on ${addressOf(address)}`,
    t("serve.host-key", { fingerprint }),
    t("serve.how", { port }),
    ...(site ? [t("web.listening", { url: site })] : []),
    ...(metrics ? [t("serve.metrics", { address: addressOf(metrics) })] : []),
  );
}
