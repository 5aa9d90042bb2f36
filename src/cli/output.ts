import { asciiJson } from "../lib/index.js";
import { EXIT } from "./failure.js";

/** Results. A reader that has gone away ends the program at once, even from a loop that never yields. */
export function print(...lines: string[]): void {
  process.stdout.write(lines.map((line) => `${line}\n`).join(""));
  if (process.stdout.errored) leaveOn(process.stdout.errored);
}

export function printJson(value: unknown): void {
  // JSON itself lets through some controls that a terminal obeys.
  print(JSON.stringify(value).replace(/[\x7f-\x9f\u2028\u2029]/g, (character) => asciiJson(character).slice(1, -1)));
}

/** Progress, warnings and errors. */
export function warn(...lines: string[]): void {
  process.stderr.write(lines.map((line) => `${line}\n`).join(""));
}

export function leaveWhenOutputCloses(): void {
  process.stdout.on("error", leaveOn);
  process.stderr.on("error", () => {});
}

/** A closed pipe, or a terminal that was shut, is no failure. */
const READER_LEFT = ["EPIPE", "ECONNRESET", "EIO", "EOF"];

function leaveOn(error: NodeJS.ErrnoException): never {
  if (READER_LEFT.includes(error.code ?? "")) process.exit(EXIT.done);
  warn(`stdout: ${error.message}`);
  process.exit(EXIT.failed);
}
