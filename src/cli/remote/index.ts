import { Command } from "commander";
import { type ServerContext, type Session, StoreAway } from "../../server/index.js";
import type { Translator } from "../../text/index.js";
import { badUsage, EXIT, Failure } from "../failure.js";
import { translateHelp } from "../help.js";
import { translatorFor } from "../language.js";
import { explainMistakes } from "../usage.js";
import { defineAccount } from "./account.js";
import type { Remote } from "./flags.js";
import { definePlay, defineScript } from "./play.js";
import { defineScores } from "./scores.js";
import { wordsOf } from "./words.js";

const LONGEST_COMMAND = 4096;

/** Serves `ssh host COMMAND`. What is defined here is all that a client can reach. */
export async function answer(session: Session, context: ServerContext): Promise<number> {
  const words = wordsOf(session.command.slice(0, LONGEST_COMMAND));
  const t = (session.t = translatorFor(words, session.env));
  try {
    if (session.command.length > LONGEST_COMMAND) throw badUsage(t("server.error.long", { limit: LONGEST_COMMAND }));
    const rest = await begin(session, context, t, completed(words));
    await rest?.();
    return EXIT.done;
  } catch (caught) {
    const error = caught instanceof StoreAway ? new Failure(t("server.away")) : caught;
    if (!(error instanceof Failure)) throw error;
    if (error.message) session.warn(error.message);
    return error.exitCode;
  }
}

/** Gives whatever the command has left for afterwards. */
async function begin(
  session: Session,
  context: ServerContext,
  t: Translator,
  words: string[],
): Promise<(() => Promise<void>) | undefined> {
  let rest: (() => Promise<void>) | undefined;
  await programFor({ ...context, session, t, afterwards: (job) => (rest = job) }).parseAsync(words, { from: "user" });
  return rest;
}

/** No command means `play`. */
function completed(words: string[]): string[] {
  const [first = "-", ...rest] = words[0] === "colosseum" ? words.slice(1) : words;
  if (["help", "--help", "-h"].includes(first)) return [...rest, "--help"];
  if (first === "-") return ["play", ...rest];
  return first.startsWith("-") ? ["play", first, ...rest] : [first, ...rest];
}

function programFor(remote: Remote): Command {
  const { t, session } = remote;
  const program = new Command("ssh HOST")
    .description(t("server.description"))
    .usage("[command] [options]")
    .helpCommand(false)
    .configureOutput({
      writeOut: (text) => session.print(text.trimEnd()),
      writeErr: (text) => session.warn(text.trimEnd()),
      outputError: () => {},
      getOutHelpWidth: () => 80,
      getOutHasColors: () => false,
    });
  translateHelp(program, t);
  for (const define of [definePlay, defineScores, defineScript, defineAccount]) define(program, remote);
  explainMistakes(program, t, () => t("server.error.see-help"));
  return program;
}
