import type { Result, RunState } from "../core/index.js";
import { formatCommand, type Order } from "../protocol/index.js";
import type { Moment, Score } from "../storage/index.js";
import type { Run, RunEnding } from "./model.js";
import { formatReplay, type Replay, type Step } from "./replay/format.js";
import { scoreOf } from "./score.js";
import { type Beginning, Unfolding } from "./unfolding.js";

/** Where a run's progress goes: to a save, or for practice nowhere. */
export interface Keeper {
  readonly practice: boolean;
  /** Gives the moment back in the form that takes the least room. */
  keep(run: Run, state: RunState, moment: Moment, step: Step): Moment;
  /** Makes any write that was put off, while the state is still whole. */
  writeDue(): void;
  end(run: Run, state: RunState, score: Score): RunEnding;
  replay(): Replay;
  /** The state is null if a command broke off half way through it. */
  close(state: RunState | null): void;
}

export class LiveRun extends Unfolding implements Run {
  ending: RunEnding | null = null;
  #closed = false;
  /** The last moment as the keeper gave it back. */
  #packed: Moment | null = null;
  /** An order that threw. The state may be half changed, so nothing more is played or saved. */
  #fatal: Order | null = null;

  constructor(
    beginning: Beginning,
    private readonly keeper: Keeper,
  ) {
    super(beginning);
    this.#endIfOver();
  }

  get practice(): boolean {
    return this.keeper.practice;
  }

  get closed(): boolean {
    return this.#closed;
  }

  send(order: Order): Result {
    if (this.#closed || this.#fatal || this.state.ending) return { ok: false, code: "run-over" };
    this.keeper.writeDue();
    this.#fatal = order;
    const command = (this.#fatal = this.resolve(order));
    const moment = this.advance(command);
    this.#fatal = null;
    if (typeof moment === "string") return { ok: false, code: moment };
    this.#packed = this.keeper.keep(this, this.state, moment, { command: formatCommand(command), hash: this.hash });
    this.#endIfOver();
    this.announce(moment);
    return { ok: true, events: moment.events };
  }

  forget(): void {
    this.dropDerived();
    if (this.#packed) this.history[this.history.length - 1] = this.#packed;
    this.#packed = null;
  }

  replay(): string {
    return formatReplay(this.keeper.replay());
  }

  crashReport(error: string): string {
    const command = this.#fatal && formatCommand(this.#fatal);
    return formatReplay({ ...this.keeper.replay(), fault: { error, command } });
  }

  abandon(): void {
    this.ending ??= this.keeper.end(this, this.state, scoreOf(this.info, this.state));
  }

  close(): void {
    if (!this.#closed) this.keeper.close(this.#fatal ? null : this.state);
    this.#closed = true;
  }

  #endIfOver(): void {
    if (this.state.ending) this.ending = this.keeper.end(this, this.state, scoreOf(this.info, this.state));
  }
}

export function practiceKeeper(start: Replay["start"]): Keeper {
  const steps: Step[] = [];
  return {
    practice: true,
    keep(_run, _state, moment, step) {
      steps.push(step);
      return moment;
    },
    end: (_run, _state, score) => ({
      score,
      rank: null,
      unlocked: { heroes: [], dungeons: [] },
      record: null,
      replay: null,
    }),
    replay: () => ({ start, steps }),
    writeDue() {},
    close() {},
  };
}
