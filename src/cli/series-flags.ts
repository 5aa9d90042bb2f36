import { statSync } from "node:fs";
import { basename, resolve } from "node:path";
import type { Command } from "commander";
import { BOT_NAMES, type BotName } from "../bots/index.js";
import { findNamed } from "../content/index.js";
import type { Content, Named } from "../core/index.js";
import type { Translator } from "../text/index.js";
import type { BotFile } from "../tools/sim/index.js";
import { badUsage, Failure } from "./failure.js";
import { oneOf, wholeNumber, withSuggestion } from "./flags.js";

/** The same command line gives the same figures, unless it asks for other seeds. */
export const FIRST_SEED = "1";

const MOST_JOBS = 64;

export interface BotFlags {
  bot?: BotName | BotFile;
  jobs?: number;
}

function botFrom(t: Translator, text: string): BotName | BotFile {
  if (!/[./\\]/.test(text)) return oneOf(t, "--bot", BOT_NAMES)(text);
  if (!statSync(text, { throwIfNoEntry: false })?.isFile()) throw new Failure(t("sim.bot.missing", { file: text }));
  return { file: resolve(text), lang: t.lang };
}

/** What reports call it. */
export function botLabel(bot: BotName | BotFile): string {
  return typeof bot === "string" ? bot : basename(bot.file);
}

export function addBotFlags(command: Command, t: Translator): Command {
  return command
    .option("--bot <name|file>", t("sim.flag.bot", { bots: BOT_NAMES.join(", ") }), (text) => botFrom(t, text))
    .option("--jobs <n>", t("sim.flag.jobs"), wholeNumber(t, "--jobs", 1, MOST_JOBS));
}

/** The id of the hero or monster that a word on the command line stands for: its id, or its name in either language. */
export function idFor(t: Translator, content: Content, table: "heroes" | "monsters", word: string): string {
  const id = findNamed<Named>(content[table].values(), word)?.id;
  if (id !== undefined) return id;
  const problem = t(`problem.no-such-${table}`, { value: `"${word}"` });
  const ids = [...content[table].keys()];
  const where = table === "heroes" ? t("sim.error.heroes", { ids: ids.join(", ") }) : t("sim.error.monsters");
  throw badUsage(`${withSuggestion(t, problem, word, ids)}\n${where}`);
}
