import type { Readable } from "node:stream";
import { TextDecoder } from "node:util";
import { encodingOf, printable } from "../../lib/index.js";
import { widthOf } from "../canvas/index.js";

/** Far more than any command. */
export const LONGEST_LINE = 10_000;

/** The input is no person's, and ends the game. */
export class EndlessInput extends Error {}

const ESCAPE = "\x1b";
const ERASE = ["\b", "\x7f"];
const ERASE_LINE = "\x15";
const INTERRUPT = "\x03";
const END = "\x04";

/** An arrow key is ESC [ A or ESC O A, and a terminal's report runs to its end mark; any other escape is two characters long. */
function unfinished(sequence: string): boolean {
  const isReport = /^[\]P_]/.test(sequence.slice(1)) && !sequence.endsWith("\x07") && !sequence.endsWith(`${ESCAPE}\\`);
  return isReport || /^(O|\[[ -?]*)?$/.test(sequence.slice(1));
}

const rubOut = (typed: readonly string[]): string =>
  typed.map((char) => (widthOf(char) === 2 ? "\b\b  \b\b" : "\b \b")).join("");

/**
 * The lines typed on a stream, however they end. With `echo` it also does the work of a terminal driver,
 * which an SSH channel lacks: showing what is typed, erasing, and ending on Ctrl-C or Ctrl-D.
 */
export async function* readLines(input: Readable, echo?: (text: string) => void): AsyncGenerator<string, void> {
  let decoder: TextDecoder | undefined;
  const typed: string[] = [];
  let sequence = "";
  let previous = "";
  let length = 0;
  for await (const chunk of input.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer | string>) {
    const bytes = typeof chunk === "string" ? Buffer.from(chunk) : chunk;
    decoder ??= new TextDecoder(echo ? "utf-8" : encodingOf(bytes));
    for (const char of decoder.decode(bytes, { stream: true })) {
      const secondHalf = previous === "\r" && char === "\n";
      previous = char;
      if (secondHalf) continue;
      if (++length > LONGEST_LINE) throw new EndlessInput();
      if (char === "\r" || char === "\n") {
        [sequence, length] = ["", 0];
        echo?.("\n");
        yield typed.splice(0).join("");
      } else if (char === INTERRUPT || (char === END && typed.length === 0)) {
        return;
      } else if (sequence || char === ESCAPE) {
        sequence = unfinished(sequence + char) ? sequence + char : "";
      } else if (ERASE.includes(char) || char === ERASE_LINE) {
        const erased = typed.splice(char === ERASE_LINE ? 0 : -1);
        echo?.(rubOut(erased));
      } else if (printable(char)) {
        typed.push(printable(char));
        echo?.(printable(char));
      }
    }
  }
  if (typed.length > 0) yield typed.join("");
}
