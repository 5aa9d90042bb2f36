// The saved run's log only grows: a replay's first line, then one checked line for each command. A line holds what the
// command changed in the state and on the screen, so that no release needs the rules that played it to read it.

import { must } from "../lib/index.js";
import { readCheckedLine } from "./formats/format.js";
import type { Moment } from "./formats/model.js";
import type { Patch } from "./formats/patch.js";
import type { Sighting } from "./profile.js";
import { formatCommand } from "./protocol/index.js";
import {
  formatStart,
  formatStep,
  parseStart,
  type Replay,
  ReplayError,
  type ReplayStart,
  type Step,
} from "./replay/format.js";

export const LOG_FILE = "run.log";

/** The entries of a version 1 log have neither `state` nor `shown`. */
export interface LogEntry extends Moment {
  /** Counts the run's commands. A log that was begun in the middle of a run starts above 0. */
  n: number;
  hash: string;
  state?: Patch;
  shown?: Patch;
  sightings?: Sighting[];
}

export class RunLog {
  /** Null if the first line is damaged. */
  readonly start: ReplayStart | null;
  private readonly lines: string[];

  constructor(text: string) {
    const [first = "", ...lines] = text.split("\n");
    this.lines = lines;
    try {
      this.start = parseStart(first);
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error;
      this.start = null;
    }
  }

  /** The unbroken row of entries from number `first` on. It reads from the end, so the latest are cheap to get. */
  from(first: number): LogEntry[] {
    return this.row(first, (entry) => entry);
  }

  /** The same row, without the patches that make up most of it. */
  momentsFrom(first: number): Moment[] {
    return this.row(first, ({ command, events, stage, turn }) => ({ command, events, stage, turn }));
  }

  /** As far as it is unbroken; null if even the start is lost. */
  replay(): Replay | null {
    const steps = this.row(0, stepIn);
    if (!this.start || steps[0]?.command !== null) return null;
    if (this.start.version > 1) return { start: this.start, steps };
    return { start: this.start, steps: steps.slice(1).map(({ command, hash }) => ({ command, hash })) };
  }

  /** The same as text, for a log of the present version. A whole run as objects would take ten times the memory. */
  replayText(): string | null {
    const steps = this.row(0, (entry) => ({ isOpening: entry.command === null, line: formatStep(stepIn(entry)) }));
    return this.start && steps[0]?.isOpening ? formatStart(this.start) + steps.map(({ line }) => line).join("") : null;
  }

  private row<T>(first: number, take: (entry: LogEntry) => T): T[] {
    const found = new Map<number, T>();
    let lowest = Infinity;
    for (const line of this.lines.toReversed()) {
      const entry = readCheckedLine(line) as LogEntry | undefined;
      if (!entry) continue;
      if (entry.n < first) {
        lowest = first;
        break;
      }
      // Of two entries with one number, the later counts.
      if (!found.has(entry.n)) found.set(entry.n, take(entry));
      if (entry.command === null) lowest = entry.n;
    }
    const row: T[] = [];
    for (let n = found.has(first) ? first : lowest; found.has(n); n++) row.push(must(found.get(n)));
    return row;
  }
}

function stepIn({ command, hash, events, shown }: LogEntry): Step {
  return { command: command && formatCommand(command), hash, events, shown };
}
