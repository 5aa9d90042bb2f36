import {
  apply,
  type Command,
  type Content,
  type GameEvent,
  hashState,
  legalCommands,
  newRun,
  type RefusalCode,
  type RunState,
  viewOf,
} from "../../core/index.js";
import { hashJson, must } from "../../lib/index.js";
import { stateSchema } from "../formats/state-schema.js";
import { formatCommand } from "../protocol/index.js";
import { type Replay, ReplayError, type ReplayStart, type Step, stepOf } from "./format.js";
import { commandFrom, FrameReader, FrameWriter } from "./frames.js";

/** What playing a replay's commands again came to. `at` counts commands from 1; 0 is the start. */
export type Verdict = { hash: string } & (
  | { kind: "matched" }
  | { kind: "drifted"; at: number; command: string; expected: string }
  | { kind: "misshown"; at: number; command: string }
  | { kind: "refused"; at: number; command: string; code: RefusalCode }
  | { kind: "threw"; at: number; command: string; error: unknown }
);

/** Plays the commands under these rules, and stops at the first whose result is not the recorded one. Throws `SetupError`. */
export function verifyReplay(content: Content, { start, steps, fault }: Replay): Verdict {
  const { state, events: opening } = beginningOf(content, start);
  const frames = new FrameReader();
  const all: (Partial<Step> & Pick<Step, "command">)[] = fault?.command
    ? [...steps, { command: fault.command }]
    : steps;
  for (const [at, step] of all.entries()) {
    const where = { at, command: step.command ?? "" };
    try {
      const result =
        step.command === null
          ? ({ ok: true, events: opening } as const)
          : apply(content, state, commandFrom(step.command));
      const hash = hashState(state);
      if (!result.ok) return { kind: "refused", ...where, hash, code: result.code };
      // A fault may lie in building the view as well as in the rules.
      const seen = { view: viewOf(content, state), legal: legalCommands(content, state) };
      if (step.hash === undefined) continue;
      if (hash !== step.hash) return { kind: "drifted", ...where, hash, expected: step.hash };
      if (hashJson([seen, result.events]) !== hashJson([frames.next(step.shown), step.events]))
        return { kind: "misshown", ...where, hash };
    } catch (error) {
      return { kind: "threw", ...where, hash: hashState(state), error };
    }
  }
  return { kind: "matched", hash: hashState(state) };
}

/** The replay that these commands make. */
export function replayOfCommands(content: Content, start: ReplayStart, commands: readonly Command[]): Replay {
  const { state, events } = beginningOf(content, start);
  const frames = new FrameWriter();
  const stepAfter = (command: Command | null, events: GameEvent[]): Step =>
    stepOf(
      { command, events },
      { view: viewOf(content, state), legal: legalCommands(content, state), hash: hashState(state) },
      frames,
    );
  const steps = [stepAfter(null, events)];
  try {
    for (const command of commands) {
      const result = apply(content, state, command);
      steps.push(stepAfter(command, result.ok ? result.events : []));
    }
  } catch (error) {
    // A crash report ends with the command after which no view could be made.
    return { start, steps, fault: { error: String(error), command: formatCommand(must(commands[steps.length - 1])) } };
  }
  return { start, steps };
}

export function beginningOf(content: Content, { setup, state }: ReplayStart): { state: RunState; events: GameEvent[] } {
  if (setup) return newRun(content, setup);
  if (!stateSchema().safeParse(state).success) throw new ReplayError("bad-start");
  return { state: structuredClone(state) as RunState, events: [] };
}
