import { Command } from "commander";
import { GAME_VERSION } from "../play/index.js";
import type { Translator } from "../text/index.js";
import { COMMANDS } from "./commands/index.js";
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
  for (const { name, summary } of COMMANDS) program.command(name).description(t(summary));

  program.hook("preSubcommand", async (_, command) => {
    const entry = COMMANDS.find(({ name }) => name === command.name());
    (await entry?.load())?.define(command, t);
    addVersion(command, t);
    explainMistakes(command, t);
    handDownFlags(program, command, t);
  });
  return program.allowExcessArguments().action(async (flags: PlayFlags) => {
    const [word] = program.args;
    if (word !== undefined) throw badUsage(`${describeUnknownCommand(t, word, program)}\n${pointToHelp(t, program)}`);
    checkPlayFlags(flags, t);
    await (await import("./commands/play.js")).play(flags, t);
  });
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
