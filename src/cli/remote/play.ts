import { Readable } from "node:stream";
import { type Command, Option } from "commander";
import { createPlayer, type Player } from "../../play/index.js";
import { explainScriptError, runScript, ScriptError, type ScriptOptions } from "../../script/index.js";
import { playInLines, playOnScreen, type Visit } from "../../ssh/index.js";
import { memoryStore } from "../../storage/index.js";
import { readLines } from "../../ui/line/index.js";
import { badUsage, Failure } from "../failure.js";
import { addRunFlags } from "../flags.js";
import { openingOf, overridesOf } from "../launch.js";
import { blamingFlags, wishOf } from "../open.js";
import { NEW_RUN, type PlayFlags } from "../play-flags.js";
import { addSwitches, type Remote } from "./flags.js";

export function definePlay(program: Command, remote: Remote): void {
  const { t, visit } = remote;
  const command = addRunCommand(program, remote, "play")
    .description(t("server.command.play"))
    .addOption(new Option("--continue", t("cli.flag.continue")).conflicts(NEW_RUN))
    .option("--theme <name>", t("cli.flag.theme"));
  addSwitches(command, t, "practice", "no-color", "no-animation", "screen-reader").action((flags: PlayFlags) => {
    if (flags.stage !== undefined && !flags.practice)
      throw badUsage(t("cli.error.needs-practice", { flag: "--stage" }));
    if (!visit.window && !flags.screenReader) throw badUsage(t("server.error.no-terminal"));
    // What is locked is for the game to say, once it knows whose account this is.
    const asked = wishOf(stranger(remote), { ...flags, practice: true }, t);
    const wish = Object.values(asked).some((value) => value !== undefined) ? asked : null;
    const { color, practice = false } = flags;
    const inLines = flags.screenReader || visit.env.TERM === "dumb";
    // On screen, --practice alone opens the menu.
    const start = inLines || wish || flags.continue ? openingOf(flags, wish) : undefined;
    const launch = { color, practice, overrides: overridesOf(flags, t), start };
    remote.afterwards(() => (inLines ? playInLines : playOnScreen)(visit, remote, launch));
  });
}

export function defineScript(program: Command, remote: Remote): void {
  const { t, visit, arena } = remote;
  const command = addRunCommand(program, remote, "script")
    .description(t("server.command.script"))
    .option("--commands <list>", t("script.flag.commands"))
    .addOption(new Option("--practice").hideHelp())
    .addHelpText("after", `\n${t("script.help")}`);
  addSwitches(command, t, "json").action(async (flags: PlayFlags & { commands?: string }) => {
    const player = stranger(remote);
    const wish = wishOf(player, { ...flags, practice: true }, t);
    const run = blamingFlags(arena.content, t, () => player.practice(wish));
    try {
      await runScript({ run, input: inputOf(visit, flags), output: visit.output, json: !!flags.json, t });
    } catch (error) {
      if (error instanceof ScriptError) throw new Failure(explainScriptError(t, error));
      if (visit.over) return;
      visit.log("crash-report", { file: player.reportCrash(error) });
      throw error;
    }
  });
}

function addRunCommand(program: Command, { t }: Remote, name: string): Command {
  const daily = new Option("--daily", t("cli.flag.daily")).conflicts("seed");
  return addRunFlags(program.command(name), t, "seed", "hero", "dungeon", "stage").addOption(daily);
}

/** A player with no past and no settings, so that a script does the same for everyone. */
function stranger({ arena: { content, pack, store } }: Remote): Player {
  return createPlayer({ store: memoryStore(), content, pack, reports: store });
}

function inputOf(visit: Visit, { commands, json }: { commands?: string; json?: true }): ScriptOptions["input"] {
  if (commands !== undefined) return visit.lines(Readable.from([Buffer.from(commands.replaceAll(";", "\n"))]));
  return visit.window ? typedLines(visit, !json) : visit.lines();
}

/** A terminal sends each key as it is typed, and leaves the editing to us. */
async function* typedLines(visit: Visit, echoes: boolean): AsyncGenerator<Buffer> {
  const echo = (text: string): void => void (echoes && visit.output.write(text));
  for await (const line of readLines(Readable.from(visit.lines()), echo)) yield Buffer.from(`${line}\n`);
}
