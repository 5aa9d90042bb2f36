import { type Command, Option } from "commander";
import { LIMITS } from "../content/index.js";
import { nearest, tidySeed } from "../lib/index.js";
import { type Language, LANGUAGES, type Translator } from "../text/index.js";
import { badUsage } from "./failure.js";

export interface SharedFlags {
  json?: true;
  data?: string;
  saveDir?: string;
  lang?: Language;
  ascii?: true;
  /** False after --no-color. */
  color: boolean;
  theme?: string;
  screenReader?: true;
  /** False after --no-animation. */
  animation: boolean;
}

export interface RunFlags {
  seed?: string;
  hero?: string;
  dungeon?: string;
  stage?: number;
  rank?: number;
}

type Parser<T> = (text: string) => T;

const SHARED = {
  json: "--json",
  data: "--data <dir>",
  "save-dir": "--save-dir <dir>",
  lang: "--lang <en|ko>",
  ascii: "--ascii",
  "no-color": "--no-color",
  theme: "--theme <name>",
  "screen-reader": "--screen-reader",
  "no-animation": "--no-animation",
} as const;

type SharedFlag = keyof typeof SHARED;

/** Passing over these would give another result than the one asked for. */
const NEVER_IGNORED: SharedFlag[] = ["json", "data"];

/**
 * Adds --lang and the flags that the command uses. The others are accepted without showing in its help,
 * so that one shell alias can serve for every command.
 */
export function addSharedFlags(command: Command, t: Translator, ...used: SharedFlag[]): Command {
  for (const name of Object.keys(SHARED) as SharedFlag[]) {
    const shown = name === "lang" || used.includes(name);
    if (!shown && NEVER_IGNORED.includes(name)) continue;
    const option = new Option(SHARED[name], t(`cli.flag.${name}`)).hideHelp(!shown);
    if (name === "lang") option.argParser(oneOf(t, "--lang", LANGUAGES));
    if (name === "data" || name === "save-dir") option.argParser(someText(t, `--${name}`));
    command.addOption(option);
  }
  return command;
}

export function addRunFlags(command: Command, t: Translator, ...used: (keyof RunFlags)[]): Command {
  const parseSeed = (text: string): string => {
    const seed = tidySeed(text);
    if (seed.length > LIMITS.seedLength) throw badUsage(t("cli.error.long-seed", { limit: LIMITS.seedLength }));
    return someText(t, "--seed")(seed);
  };
  const parseId = (text: string): string => text.trim().toLowerCase();
  const options = {
    seed: new Option("--seed <text>", t("cli.flag.seed")).argParser(parseSeed),
    hero: new Option("--hero <id>", t("cli.flag.hero")).argParser(parseId),
    dungeon: new Option("--dungeon <id>", t("cli.flag.dungeon")).argParser(parseId),
    stage: new Option("--stage <n>", t("cli.flag.stage")).argParser(wholeNumber(t, "--stage", 1)),
    rank: new Option("--rank <n>", t("cli.flag.rank")).argParser(wholeNumber(t, "--rank", 0)),
  };
  for (const name of used) command.addOption(options[name]);
  return command;
}

export function wholeNumber(t: Translator, flag: string, min: number, max?: number): Parser<number> {
  return (text) => {
    const value = /^\d{1,15}$/.test(text.trim()) ? Number(text) : NaN;
    if (value >= min && value <= (max ?? Infinity)) return value;
    throw badUsage(
      max === undefined
        ? t("cli.error.number-from", { flag, text, min })
        : t("cli.error.number-between", { flag, text, min, max }),
    );
  };
}

export function oneOf<T extends string>(t: Translator, flag: string, choices: readonly T[]): Parser<T> {
  return (text) => {
    const choice = choices.find((each) => each === text.trim().toLowerCase());
    if (choice !== undefined) return choice;
    const problem = t("cli.error.not-one-of", { flag, text, choices: t.list(choices, "or") });
    throw badUsage(withSuggestion(t, problem, text, choices));
  };
}

/** An empty value is most often a shell variable that was never set. */
export function someText(t: Translator, flag: string): Parser<string> {
  return (text) => {
    if (text === "") throw badUsage(t("cli.error.needs-value", { flag }));
    return text;
  };
}

export function withSuggestion(t: Translator, problem: string, word: string, known: Iterable<string>): string {
  const guess = nearest(word, known);
  return guess === undefined ? problem : `${problem} ${t("cli.error.did-you-mean", { guess })}`;
}
