const PLAIN = /^[ -~]*$/;
const BREAKS = /[\t-\r\u0085\p{Zl}\p{Zp}]+/gu;
const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Cs}]/gu;

/**
 * One line that a terminal can only display, never obey. Breaks and tabs become a space; control characters
 * (escape and C1 among them), format characters (direction overrides, zero widths) and lone surrogates are dropped.
 */
export function printable(text: string): string {
  return PLAIN.test(text) ? text : text.replace(BREAKS, " ").replace(UNPRINTABLE, "");
}
