import { SetupError } from "../core/index.js";
import { openContent } from "../node/index.js";
import { explainFileProblem, explainProblem } from "../session/index.js";
import type { Translator } from "../text/index.js";
import { badUsage, Failure } from "./failure.js";
import type { SharedFlags } from "./flags.js";
import { translatorFor } from "./language.js";
import { leaveWhenOutputCloses, warn } from "./output.js";
import { createProgram } from "./program.js";

async function asFailure(error: unknown, t: Translator, pack: string | undefined): Promise<Failure> {
  if (error instanceof Failure) return error;
  if (error instanceof SetupError) return badUsage(explainProblem(t, error, await openContent(pack)) ?? error.message);
  const problem = explainFileProblem(t, error);
  if (problem !== null) return new Failure(problem);
  return new Failure(t("cli.error.bug", { error: error instanceof Error ? error.message : String(error) }));
}

async function main(args: string[]): Promise<void> {
  const t = translatorFor(args, process.env);
  leaveWhenOutputCloses();
  let pack: string | undefined;
  try {
    const program = createProgram(t).hook("preAction", (_, command) => void (pack = command.opts<SharedFlags>().data));
    await program.parseAsync(args[0] === "help" ? [...args.slice(1), "--help"] : args, { from: "user" });
  } catch (error) {
    const failure = await asFailure(error, t, pack);
    const { chalkStderr } = await import("chalk");
    if (failure.message) warn(process.env.NO_COLOR ? failure.message : chalkStderr.red(failure.message));
    if (process.env.COLOSSEUM_DEBUG) console.error(error);
    process.exitCode = failure.exitCode;
  }
}

void main(process.argv.slice(2));
