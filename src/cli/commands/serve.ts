import cluster from "node:cluster";
import { type Command, Option } from "commander";
import { addressList, jsonLog, type Limits, type Log, SERVER_LIMITS } from "../../server/index.js";
import type { Translator } from "../../text/index.js";
import { badUsage } from "../failure.js";
import { addSharedFlags, someText, wholeNumber } from "../flags.js";
import { addExamples } from "../help.js";
import { warn } from "../output.js";
import { type ServeFlags, type Service, startService } from "../serve/service.js";
import { runService } from "../serve/run.js";
import { startWorkers } from "../serve/workers.js";
import { addDatabaseFlag, addressRanges, databaseOf, explainingStore } from "../store-flags.js";
import { addWebFlags, webSettingsOf } from "../web-flags.js";

const LIMIT_NAMES = Object.keys(SERVER_LIMITS) as (keyof Limits)[];
const MOST_WORKERS = 256;
const isLoopback = addressList(["127.0.0.0/8", "::1"]);

export function define(command: Command, t: Translator): void {
  const port = (flag: string): ((text: string) => number) => wholeNumber(t, flag, 0, 65_535);
  const names = (list: string, earlier: string[] = []): string[] => [...earlier, ...list.split(",")];
  command
    .option("--host <address>", t("serve.flag.host"), someText(t, "--host"), "127.0.0.1")
    .option("--port <n>", t("serve.flag.port"), port("--port"), 2222);
  addWebFlags(command, t);
  addDatabaseFlag(command, t)
    .option("--workers <n>", t("serve.flag.workers"), wholeNumber(t, "--workers", 1, MOST_WORKERS))
    .option("--metrics-port <n>", t("serve.flag.metrics-port"), port("--metrics-port"))
    .option("--metrics-host <address>", t("serve.flag.metrics-host"), someText(t, "--metrics-host"), "127.0.0.1")
    .option("--proxy-from <addresses>", t("serve.flag.proxy-from"), addressRanges(t, "--proxy-from"))
    .option("--drain-timeout <n>", t("serve.flag.drain-timeout"), wholeNumber(t, "--drain-timeout", 0, 86_400))
    .option("--reserved-names <names>", t("serve.flag.reserved-names"), names);
  for (const name of LIMIT_NAMES) {
    const flag = `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
    const { standard, min } = SERVER_LIMITS[name];
    const option = new Option(`${flag} <n>`, t(`serve.limit.${name}`));
    command.addOption(option.argParser(wholeNumber(t, flag, min)).default(standard));
  }
  addSharedFlags(command, t, "json", "data", "save-dir");
  addExamples(command, t, [
    ["colosseum serve", t("serve.example.local")],
    ["colosseum serve --http 8080", t("web.example")],
    ["colosseum serve --host 0.0.0.0 --save-dir /var/lib/colosseum", t("serve.example.public")],
    ["colosseum serve --host 0.0.0.0 --database postgres://HOST/colosseum --workers 4", t("serve.example.database")],
  ]);
  command.action((flags: ServeFlags) => serve(flags, limitsOf(command), t));
}

function limitsOf(command: Command): Limits {
  const flags = command.opts<ServeFlags>();
  const limits = Object.fromEntries(LIMIT_NAMES.map((name) => [name, flags[name]])) as Limits;
  // There everyone has the same address, so the limit would be one on the whole server.
  const isPrivate = (isLoopback(flags.host) || flags.host === "localhost") && !flags.proxyFrom && !flags.trustProxy;
  if (isPrivate && command.getOptionValueSource("maxNewAccounts") === "default") limits.maxNewAccounts = 0;
  return limits;
}

async function serve(flags: ServeFlags, limits: Limits, t: Translator): Promise<void> {
  const database = databaseOf(flags);
  const workers = flags.workers ?? 1;
  if (workers > 1 && !database) throw badUsage(t("serve.error.needs-database", { what: "--workers" }));
  const web = webSettingsOf(flags, t);
  const write = jsonLog(warn);
  const worker = cluster.worker?.id;
  const log: Log = (event, fields) => write(event, { worker, ...fields });
  const plan = { flags, database, web, limits, log, t };
  const start = (): Promise<Service> =>
    workers > 1 && cluster.isPrimary ? startWorkers(plan, workers) : startService(plan);
  // A worker's line to the first process would keep it alive.
  await explainingStore(t, runService(plan, start)).finally(() => cluster.worker?.disconnect());
}
