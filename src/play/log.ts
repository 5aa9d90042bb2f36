import { hash32 } from "../lib/index.js";
import { formatCommand } from "../protocol/index.js";
import { type Entry, LoggedEntry } from "./logged-entry.js";
import { formatStart, parseStart, type Replay, ReplayError, type Start } from "./replay/format.js";

/**
 * The saved run's log, which only grows: a replay's first line, then `[checksum, entry]` for each moment.
 * It is written before the save, so it may run ahead. Of two entries with one number, the later counts.
 */
export interface Log {
  start: Start;
  entries: LoggedEntry[];
}

export function formatLog(start: Start, opening: Entry): string {
  return formatStart(start).trimEnd() + formatEntry(JSON.stringify(opening));
}

/** The break comes first, so that a line torn by a death or a full disk does not spoil the next. */
export function formatEntry(json: string): string {
  return `\n[${hash32(json)},${json}]`;
}

/** The entries up to number `last`, or up to the first that is missing. Null if even the start is lost. */
export function parseLog(text: string, last: number): Log | null {
  const [first = "", ...lines] = text.split("\n");
  const found = new Map<number, LoggedEntry>();
  for (const line of lines) {
    const json = line.slice(line.indexOf(",") + 1, -1);
    if (!line.startsWith(`[${hash32(json)},{`)) continue;
    const entry = new LoggedEntry(json);
    found.set(entry.n, entry);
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

export function replayOf({ start, entries }: Log): Replay {
  return {
    start,
    steps: entries.flatMap(({ command, hash }) => (command ? { command: formatCommand(command), hash } : [])),
  };
}
