import { latinKeys } from "./layouts.js";

const WALKING = /[hjklyubn]/g;

/**
 * Whether characters that came in one packet are text, and not keys that were typed fast or bunched by a slow line.
 * A player's keys are all bound to something, repeat a lot, and seldom spell words.
 */
export function looksPasted(text: string, isBound: (key: string) => boolean): boolean {
  const keys = [...text].flatMap(latinKeys).join("");
  const kinds = (part: string): number => new Set(part).size;
  if (kinds(keys) < 3 || keys.length < 4) return false;
  const words = keys.toLowerCase().match(/[a-z]+/g) ?? [];
  return (
    [...keys].some((key) => key > " " && key !== "\x7f" && !isBound(key)) ||
    (/[a-z] [a-z]/i.test(keys) &&
      words.filter((word) => kinds(word) > 1).length > 1 &&
      kinds(words.join("").replace(WALKING, "")) > 1) ||
    words.some((word) => kinds(word) >= 4 && kinds(word.replace(WALKING, "")) >= 2) ||
    /[A-Z][a-z]{2}|\d\.\d+\.\d+\.\d/.test(keys)
  );
}
