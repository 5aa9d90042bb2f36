import { join, resolve } from "node:path";
import { type Command, Option } from "commander";
import { loadContent } from "../../node/data/index.js";
import { defaultSaveDir } from "../../node/index.js";
import {
  addressOf,
  faultOf,
  jsonLog,
  type Limits,
  openFolder,
  ServeError,
  SERVER_LIMITS,
  startServer,
} from "../../server/index.js";
import type { Translator } from "../../text/index.js";
import { Failure } from "../failure.js";
import { addSharedFlags, type SharedFlags, someText, wholeNumber } from "../flags.js";
import { tuneFor } from "../heap.js";
import { addExamples } from "../help.js";
import { packOf } from "../open.js";
import { print, printJson, warn } from "../output.js";
import { answer } from "../remote/index.js";
import { addWebFlags, type WebFlags, webSettingsOf } from "../web-flags.js";

interface ServeFlags extends SharedFlags, WebFlags, Limits {
  host: string;
  port: number;
}

const LIMIT_NAMES = Object.keys(SERVER_LIMITS) as (keyof Limits)[];

export function define(command: Command, t: Translator): void {
  command
    .option("--host <address>", t("serve.flag.host"), someText(t, "--host"), "127.0.0.1")
    .option("--port <n>", t("serve.flag.port"), wholeNumber(t, "--port", 0, 65_535), 2222);
  addWebFlags(command, t);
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
  ]);
  command.action((flags: ServeFlags) => serve(flags, t));
}

async function serve(flags: ServeFlags, t: Translator): Promise<void> {
  const web = webSettingsOf(flags, t);
  await tuneFor("server");
  const log = jsonLog(warn);
  const dir = resolve(join(flags.saveDir ?? defaultSaveDir(), "server"));
  const limits = Object.fromEntries(LIMIT_NAMES.map((name) => [name, flags[name]])) as Limits;
  const game = { content: loadContent({ pack: flags.data }), pack: packOf(flags) };
  const stopped = new Promise<string>((stop) => {
    for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => stop(signal));
  });
  const server = await openFolder(dir, log)
    .then((store) => startServer({ ...game, store, host: flags.host, port: flags.port, web, limits, log, t, answer }))
    .catch((error: unknown) => {
      if (!(error instanceof ServeError)) throw error;
      throw new Failure(t(`serve.error.${error.code}`, { subject: error.subject, detail: error.detail }));
    });
  // Every game is saved and stands alone, so an error that escapes one is no reason to end the others.
  process.on("uncaughtException", (error) => log("fault", { error: faultOf(error) }));

  const { host, port, httpPort, fingerprint } = server;
  // Programs wait for the first line, so it is the same in every language.
  if (flags.json) printJson({ host, port, httpPort, fingerprint });
  else print(`listening on ${addressOf(server)}`, t("serve.host-key", { fingerprint }), t("serve.how", { port }));
  if (httpPort !== undefined && !flags.json)
    print(t("web.listening", { url: web?.publicUrl ?? `http://${addressOf({ host, port: httpPort })}` }));
  log("listening", { host, port, httpPort, fingerprint, dir, ...limits });

  log("stopping", { signal: await stopped });
  await server.close();
  log("stopped");
}
