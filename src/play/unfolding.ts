import { createBot } from "../bots/index.js";
import * as core from "../core/index.js";
import type { Order } from "../protocol/index.js";
import type { Moment, RunInfo } from "../storage/index.js";
import { trimHistory } from "./history.js";
import type { Spectacle } from "./model.js";

export interface Beginning {
  content: core.Content;
  info: RunInfo;
  state: core.RunState;
  history: Moment[];
}

/** A state that moves on by commands, and what follows from it. Runs and replays are both made of this. */
export class Unfolding implements Spectacle {
  readonly content: core.Content;
  readonly info: RunInfo;
  readonly history: Moment[];
  protected readonly state: core.RunState;
  readonly #listeners = new Set<(moment: Moment) => void>();
  #view: core.View | null = null;
  #legal: core.Command[] | null = null;
  #hash: string | null = null;

  constructor({ content, info, state, history }: Beginning) {
    this.content = content;
    this.info = info;
    this.state = state;
    this.history = history;
  }

  get view(): core.View {
    return (this.#view ??= core.viewOf(this.content, this.state));
  }

  get legal(): readonly core.Command[] {
    return (this.#legal ??= core.legalCommands(this.content, this.state));
  }

  get hash(): string {
    return (this.#hash ??= core.hashState(this.state));
  }

  explain(command: core.BattleCommand): core.Breakdown | null {
    return core.explain(this.content, this.state, command);
  }

  explainIntent(foe: string): core.Breakdown | null {
    return core.explainIntent(this.content, this.state, foe);
  }

  subscribe(listener: (moment: Moment) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  protected dropDerived(): void {
    this.#view = this.#legal = this.#hash = null;
  }

  protected resolve(order: Order): core.Command {
    return order.type === "auto" ? createBot("skilled", this.content, this.info.seed).decide(this.view) : order;
  }

  protected advance(command: core.Command): Moment | core.RefusalCode {
    const result = core.apply(this.content, this.state, command);
    if (!result.ok) return result.code;
    const moment = momentOf(this.state, command, result.events);
    this.dropDerived();
    this.history.push(moment);
    trimHistory(this.history);
    return moment;
  }

  protected announce(moment: Moment): void {
    for (const listener of [...this.#listeners]) listener(moment);
  }
}

export function momentOf(
  { stage, turn }: core.RunState,
  command: core.Command | null,
  events: core.GameEvent[],
): Moment {
  return { command, events, stage, turn };
}
