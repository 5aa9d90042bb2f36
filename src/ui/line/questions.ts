import { Goodbye, type LineConsole } from "./line-console.js";
import { EndlessInput } from "./reader.js";
import { findNamed, type Nameable, numbered, wordsOf } from "./words.js";

export const QUIT = ["q", "quit", "exit", "종료"];
const BACK = ["0", "b", "back", "menu", "뒤로"];
const REPEAT = ["", "?", "h", "l", "help", "look", "도움말"];

/** Nobody takes this many lines to answer one question. */
const MOST_TRIES = 1000;

/** Reads out a numbered list and waits for one of it; null if the player goes back. A familiar list is only read on request. */
export async function pick<T extends Nameable>(
  io: LineConsole,
  title: string,
  choices: readonly T[],
  familiar = false,
): Promise<T | null> {
  const list = (): void => io.say(title, ...numbered(choices));
  if (familiar) io.say(io.t("line.familiar", { title }));
  else list();
  for (let tries = 1; tries <= MOST_TRIES; tries++) {
    const words = wordsOf(await io.ask());
    const line = words.join(" ");
    if (QUIT.includes(line)) throw new Goodbye();
    if (BACK.includes(line)) return null;
    const choice = REPEAT.includes(line) ? list() : findNamed(choices, words);
    if (choice) return choice;
    io.say(io.t("line.pick", { count: choices.length }));
  }
  throw new EndlessInput();
}

/** Only a plain yes is one. */
export async function confirm(io: LineConsole, question: string): Promise<boolean> {
  io.say(io.t("line.confirm", { question }));
  return ["y", "yes", "예", "네"].includes(wordsOf(await io.ask()).join(" "));
}
