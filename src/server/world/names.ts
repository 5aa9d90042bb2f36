import { randomInt } from "node:crypto";
import { createTranslator, LANGUAGES } from "../../text/index.js";
import { widthOf } from "../../ui/index.js";
import { foldName } from "../store/index.js";

export const NAME_WIDTH = { min: 2, max: 16 } as const;

export type NameFlaw = "length" | "letters" | "taken";

/** Two scripts only, since a Greek or Cyrillic letter can pass for a Latin one. */
const SPELLING = /^(?=.*\p{L})(?:[\p{Script=Latin}가-힣\d_.-] ?)+$/u;
const GUEST = /^(guest|손님)\d*$/;
/** Whoever had one of these could pass for the operator. */
const OFFICIAL =
  "admin administrator colosseum mod moderator operator root server staff support system 관리자 운영자 운영진 콜로세움";

export function tidyName(typed: string): string {
  return typed.normalize("NFKC").trim().replace(/ +/g, " ");
}

export function spellingFlaw(name: string): NameFlaw | null {
  if (name.length > NAME_WIDTH.max || name.length < NAME_WIDTH.min) return "length";
  if (!SPELLING.test(name)) return "letters";
  if (widthOf(name) > NAME_WIDTH.max) return "length";
  return GUEST.test(foldName(name)) ? "taken" : null;
}

/** Only the operator can give out a reserved name, with or without a number after it. */
export function isReserved(name: string, more: readonly string[]): boolean {
  const folded = foldName(name);
  const forms = [folded, folded.replace(/\d+$/, "")];
  return [...OFFICIAL.split(" "), ...more]
    .map((reserved) => foldName(tidyName(reserved)))
    .some((reserved) => reserved !== "" && forms.includes(reserved));
}

/** For someone who was not asked for one. */
export function numberedName(word: string, digits: number): string {
  return `${word} ${randomInt(10 ** (digits - 1), 10 ** digits)}`;
}

export function isUnchosen(name: string): boolean {
  return LANGUAGES.some(
    (language) => name.replace(/ \d{4,}$/, "") === createTranslator(language)("server.name.unchosen"),
  );
}
