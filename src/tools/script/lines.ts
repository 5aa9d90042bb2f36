import { encodingOf } from "../../lib/index.js";

export const SCRIPT_LIMITS = {
  /** Characters of a command; its comment and extra spaces do not count. */
  lineLength: 1000,
  commands: 200_000,
  /** Blank lines and comments count here. */
  lines: 1_000_000,
  bytes: 64 * 1024 * 1024,
} as const;

/** The script as a whole is past a limit, so it ends there. */
export class ScriptError extends Error {
  constructor(
    readonly code: "too-many-commands" | "too-many-lines" | "too-large" | "bad-encoding",
    readonly limit: number,
  ) {
    super(`${code}: ${limit}`);
  }
}

export interface ScriptLine {
  /** From 1. */
  number: number;
  /** Null if it is too long. */
  text: string | null;
}

export type Source = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Each line as soon as it is whole. No more than one line's limit is ever held. */
export async function* readLines(source: Source): AsyncGenerator<ScriptLine> {
  let [held, number, refused, afterReturn] = ["", 1, false, false];
  for await (const chunk of decode(source)) {
    if (/[^\r]\0[^\0]\0/.test(chunk)) throw new ScriptError("bad-encoding", 0);
    const pieces = (afterReturn ? chunk.replace(/^\n/, "") : chunk).split(/\r\n|\r|\n/);
    if (chunk) afterReturn = chunk.endsWith("\r");
    for (const [index, piece] of pieces.entries()) {
      if (!refused) held = (held + piece).replace(/#.*/s, "#").replace(/\s+/g, " ");
      if (held.length > SCRIPT_LIMITS.lineLength) {
        [held, refused] = ["", true];
        yield { number, text: null };
      }
      if (index === pieces.length - 1) break;
      if (held) yield { number, text: held };
      if (number > SCRIPT_LIMITS.lines) throw new ScriptError("too-many-lines", SCRIPT_LIMITS.lines);
      [held, number, refused] = ["", number + 1, false];
    }
  }
  if (held) yield { number, text: held };
}

async function* decode(source: Source): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let start: Uint8Array = new Uint8Array();
  let size = 0;
  for await (const chunk of source) {
    size += chunk.length;
    if (size > SCRIPT_LIMITS.bytes) throw new ScriptError("too-large", SCRIPT_LIMITS.bytes);
    const bytes = decoder ? chunk : (start = Buffer.concat([start, chunk]));
    // A byte order mark takes two bytes.
    if (size >= 2) yield (decoder ??= new TextDecoder(encodingOf(bytes))).decode(bytes, { stream: true });
  }
  yield decoder ? decoder.decode() : new TextDecoder().decode(start);
}
