import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { createBot } from "../../bots/index.js";
import { apply, type Content, legalCommands, viewOf } from "../../core/index.js";
import { mistakeError, parseCommand, type Reply, replyTo, shortened } from "../../session/index.js";
import { createTranslator, describeRefusal, type Language } from "../../text/index.js";
import { COMMAND_LIMIT, type Match } from "./loop.js";

/** A module whose default export is given what a script would be, and answers with a command's text. */
export interface BotFile {
  file: string;
  /** Of the offers' names, and of errors. */
  lang: Language;
}

/** The fault is the bot's, and the message is for its author. */
export class BotError extends Error {}

type Decide = (view: Reply["view"], legal: string[]) => unknown;

/** A bot may try a command to see if it works, but one that is refused this often in a row is stuck. */
const REFUSALS_IN_A_ROW = 100;

/** The bot's own frames, without those of the game that called it. */
function traceOf(error: unknown, file: string): string {
  if (!(error instanceof Error)) return inspect(error);
  const frames = (error.stack ?? "").split("\n").filter((line) => line.includes(pathToFileURL(file).href));
  return [String(error), ...frames].join(" ").replace(/\s+/g, " ");
}

async function load({ file, lang }: BotFile): Promise<Decide> {
  const t = createTranslator(lang);
  const module: { default?: unknown } = await import(pathToFileURL(file).href).catch((error: unknown) => {
    throw new BotError(t("sim.bot.unloadable", { file, error: traceOf(error, file) }));
  });
  if (typeof module.default !== "function") throw new BotError(t("sim.bot.no-export", { file }));
  return module.default as Decide;
}

export async function playOutByFile<Report>(content: Content, match: Match<Report>, bot: BotFile): Promise<Report> {
  const { state } = match;
  const t = createTranslator(bot.lang);
  const decide = await load(bot);
  const auto = createBot("skilled", content, state.seed);
  let refusals = 0;
  for (let commands = 0; !state.ending && commands < COMMAND_LIMIT; commands++) {
    const view = viewOf(content, state);
    const where = { seed: state.seed, stage: state.stage, mode: view.mode };
    const reply = replyTo(
      t,
      { command: null, events: [] },
      { content, view, legal: legalCommands(content, state), hash: "" },
    );
    let answer: unknown;
    try {
      // A copy, since a view shares lists with the state and a bot may well sort one.
      answer = await decide(structuredClone(reply.view), reply.legal);
    } catch (error) {
      throw new BotError(t("sim.bot.threw", { ...where, error: traceOf(error, bot.file) }));
    }
    const parsed = typeof answer === "string" ? parseCommand(answer) : null;
    if (!parsed)
      throw new BotError(
        t("sim.bot.no-text", { ...where, answer: shortened(inspect(answer, { breakLength: Infinity })) }),
      );
    const refused = (reason: string): BotError =>
      new BotError(t("sim.bot.refused", { ...where, answer: shortened(String(answer)), reason }));
    if (!parsed.ok) throw refused(mistakeError(t, parsed.mistake).message);
    const command = parsed.order.type === "auto" ? auto.decide(view) : parsed.order;
    const result = apply(content, state, command);
    refusals = result.ok ? 0 : refusals + 1;
    if (result.ok) match.watch(result.events, view);
    else if (refusals === REFUSALS_IN_A_ROW) throw refused(describeRefusal({ t, content }, result.code, view, command));
  }
  return match.report(state.ending?.outcome ?? "stalled");
}
