import { NAMED_TABLES } from "../../content/index.js";
import type { ById, Command, Content, Named, View } from "../../core/index.js";
import { must } from "../../lib/index.js";
import type { RunInfo } from "../formats/model.js";
import type { ReadonlyRun } from "../model.js";
import { ShownRun } from "../shown-run.js";
import { type Replay, ReplayError } from "./format.js";
import { commandFrom, FrameReader, type Shown } from "./frames.js";

/** A replay being shown. It reads what was on screen and asks nothing of the rules, so it plays the same in any release. */
export class Playback extends ShownRun implements ReadonlyRun {
  readonly content: Content;
  readonly info: RunInfo;
  /** Commands shown so far. */
  position = 0;
  private readonly frames = new FrameReader();
  private shown: Shown;

  /** The content gives names and pictures. Like `step`, throws `ReplayError` at a line that makes no sense. */
  constructor(
    content: Content,
    private readonly replay: Replay,
  ) {
    super([]);
    this.content = withStandIns(content);
    this.shown = this.read();
    const { seed, dungeon, party, rank } = this.view;
    const began = replay.start.setup?.dungeon ?? (replay.start.setup ? content.rules.start.dungeon : dungeon);
    this.info = {
      id: "",
      seed,
      hero: party[0]?.kind ?? null,
      dungeon: began,
      daily: replay.start.setup?.daily ?? false,
      rank,
      ranked: false,
      pack: null,
      startedAt: "",
    };
  }

  get view(): View {
    return this.shown.view;
  }

  get legal(): readonly Command[] {
    return this.shown.legal;
  }

  get hash(): string {
    return must(this.replay.steps[this.position]).hash;
  }

  get length(): number {
    return this.replay.steps.length - 1;
  }

  get isOver(): boolean {
    return this.position === this.length;
  }

  explain(): null {
    return null;
  }

  explainIntent(): null {
    return null;
  }

  /** Shows the next command, if there is one. */
  step(): void {
    if (this.isOver) return;
    this.position++;
    this.shown = this.read();
    this.announce(must(this.history.at(-1)));
  }

  private read(): Shown {
    const { command, events = [], shown: patch } = must(this.replay.steps[this.position]);
    try {
      const shown = this.frames.next(patch);
      const { stage, turn } = shown.view;
      this.remember({ command: command === null ? null : commandFrom(command), events, stage, turn });
      return shown;
    } catch {
      throw new ReplayError("bad-line", this.position + 2);
    }
  }
}

/** A replay may show what a pack had, or what a later release has dropped. Such a thing is drawn plainly, under its id. */
function withStandIns(content: Content): Content {
  const tables = NAMED_TABLES.map((name) => {
    const table: ById<Named> = content[name];
    const [model] = table.values();
    const standIn = (id: string): object => ({
      ...model,
      id,
      name: { en: id },
      line: undefined,
      use: undefined,
      stats: undefined,
      effects: [],
    });
    return [name, Object.assign(new Map(table), { standIn })];
  });
  return { ...content, ...Object.fromEntries(tables) } as Content;
}
