import { printable } from "../../lib/index.js";

export interface Mouse {
  kind: "click" | "right-click" | "wheel-up" | "wheel-down";
  x: number;
  y: number;
}

const CONTROLS: Readonly<Record<string, string>> = {
  "\r": "enter",
  "\n": "enter",
  "\t": "tab",
  "\b": "backspace",
  "\x7f": "backspace",
  " ": "space",
};

/** By the last character of `ESC [ A` or `ESC O A`. The 5 is the number pad's centre with Num Lock off. */
const BY_LETTER: Readonly<Record<string, string>> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  H: "home",
  F: "end",
  E: "5",
  G: "5",
  P: "f1",
  Q: "f2",
  S: "f4",
};

/** By the number in `ESC [ 5 ~`. */
const BY_NUMBER: Readonly<Record<string, string>> = {
  ...{ 1: "home", 2: "insert", 3: "delete", 4: "end", 5: "pageup", 6: "pagedown", 7: "home", 8: "end" },
  ...Object.fromEntries([11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24].map((code, index) => [code, `f${index + 1}`])),
};

/** Shift+Tab, the number pad in application mode, and the Linux console's function keys. */
const OTHERS = new Map([
  ...Object.entries({ "[Z": "shift-tab", OM: "enter", On: ".", OR: "f3" }),
  ...[..."pqrstuvwxy"].map((letter, digit) => [`O${letter}`, String(digit)] as const),
  ...[..."ABCDE"].map((letter, index) => [`[[${letter}`, `f${index + 1}`] as const),
]);

/** Any other button, and any with a modifier or a movement, means nothing. */
const BUTTONS: Readonly<Record<number, Mouse["kind"]>> = {
  0: "click",
  2: "right-click",
  64: "wheel-up",
  65: "wheel-down",
};

export function nameOfCharacter(character: string): string | null {
  const code = character.charCodeAt(0);
  return (
    CONTROLS[character] ??
    (code >= 1 && code <= 26 ? `ctrl-${String.fromCharCode(code + 96)}` : printable(character) || null)
  );
}

/** Of a whole sequence without its Esc. A key with Shift or Ctrl is that key; one with Alt is none. */
export function nameOfSequence(sequence: string): string | null {
  const [, letter = ""] = /^(?:O|\[|\[1;[25])([A-Z])$/.exec(sequence) ?? [];
  const [, number = ""] = /^\[(\d+)(?:;[25])?~$/.exec(sequence) ?? [];
  return OTHERS.get(sequence) ?? BY_LETTER[letter] ?? BY_NUMBER[number] ?? null;
}

export function mouseOf(sequence: string): Mouse | null {
  const long = /^\[<(\d+);(\d+);(\d+)M$/.exec(sequence)?.slice(1).map(Number);
  const short = sequence.startsWith("[M") ? [2, 3, 4].map((at) => sequence.charCodeAt(at) - 32) : undefined;
  const [button = -1, column = 0, row = 0] = long ?? short ?? [];
  const kind = BUTTONS[button];
  return kind ? { kind, x: column - 1, y: row - 1 } : null;
}
