import { statSync, writeFileSync } from "node:fs";
import { readAtMost } from "../../content/index.js";
import { decodeText } from "../../lib/index.js";
import { formatCommand } from "../../protocol/index.js";
import type { Run } from "../model.js";
import { formatStep, parseReplay, type Replay, REPLAY_FORMAT, REPLAY_LIMITS, ReplayError } from "./format.js";

/** Throws `ReplayError`, or the system's error. */
export function readReplay(file: string): Replay {
  const bytes = readAtMost(file, REPLAY_LIMITS.bytes + 1);
  if (bytes.length > REPLAY_LIMITS.bytes) throw new ReplayError("too-large");
  return parseReplay(decodeText(bytes));
}

/** A slip such as `--record scenario.json` must not cost anyone a file. */
export function holdsSomethingElse(file: string): boolean {
  const stats = statSync(file, { throwIfNoEntry: false });
  return !!stats?.isFile() && stats.size > 0 && !decodeText(readAtMost(file, 200)).includes(REPLAY_FORMAT.name);
}

/** Writes the run so far, and then each command as it is played, until a write fails. */
export function recordTo(file: string, run: Run, onError: (error: unknown) => void): void {
  const write = (text: string, flag: "w" | "a"): void => {
    try {
      writeFileSync(file, text, { flag });
    } catch (error) {
      stop();
      onError(error);
    }
  };
  const stop = run.subscribe(({ command }) => {
    if (command) write(formatStep({ command: formatCommand(command), hash: run.hash }), "a");
  });
  write(run.replay(), "w");
}
