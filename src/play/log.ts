import { hash32 } from "../lib/index.js";
import { formatCommand } from "../protocol/index.js";
import type { Moment } from "../storage/index.js";
import { formatStart, parseStart, type Replay, ReplayError, type Start } from "./replay/format.js";

/**
 * The saved run's log, which only grows: a replay's first line, then `[checksum, entry]` for each moment.
 * It is written before the save, so it may run ahead. Of two entries with one number, the later counts.
 */
export interface Log {
  start: Start;
  entries: LoggedEntry[];
}

export interface Entry extends Moment {
  /** 0 is the opening. */
  n: number;
  hash: string;
}

export function formatLog(start: Start, opening: Entry): string {
  return formatStart(start).trimEnd() + formatEntry(opening);
}

/** An entry that is parsed when it is first read. Most never are, and a server holds hundreds for each player. */
export class LoggedEntry implements Moment {
  #entry: Entry | string;

  constructor(json: string) {
    this.#entry = json;
  }

  get command(): Entry["command"] {
    return this.#read().command;
  }

  get events(): Entry["events"] {
    return this.#read().events;
  }

  get stage(): number {
    return this.#read().stage;
  }

  get turn(): number {
    return this.#read().turn;
  }

  get hash(): string {
    return this.#read().hash;
  }

  /** Makes its text its own: a slice of the log would keep all of the log in memory. */
  detach(): void {
    if (typeof this.#entry === "string") this.#entry = Buffer.from(this.#entry).toString();
  }

  #read(): Entry {
    return typeof this.#entry === "string" ? (this.#entry = JSON.parse(this.#entry) as Entry) : this.#entry;
  }
}

/** The break comes first, so that a line torn by a death or a full disk does not spoil the next. */
export function formatEntry(entry: Entry): string {
  const json = JSON.stringify(entry);
  return `\n[${hash32(json)},${json}]`;
}

/** The entries up to number `last`, or up to the first that is missing. Null if even the start is lost. */
export function parseLog(text: string, last: number): Log | null {
  const [first = "", ...lines] = text.split("\n");
  const found = new Map<number, LoggedEntry>();
  for (const line of lines) {
    const json = line.slice(line.indexOf(",") + 1, -1);
    if (!line.startsWith(`[${hash32(json)},{`)) continue;
    found.set(numberOf(json), new LoggedEntry(json));
  }
  const entries: LoggedEntry[] = [];
  for (let entry; entries.length <= last && (entry = found.get(entries.length));) entries.push(entry);
  try {
    return { start: parseStart(first), entries };
  } catch (error) {
    if (error instanceof ReplayError) return null;
    throw error;
  }
}

function numberOf(json: string): number {
  return json.startsWith('{"n":') ? parseInt(json.slice(5, 17)) : (JSON.parse(json) as Entry).n;
}

export function replayOf({ start, entries }: Log): Replay {
  return {
    start,
    steps: entries.flatMap(({ command, hash }) => (command ? { command: formatCommand(command), hash } : [])),
  };
}
