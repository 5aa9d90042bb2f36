import { Goodbye, type Talk } from "./talk.js";
import { findNamed, type Nameable, numbered, wordsOf } from "./words.js";

export const QUIT = ["q", "quit", "exit", "종료"];
const BACK = ["0", "b", "back", "menu", "뒤로"];
const REPEAT = ["", "?", "h", "l", "help", "look", "도움말"];

/** Reads out a numbered list and waits for one of it; null if the player goes back. A familiar list is only read on request. */
export async function pick<T extends Nameable>(
  talk: Talk,
  title: string,
  choices: readonly T[],
  familiar = false,
): Promise<T | null> {
  const list = (): void => talk.say(title, ...numbered(choices));
  if (familiar) talk.say(talk.t("line.familiar", { title }));
  else list();
  for (;;) {
    const words = wordsOf(await talk.ask());
    const line = words.join(" ");
    if (QUIT.includes(line)) throw new Goodbye();
    if (BACK.includes(line)) return null;
    const choice = REPEAT.includes(line) ? list() : findNamed(choices, words);
    if (choice) return choice;
    talk.say(talk.t("line.pick", { count: choices.length }));
  }
}

/** Only a plain yes is one. */
export async function confirm(talk: Talk, question: string): Promise<boolean> {
  talk.say(talk.t("line.confirm", { question }));
  return ["y", "yes", "예", "네"].includes(wordsOf(await talk.ask()).join(" "));
}
