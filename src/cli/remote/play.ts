import { Readable } from "node:stream";
import { type Command, Option } from "commander";
import { playInLines, playOnScreen, type Session } from "../../server/index.js";
import { createPlayer, memoryStore, type Player } from "../../session/index.js";
import { explainScriptError, runScript, ScriptError, type ScriptOptions } from "../../tools/script/index.js";
import { EndlessInput, LONGEST_LINE, readLines } from "../../ui/line/index.js";
import { badUsage, Failure } from "../failure.js";
import { addRunFlags } from "../flags.js";
import { openingOf, overridesOf } from "../launch.js";
import { wishOf } from "../open.js";
import { NEW_RUN, type PlayFlags } from "../play-flags.js";
import { addSwitches, type Remote } from "./flags.js";

export function definePlay(program: Command, remote: Remote): void {
  const { t, session } = remote;
  const command = addRunCommand(program, remote, "play")
    .description(t("server.command.play"))
    .addOption(new Option("--continue", t("cli.flag.continue")).conflicts(NEW_RUN))
    .option("--theme <name>", t("cli.flag.theme"));
  addSwitches(command, t, "practice", "no-color", "no-animation", "screen-reader").action(async (flags: PlayFlags) => {
    if (flags.stage !== undefined && !flags.practice)
      throw badUsage(t("cli.error.needs-practice", { flag: "--stage" }));
    if (!session.window && !flags.screenReader) throw badUsage(t("server.error.no-terminal"));
    // What is locked is for the game to say, once it knows whose account this is.
    const asked = await wishOf(stranger(remote), { ...flags, practice: true }, t);
    const wish = Object.values(asked).some((value) => value !== undefined) ? asked : null;
    const { color, practice = false } = flags;
    const inLines = flags.screenReader || session.env.TERM === "dumb";
    // On screen, --practice alone opens the menu.
    const start = inLines || wish || flags.continue ? openingOf(flags, wish) : undefined;
    const launch = { color, practice, overrides: overridesOf(flags, t), start };
    remote.afterwards(() => (inLines ? playInLines : playOnScreen)(session, remote, launch));
  });
}

export function defineScript(program: Command, remote: Remote): void {
  const { t, session, world } = remote;
  const command = addRunCommand(program, remote, "script")
    .description(t("server.command.script"))
    .option("--commands <list>", t("script.flag.commands"))
    .addOption(new Option("--practice").hideHelp())
    .addHelpText("after", `\n${t("script.help")}`);
  addSwitches(command, t, "json").action(async (flags: PlayFlags & { commands?: string }) => {
    const player = stranger(remote);
    const wish = await wishOf(player, { ...flags, practice: true }, t);
    const run = await player.practice(wish);
    try {
      await runScript({ run, input: inputOf(session, flags), output: session.output, json: !!flags.json, t });
    } catch (error) {
      if (error instanceof ScriptError) throw new Failure(explainScriptError(t, error));
      if (session.over) return;
      if (error instanceof EndlessInput) throw new Failure(t("line.endless", { limit: LONGEST_LINE }));
      await world.reportCrash(session, player, error);
      throw error;
    }
  });
}

function addRunCommand(program: Command, { t }: Remote, name: string): Command {
  const daily = new Option("--daily", t("cli.flag.daily")).conflicts("seed");
  return addRunFlags(program.command(name), t, "seed", "hero", "dungeon", "rank", "stage").addOption(daily);
}

/** A player with no past and no settings, so that a script does the same for everyone. */
function stranger({ world: { content, pack, store } }: Remote): Player {
  return createPlayer({ store: memoryStore(), content, pack, reports: store.files });
}

function inputOf(session: Session, { commands, json }: { commands?: string; json?: true }): ScriptOptions["input"] {
  if (commands !== undefined) return session.lines(Readable.from([Buffer.from(commands.replaceAll(";", "\n"))]));
  return session.window ? typedLines(session, !json) : session.lines();
}

/** A terminal sends each key as it is typed, and leaves the editing to us. */
async function* typedLines(session: Session, echoes: boolean): AsyncGenerator<Buffer> {
  const echo = (text: string): void => void (echoes && session.output.write(text));
  for await (const line of readLines(Readable.from(session.lines()), echo)) yield Buffer.from(`${line}\n`);
}
