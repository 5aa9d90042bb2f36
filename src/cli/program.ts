import { Command } from "commander";
import { must } from "../lib/index.js";
import { GAME_VERSION } from "../session/index.js";
import type { Translator } from "../text/index.js";
import { type CommandEntry, COMMANDS } from "./commands/index.js";
import { play } from "./commands/play.js";
import { badUsage } from "./failure.js";
import { translateHelp } from "./help.js";
import { checkPlayFlags, definePlayFlags, type PlayFlags } from "./play-flags.js";
import { describeUnknownCommand, explainMistakes, pointToHelp } from "./usage.js";

export function createProgram(t: Translator): Command {
  const program = new Command("colosseum")
    .description(t("cli.description"))
    .usage("[command] [options]")
    .enablePositionalOptions()
    .configureOutput({ outputError: () => {} })
    .helpCommand(false);
  translateHelp(program, t);
  definePlayFlags(program, t);
  addVersion(program, t);
  explainMistakes(program, t);
  // A summary is looked up only for help, since each is in a file of messages that the game has no other use for.
  program.configureHelp({
    ...program.configureHelp(),
    subcommandDescription: (command) => command.description() || t(entryOf(command).summary),
  });
  for (const { name } of COMMANDS) program.command(name);

  program.hook("preSubcommand", async (_, command) => {
    const { summary, load } = entryOf(command);
    (await load()).define(command.description(t(summary)), t);
    addVersion(command, t);
    explainMistakes(command, t);
    handDownFlags(program, command, t);
  });
  return program.allowExcessArguments().action(async (flags: PlayFlags) => {
    const [word] = program.args;
    if (word !== undefined) throw badUsage(`${describeUnknownCommand(t, word, program)}\n${pointToHelp(t, program)}`);
    checkPlayFlags(flags, t);
    await play(flags, t);
  });
}

function entryOf(command: Command): CommandEntry {
  return must(COMMANDS.find(({ name }) => name === command.name()));
}

function addVersion(command: Command, t: Translator): void {
  command.version(GAME_VERSION, "-V, --version", t("cli.flag.version"));
}

/** `colosseum --data pack sim` means the same as `colosseum sim --data pack`. */
function handDownFlags(program: Command, command: Command, t: Translator): void {
  const family = (parent: Command): Command[] => [parent, ...parent.commands.flatMap(family)];
  for (const option of program.options) {
    const name = option.attributeName();
    if (program.getOptionValueSource(name) !== "cli") continue;
    const takers = family(command).filter(({ options }) => options.some(({ long }) => long === option.long));
    if (takers.length === 0) {
      throw badUsage(t("cli.error.conflict", { flag: option.long ?? name, other: command.name() }));
    }
    for (const taker of takers) taker.setOptionValueWithSource(name, program.getOptionValue(name), "cli");
  }
}
