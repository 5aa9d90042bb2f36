import type { Command, CommanderError } from "commander";
import type { Translator } from "../text/index.js";
import { badUsage, EXIT, Failure } from "./failure.js";
import { withSuggestion } from "./flags.js";

/** Left alone, commander would end the process, and on a server everyone's game with it. */
export function explainMistakes(command: Command, t: Translator, wayOut = pointToHelp): void {
  command.exitOverride((error) => {
    // Help and the version are printed by now. Help that stands in for a missing subcommand is still bad usage.
    if (error.exitCode === 0) throw new Failure("", EXIT.done);
    if (error.code === "commander.help") throw badUsage("");
    throw badUsage(`${describeUsageError(t, error, command)}\n${wayOut(t, command)}`);
  });
  for (const child of command.commands) explainMistakes(child, t, wayOut);
}

/** Commander's complaint in the player's language. It gives its subjects only as quotes inside its English. */
function describeUsageError(t: Translator, error: CommanderError, command: Command): string {
  const [first = "", second = ""] = Array.from(error.message.matchAll(/'([^']*)'/g), (match) => match[1]);
  const flagOf = (usage: string): string => usage.replace(/ [<[].*/, "");
  switch (error.code) {
    case "commander.unknownOption": {
      const known = command.options.flatMap((option) => option.long ?? []);
      return withSuggestion(t, t("cli.error.unknown-flag", { flag: first }), first, known);
    }
    case "commander.unknownCommand":
      return describeUnknownCommand(t, first, command);
    case "commander.optionMissingArgument":
      return t("cli.error.needs-value", { flag: flagOf(first) });
    case "commander.missingArgument":
    case "commander.missingMandatoryOptionValue":
      return t("cli.error.missing", { name: flagOf(first) });
    case "commander.conflictingOption":
      return t("cli.error.conflict", { flag: flagOf(first), other: flagOf(second) });
    case "commander.excessArguments":
      return t("cli.error.extra-word", { word: command.args[command.registeredArguments.length] ?? "" });
    default:
      return t.plain(error.message.replace(/^error: /, ""));
  }
}

export function describeUnknownCommand(t: Translator, word: string, parent: Command): string {
  const known = parent.commands.map((command) => command.name());
  return withSuggestion(t, t("cli.error.unknown-command", { word }), word, known);
}

export function pointToHelp(t: Translator, command: Command): string {
  const names: string[] = [];
  for (let each: Command | null = command; each; each = each.parent) names.unshift(each.name());
  return t("cli.error.see-help", { command: names.join(" ") });
}
