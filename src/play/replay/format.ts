import type { RunSetup, RunState } from "../../core/index.js";
import { parseCommand } from "../../protocol/index.js";
import { type Format, isRunState, shape, upgrade, versionOf } from "../../storage/index.js";

export const REPLAY_LIMITS = { bytes: 32 * 1024 * 1024, headerLength: 1024 * 1024, nesting: 32 } as const;

export interface Start {
  /** The game's version, which stands for its rules; the id of its content; and the name of the pack in that. */
  game: string;
  data: string;
  pack: string | null;
  /** A new run has a `setup`. One that was taken up with other rules or data has the `state` it then had. */
  setup?: RunSetup;
  state?: RunState;
  hash: string;
}

/** An accepted command, and the hash of the state after it. */
export interface Step {
  command: string;
  hash: string;
}

/** How a crash report ends. `command` is the one that threw, if one did. */
export interface Fault {
  error: string;
  command: string | null;
}

export interface Replay {
  start: Start;
  steps: Step[];
  fault?: Fault;
}

/** `line` counts from 1. */
export class ReplayError extends Error {
  constructor(
    readonly code: "not-a-replay" | "newer" | "bad-start" | "bad-line" | "cut-off" | "too-large",
    readonly line = 1,
  ) {
    super(`${code} at line ${line}`);
  }
}

const { flag, isObject, mapOf, object, optional, orNull, text, whole } = shape;

const setup = object<RunSetup>({
  seed: text,
  secret: optional(text),
  hero: optional(text),
  dungeon: optional(text),
  stage: optional(whole(1)),
  autoEat: optional(flag),
  unlocks: optional(object({ clears: mapOf(whole()) })),
  // Checked against the content when the replay is played.
  scenario: optional(isObject),
});

const start = object<Start>({
  game: text,
  data: text,
  pack: orNull(text),
  setup: optional(setup),
  state: optional(isRunState),
  hash: text,
});

export const REPLAY_FORMAT: Format<Start> = {
  name: "colosseum-replay",
  migrations: [],
  shape: (value): value is Start => start(value) && (value.setup === undefined) !== (value.state === undefined),
};

const command = (value: unknown): value is string => text(value) && value.length < 200 && !!parseCommand(value)?.ok;
const isStep = object<Step>({ command, hash: text });
const isFault = object<Fault>({ error: text, command: orNull(command) });

export function formatStart(start: Start): string {
  return `${JSON.stringify({ format: REPLAY_FORMAT.name, version: versionOf(REPLAY_FORMAT), ...start })}\n`;
}

export function formatStep({ command, hash }: Step): string {
  return `${JSON.stringify({ command, hash })}\n`;
}

/** One JSON value to a line, so that a recording is whole after every command. */
export function formatReplay({ start, steps, fault }: Replay): string {
  return formatStart(start) + steps.map(formatStep).join("") + (fault ? `${JSON.stringify(fault)}\n` : "");
}

/** Throws `ReplayError`. Blank lines, comments and the fences of a pasted bug report are passed over. */
export function parseReplay(source: string): Replay {
  const lines = source.split("\n").map((line, index) => ({ line: line.trim().replace(/,$/, ""), number: index + 1 }));
  const [first, ...rest] = lines.filter(({ line }) => !/^(#|\/\/|```|$)/.test(line));
  const replay: Replay = { start: parseStart(first?.line ?? "", first?.number), steps: [] };
  for (const [index, { line, number }] of rest.entries()) {
    const value = parseJson(line);
    const last = index === rest.length - 1;
    if (isStep(value)) replay.steps.push({ command: value.command, hash: value.hash });
    else if (last && isFault(value)) replay.fault = value;
    else throw new ReplayError(last && !line.endsWith("}") ? "cut-off" : "bad-line", number);
  }
  return replay;
}

export function parseStart(line: string, number = 1): Start {
  const head = line.length > REPLAY_LIMITS.headerLength ? undefined : parseJson(line);
  const ours = line.includes(`"${REPLAY_FORMAT.name}"`);
  if (!isObject(head) || !isShallow(head)) throw new ReplayError(ours ? "bad-start" : "not-a-replay", number);
  const { format, version, ...fields } = head;
  const decoded = upgrade(REPLAY_FORMAT, { format, version }, fields);
  if (decoded.kind === "good") return decoded.value;
  throw new ReplayError(decoded.kind === "newer" ? "newer" : ours ? "bad-start" : "not-a-replay", number);
}

function isShallow(value: unknown, depth = 0): boolean {
  if (typeof value !== "object" || value === null) return true;
  return depth < REPLAY_LIMITS.nesting && Object.values(value).every((inner) => isShallow(inner, depth + 1));
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
