import { createBot } from "../bots/index.js";
import * as core from "../core/index.js";
import { must } from "../lib/index.js";
import type { Moment, RunInfo, Score } from "./formats/model.js";
import type { Run, RunEnding } from "./model.js";
import { formatCommand, type Order } from "./protocol/index.js";
import type { Replay, ReplayStart } from "./replay/format.js";
import { replayOfCommands } from "./replay/verify.js";
import { scoreOf } from "./score.js";
import { ShownRun } from "./shown-run.js";

export interface Beginning {
  content: core.Content;
  info: RunInfo;
  state: core.RunState;
  history: Moment[];
}

/** Where a run's progress goes: to a save, or for practice nowhere. */
export interface Keeper {
  readonly practice: boolean;
  readonly script?: Run["script"];
  keep(run: Run, state: core.RunState, moment: Moment): void;
  end(run: Run, score: Score): RunEnding;
  replay(): Promise<Replay>;
  close(): Promise<void>;
}

/** A run that is being played: it takes orders, and hands what comes of them to its keeper and its listeners. */
export class LiveRun extends ShownRun implements Run {
  readonly content: core.Content;
  readonly info: RunInfo;
  ending: RunEnding | null = null;
  closed = false;
  private readonly state: core.RunState;
  private derived: { view?: core.View; legal?: core.Command[]; hash?: string } = {};
  /** An order that threw. The state may be half changed, so nothing more is played. */
  private fatal: Order | null = null;

  constructor(
    { content, info, state, history }: Beginning,
    private readonly keeper: Keeper,
  ) {
    super(history);
    this.content = content;
    this.info = info;
    this.state = state;
  }

  get practice(): boolean {
    return this.keeper.practice;
  }

  get script(): Run["script"] {
    return this.keeper.script ?? null;
  }

  get view(): core.View {
    return (this.derived.view ??= core.viewOf(this.content, this.state));
  }

  get legal(): readonly core.Command[] {
    return (this.derived.legal ??= core.legalCommands(this.content, this.state, this.view));
  }

  get hash(): string {
    return (this.derived.hash ??= core.hashState(this.state));
  }

  explain(command: core.BattleCommand): core.Breakdown | null {
    return core.explain(this.content, this.state, command);
  }

  explainIntent(foe: string): core.Breakdown | null {
    return core.explainIntent(this.content, this.state, foe);
  }

  send(order: Order): core.Result {
    const { content, state } = this;
    if (this.closed || this.fatal || state.ending) return { ok: false, code: "run-over" };
    this.fatal = order;
    const command = (this.fatal = order.type === "auto" ? autoCommand(this) : order);
    const result = core.apply(content, state, command);
    if (!result.ok) {
      this.fatal = null;
      return result;
    }
    const moment = momentOf(state, command, result.events);
    this.derived = {};
    this.remember(moment);
    this.keeper.keep(this, state, moment);
    this.fatal = null;
    this.endIfOver();
    this.announce(moment);
    return result;
  }

  replay(): Promise<Replay> {
    return this.keeper.replay();
  }

  /** A replay that ends in the fault. */
  async crashReport(error: string): Promise<Replay> {
    const replay = await this.replay();
    return { ...replay, fault: { error, command: replay.fault?.command ?? (this.fatal && formatCommand(this.fatal)) } };
  }

  endIfOver(): void {
    if (this.state.ending) this.end();
  }

  /** Scores it as it stands, which for a run that is not over means abandoned. */
  end(): void {
    this.ending ??= this.keeper.end(this, scoreOf(this.info, this.state));
  }

  async close(): Promise<void> {
    if (this.closed) return;
    this.closed = true;
    await this.keeper.close();
  }
}

export function momentOf(
  { stage, turn }: core.RunState,
  command: core.Command | null,
  events: core.GameEvent[],
): Moment {
  return { command, events, stage, turn };
}

/** Keeps only the commands, since the rules that played them are at hand to play them again. */
export function practiceKeeper(content: core.Content, start: ReplayStart): Keeper {
  const commands: core.Command[] = [];
  return {
    practice: true,
    script: { start, commands },
    keep: (_run, _state, { command }) => void commands.push(must(command)),
    end: (_run, score) => ({
      score,
      unlocked: { feats: [], heroes: [], dungeons: [], relics: [], rank: null },
      record: null,
      replay: null,
    }),
    replay: async () => replayOfCommands(content, start, commands),
    async close() {},
  };
}

/** What the order `auto` would do. */
export function autoCommand({ content, view }: Pick<Run, "content" | "view">): core.Command {
  return createBot("skilled", content, view.seed).decide(view);
}
