import { codeAt } from "./characters.js";

const BREAKS = /[\t-\r\u0085\p{Zl}\p{Zp}]+/gu;
const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Cs}]/gu;

/**
 * One line that a terminal can only display, never obey. Breaks and tabs become a space; control characters
 * (escape and C1 among them), format characters (direction overrides, zero widths) and lone surrogates are dropped.
 */
export function printable(text: string): string {
  for (let at = 0, { length } = text; at < length; at++) {
    const code = codeAt(text, at);
    const isPlain = (code >= 0x20 && code < 0x7f) || (code >= 0xac00 && code <= 0xd7a3);
    if (!isPlain) return text.replace(BREAKS, " ").replace(UNPRINTABLE, "");
  }
  return text;
}
