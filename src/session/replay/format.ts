import { promisify } from "node:util";
import * as z from "zod/mini";
import type { GameEvent, RunSetup } from "../../core/index.js";
import { decodeText, errorCode, isObject, lazy } from "../../lib/index.js";
import { isVersion, parseJson } from "../formats/format.js";
import type { Moment } from "../formats/model.js";
import type { Patch } from "../formats/patch.js";
import { formatCommand, parseCommand } from "../protocol/index.js";
import type { FrameWriter, Shown } from "./frames.js";

export const REPLAY_FORMAT = "colosseum-replay";
/** Version 1 holds only commands and hashes. */
export const REPLAY_VERSION = 2;
/** `bytes` is of the text, whether or not the file is compressed. */
export const REPLAY_LIMITS = { bytes: 128 * 1024 * 1024, headerLength: 1024 * 1024, nesting: 32 } as const;

export interface ReplayStart {
  version: number;
  /** The game's version, which stands for its rules; the id of its content; and the name of the pack in that. */
  game: string;
  data: string;
  pack: string | null;
  hash: string;
  /** The id of a saved run. */
  run?: string;
  /** A new run has a `setup`. One that was taken up with other rules or data has the `state` it then had. */
  setup?: RunSetup;
  /** In the shape of the version that wrote it. */
  state?: unknown;
}

/** An accepted command, the hash of the state after it, and what the player saw. The first has no command. */
export interface Step {
  command: string | null;
  hash: string;
  events?: GameEvent[];
  shown?: Patch;
}

/** How a crash report ends. `command` is the one that threw, if one did. */
export interface Fault {
  error: string;
  command: string | null;
}

export interface Replay {
  start: ReplayStart;
  steps: Step[];
  fault?: Fault;
}

/** `line` counts from 1. */
export class ReplayError extends Error {
  constructor(
    readonly code:
      "not-a-replay" | "newer" | "bad-start" | "bad-line" | "cut-off" | "too-large" | "bad-archive" | "bad-encoding",
    readonly line = 1,
  ) {
    super(`${code} at line ${line}`);
  }
}

const schemas = lazy(() => {
  const text = z.string();
  const command = z.nullable(
    text.check(
      z.maxLength(200),
      z.refine((line) => parseCommand(line)?.ok),
    ),
  );
  const setup = z.object({
    seed: text,
    secret: z.optional(text),
    hero: z.optional(text),
    dungeon: z.optional(text),
    stage: z.optional(z.int().check(z.gte(1))),
    autoEat: z.optional(z.boolean()),
    rank: z.optional(z.int()),
    relic: z.optional(text),
    daily: z.optional(z.boolean()),
    unlocks: z.optional(
      z.object({
        clears: z.record(text, z.int()),
        ranks: z.optional(z.record(text, z.int())),
        feats: z.optional(z.record(text, text)),
      }),
    ),
    // Checked against the content when the replay is verified.
    scenario: z.optional(z.looseObject({})),
  });
  return {
    start: z.object({
      game: text,
      data: text,
      pack: z.nullable(text),
      hash: text,
      run: z.optional(text),
      setup: z.optional(setup),
    }),
    step: z.object({ command, hash: text, events: z.optional(z.array(z.object({ type: text }))) }),
    fault: z.object({ error: text, command }),
  };
});

export function stepOf(
  { command, events }: Pick<Moment, "command" | "events">,
  run: Shown & { hash: string },
  frames: FrameWriter,
): Step {
  return { command: command && formatCommand(command), hash: run.hash, events, shown: frames.next(run) };
}

export function formatStart(start: ReplayStart): string {
  return `${JSON.stringify({ format: REPLAY_FORMAT, ...start })}\n`;
}

export function formatStep(step: Step): string {
  return `${JSON.stringify(step)}\n`;
}

/** One JSON value to a line, so that a recording is whole after every command. */
export function formatReplay({ start, steps, fault }: Replay): string {
  return formatStart(start) + steps.map(formatStep).join("") + (fault ? `${JSON.stringify(fault)}\n` : "");
}

/** Opens a compressed replay, since Brotli has no mark of its own. Gzip would make a win nearly twice the size. */
const PACKED = new TextEncoder().encode("\0colosseum-replay.br\n");

/** zlib is loaded late, because a launch has no use for it. */
export async function packReplay(text: string): Promise<Uint8Array> {
  const { brotliCompress, constants } = await import("node:zlib");
  // Quality 9 would save a fourteenth of the file, and leave the process 25 MB larger.
  const params = { [constants.BROTLI_PARAM_QUALITY]: 6, [constants.BROTLI_PARAM_SIZE_HINT]: text.length };
  return Buffer.concat([PACKED, await promisify(brotliCompress)(text, { params })]);
}

/** Reads a replay, compressed or not. Throws `ReplayError`. */
export async function unpackReplay(file: Uint8Array): Promise<Replay> {
  let bytes = file;
  if (PACKED.every((byte, index) => file[index] === byte)) {
    bytes = await promisify((await import("node:zlib")).brotliDecompress)(file.subarray(PACKED.length), {
      maxOutputLength: REPLAY_LIMITS.bytes,
    }).catch((error: unknown) => {
      throw new ReplayError(errorCode(error) === "ERR_BUFFER_TOO_LARGE" ? "too-large" : "bad-archive");
    });
  }
  if (bytes.length > REPLAY_LIMITS.bytes) throw new ReplayError("too-large");
  return parseReplay(decodeText(bytes));
}

/** Throws `ReplayError`. Blank lines, comments and the fences of a pasted bug report are passed over. */
export function parseReplay(source: string): Replay {
  if (source.includes("\0") && source.slice(0, 400).replaceAll("\0", "").includes(REPLAY_FORMAT))
    throw new ReplayError("bad-encoding");
  const lines = source.split("\n").map((line, index) => ({ line: line.trim().replace(/,$/, ""), number: index + 1 }));
  const [first, ...rest] = lines.filter(({ line }) => !/^(#|\/\/|```|$)/.test(line));
  const replay: Replay = { start: parseStart(first?.line ?? "", first?.number), steps: [] };
  for (const [index, { line, number }] of rest.entries()) {
    const value = parseJson(line);
    const isLast = index === rest.length - 1;
    const opens = index === 0 && replay.start.version > 1;
    if (schemas().step.safeParse(value).success && ((value as Step).command === null) === opens && isShallow(value))
      replay.steps.push(value as Step);
    else if (isLast && schemas().fault.safeParse(value).success) replay.fault = value as Fault;
    else throw new ReplayError(isLast && !line.endsWith("}") ? "cut-off" : "bad-line", number);
  }
  if (replay.start.version > 1 && replay.steps.length === 0) throw new ReplayError("cut-off", first?.number);
  return replay;
}

export function parseStart(line: string, number = 1): ReplayStart {
  const head = line.length > REPLAY_LIMITS.headerLength ? undefined : parseJson(line);
  if (isObject(head) && head.format === REPLAY_FORMAT && isVersion(head.version)) {
    if (head.version > REPLAY_VERSION) throw new ReplayError("newer", number);
    const isWhole =
      isShallow(head) &&
      schemas().start.safeParse(head).success &&
      (head.setup === undefined) !== (head.state === undefined);
    if (isWhole) return head as unknown as ReplayStart;
  }
  throw new ReplayError(line.includes(`"${REPLAY_FORMAT}"`) ? "bad-start" : "not-a-replay", number);
}

function isShallow(value: unknown, depth = 0): boolean {
  if (typeof value !== "object" || value === null) return true;
  return depth < REPLAY_LIMITS.nesting && Object.values(value).every((inner) => isShallow(inner, depth + 1));
}
