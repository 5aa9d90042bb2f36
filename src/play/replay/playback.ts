import { parseScenario } from "../../content/index.js";
import { type Content, newRun, type RefusalCode, type RunSetup } from "../../core/index.js";
import { must } from "../../lib/index.js";
import { type Order, parseCommand } from "../../protocol/index.js";
import type { Moment } from "../../storage/index.js";
import { infoOf } from "../info.js";
import { type Beginning, momentOf, Unfolding } from "../unfolding.js";
import type { Replay, Start } from "./format.js";

/** How a playback ended. `at` counts commands from 1; 0 is the start. */
export type Verdict =
  | { kind: "matched" }
  | { kind: "drifted"; at: number; command: string; expected: string; actual: string }
  | { kind: "refused"; at: number; command: string; code: RefusalCode }
  | { kind: "threw"; at: number; command: string; error: unknown };

/** A replay being played. It stops at the first difference, so what it shows is always what happened. */
export class Playback extends Unfolding {
  /** Commands played so far. */
  position = 0;
  verdict: Verdict | null = null;
  readonly #commands: { command: string; hash?: string }[];

  /** Throws `SetupError` or `ContentError` where the content lacks what the run began with. */
  constructor(content: Content, { start, steps, fault }: Replay) {
    super(beginningOf(content, start));
    this.#commands = fault?.command ? [...steps, { command: fault.command }] : steps;
    this.#guarded("", () => this.#judge("", start.hash));
  }

  get length(): number {
    return this.#commands.length;
  }

  /** Plays the next command. Null once there is a verdict, or if that command went another way. */
  step(): Moment | null {
    if (this.verdict) return null;
    const { command, hash } = must(this.#commands[this.position++]);
    const moment = this.#guarded(command, () => {
      const result = this.advance(this.resolve(orderOf(command)));
      if (typeof result !== "string") return this.#judge(command, hash) ? result : null;
      this.verdict = { kind: "refused", at: this.position, command, code: result };
      return null;
    });
    if (moment) this.announce(moment);
    return moment;
  }

  finish(): Verdict {
    while (!this.verdict) this.step();
    return this.verdict;
  }

  #judge(command: string, expected = this.hash): boolean {
    if (this.hash !== expected) {
      this.verdict = { kind: "drifted", at: this.position, command, expected, actual: this.hash };
      return false;
    }
    // A fault may lie in building the view as well as in the rules.
    void this.view;
    if (this.position === this.length) this.verdict = { kind: "matched" };
    return true;
  }

  #guarded<T>(command: string, play: () => T): T | null {
    try {
      return play();
    } catch (error) {
      this.verdict = { kind: "threw", at: this.position, command, error };
      return null;
    }
  }
}

function orderOf(command: string): Order {
  const parsed = parseCommand(command);
  return must(parsed?.ok ? parsed.order : null, "a command that was checked on reading");
}

function beginningOf(content: Content, start: Start): Beginning {
  const { state, events } = start.state
    ? { state: structuredClone(start.state), events: [] }
    : newRun(content, checked(content, must(start.setup)));
  return { content, info: infoOf(state, null, false), state, history: [momentOf(state, null, events)] };
}

function checked(content: Content, setup: RunSetup): RunSetup {
  return setup.scenario ? { ...setup, scenario: parseScenario(content, JSON.stringify(setup.scenario)) } : setup;
}
