import { type Command, Option } from "commander";
import type { Translator } from "../text/index.js";
import { badUsage } from "./failure.js";
import { addRunFlags, addSharedFlags, type RunFlags, type SharedFlags, someText, wholeNumber } from "./flags.js";
import { addExamples } from "./help.js";

export interface PlayFlags extends SharedFlags, RunFlags {
  daily?: true;
  continue?: true;
  withoutPack?: true;
  practice?: true;
  scenario?: string;
  record?: string;
  from?: string;
  at?: number;
}

/** The flags that describe a new run, and so do not go with --continue. */
export const NEW_RUN = ["seed", "hero", "dungeon", "rank", "daily", "practice", "stage", "scenario"];

/** Practice from a moment of a replay. With --seed, its dice are the same each time. */
export function addMomentFlags(command: Command, t: Translator): Command {
  const others = [...NEW_RUN.filter((flag) => flag !== "seed" && flag !== "practice"), "continue", "save"];
  return command
    .addOption(new Option("--from <file>", t("review.flag.from")).argParser(someText(t, "--from")).conflicts(others))
    .option("--at <n>", t("review.flag.at"), wholeNumber(t, "--at", 1));
}

/** The flags of `colosseum` with no command. */
export function definePlayFlags(program: Command, t: Translator): void {
  addRunFlags(program, t, "seed", "hero", "dungeon", "rank")
    .addOption(new Option("--daily", t("cli.flag.daily")).conflicts("seed"))
    .addOption(new Option("--continue", t("cli.flag.continue")).conflicts(NEW_RUN))
    .option("--without-pack", t("cli.flag.without-pack"))
    .option("--practice", t("cli.flag.practice"));
  addRunFlags(program, t, "stage")
    .option("--scenario <file>", t("cli.flag.scenario"), someText(t, "--scenario"))
    .option("--record <file>", t("cli.flag.record"), someText(t, "--record"));
  addMomentFlags(program, t);
  addSharedFlags(program, t, "data", "save-dir", "ascii", "no-color", "theme", "screen-reader", "no-animation");
  addExamples(program, t, [
    ["colosseum", t("cli.example.menu")],
    ["colosseum --seed 42 --hero warrior", t("cli.example.seed")],
    ["colosseum --practice --stage 12", t("cli.example.practice")],
    ["colosseum script --help", t("cli.example.help")],
  ]);
}

export function checkPlayFlags(flags: PlayFlags, t: Translator): void {
  if (!flags.practice && (flags.stage !== undefined || flags.scenario !== undefined)) {
    throw badUsage(t("cli.error.needs-practice", { flag: flags.stage === undefined ? "--scenario" : "--stage" }));
  }
  // The line mode needs no cursor, so it also works through a pipe.
  if (!flags.screenReader && !(process.stdin.isTTY && process.stdout.isTTY)) throw badUsage(t("cli.error.no-terminal"));
}
