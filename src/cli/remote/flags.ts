import type { Command } from "commander";
import type { ServerContext, Session } from "../../server/index.js";
import { LANGUAGES, type Translator } from "../../text/index.js";
import { oneOf } from "../flags.js";

/** What each of the server's commands is defined with. */
export interface Remote extends ServerContext {
  session: Session;
  t: Translator;
  /** For a job that may last for hours, so that the parser need not be held for as long. */
  afterwards(job: () => Promise<void>): void;
}

type Switch = "json" | "practice" | "no-color" | "no-animation" | "screen-reader";

/** In place of the shared flags, among which are some that take a path. */
export function addSwitches(command: Command, t: Translator, ...switches: Switch[]): Command {
  for (const name of [...switches, "ascii"] as const) command.option(`--${name}`, t(`cli.flag.${name}`));
  return command.option("--lang <en|ko>", t("cli.flag.lang"), oneOf(t, "--lang", LANGUAGES));
}
