import type { Command } from "commander";
import type { MessageKey, Translator } from "../text/index.js";
import { widthOf } from "../ui/index.js";

const TITLES: Record<string, MessageKey> = {
  "Usage:": "cli.help.usage",
  "Arguments:": "cli.help.arguments",
  "Options:": "cli.help.options",
  "Commands:": "cli.help.commands",
};

/** Subcommands made afterwards inherit this. */
export function translateHelp(program: Command, t: Translator): void {
  program.helpOption("-h, --help", t("cli.flag.help")).configureHelp({
    styleTitle: (title) => (TITLES[title] ? t(TITLES[title]) : title),
    subcommandTerm: (command) => command.name(),
    displayWidth: widthOf,
  });
}

/** Each example is a command line and what it is for. */
export function addExamples(command: Command, t: Translator, examples: [line: string, purpose: string][]): Command {
  const lines = examples.flatMap(([line, purpose]) => [`  # ${purpose}`, `  ${line}`]);
  return command.addHelpText("after", ["", t("cli.help.examples"), ...lines].join("\n"));
}
