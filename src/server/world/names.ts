import { widthOf } from "../../ui/index.js";

export const NAME_WIDTH = { min: 2, max: 16 } as const;

export type NameFlaw = "length" | "letters" | "taken";

/** Two scripts only, since a Greek or Cyrillic letter can pass for a Latin one. */
const SPELLING = /^(?=.*\p{L})(?:[\p{Script=Latin}가-힣\d_.-] ?)+$/u;
const GUEST = /^(guest|손님)\d*$/;

export function tidyName(typed: string): string {
  return typed.normalize("NFKC").trim().replace(/ +/g, " ");
}

/** Names that would be mistaken for each other come out the same. */
export function foldName(name: string): string {
  return name
    .normalize("NFD")
    .replace(/[\p{M} _.-]/gu, "")
    .normalize()
    .toLowerCase();
}

export function spellingFlaw(name: string): NameFlaw | null {
  if (name.length > NAME_WIDTH.max || name.length < NAME_WIDTH.min) return "length";
  if (!SPELLING.test(name)) return "letters";
  if (widthOf(name) > NAME_WIDTH.max) return "length";
  return GUEST.test(foldName(name)) ? "taken" : null;
}
