import { appendFileSync, existsSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { extname } from "node:path";
import { decodeText } from "../lib/index.js";
import {
  formatReplay,
  formatStep,
  FrameWriter,
  packReplay,
  type Replay,
  REPLAY_LIMITS,
  ReplayError,
  type Run,
  stepOf,
  unpackReplay,
} from "../session/index.js";
import { readAtMost } from "./read-at-most.js";
import { replaceFile } from "./system.js";

/** Throws `ReplayError`, or the system's error. */
export async function readReplay(file: string): Promise<Replay> {
  return unpackReplay(replayBytes(file));
}

export function replayBytes(file: string): Uint8Array {
  return readAtMost(file, REPLAY_LIMITS.bytes + 1);
}

/** The text record that the game keeps beside a replay. */
export function recordBeside(file: string): string | null {
  const record = file.replace(/\.replay$/, ".txt");
  const isThere = record !== file && statSync(record, { throwIfNoEntry: false })?.isFile();
  return isThere ? decodeText(readAtMost(record, 1024 * 1024)) : null;
}

/** A slip such as `--record scenario.json` must not cost anyone a file. */
export async function holdsSomethingElse(file: string): Promise<boolean> {
  if (!hasContents(file)) return false;
  return readReplay(file).then(
    () => false,
    (error: unknown) => !(error instanceof ReplayError) || error.code === "not-a-replay",
  );
}

function hasContents(file: string): boolean {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats !== undefined && stats.isFile() && stats.size > 0;
}

/** Writes a run to a file as it is played: in plain lines, so that it is whole after every command, and compressed at the end. */
export class Recording {
  /** Where the replay that was in the file has gone. */
  earlier: string | null = null;
  /** What stopped the recording. It does not stop the game. */
  failure: unknown = null;
  private readonly frames = new FrameWriter();
  private stop = (): void => {};

  constructor(private readonly file: string) {}

  async start(run: Run): Promise<void> {
    const { file } = this;
    const text = formatReplay(await run.replay());
    this.attempt(() => {
      if (hasContents(file)) renameSync(file, (this.earlier = unusedPath(file)));
      writeFileSync(file, text);
      this.stop = run.subscribe((moment) =>
        this.attempt(() => appendFileSync(file, formatStep(stepOf(moment, run, this.frames)))),
      );
    });
  }

  async finish(): Promise<void> {
    this.stop();
    if (this.failure !== null || !hasContents(this.file)) return;
    // If this fails, the plain lines are still a replay.
    await packReplay(readFileSync(this.file, "utf8"))
      .then((bytes) => replaceFile(this.file, bytes))
      .catch(() => {});
  }

  private attempt(write: () => void): void {
    try {
      write();
    } catch (error) {
      this.stop();
      this.failure = error;
    }
  }
}

/** run.replay gives run.1.replay, run.2.replay and so on. */
function unusedPath(file: string): string {
  const extension = extname(file);
  for (let n = 1; ; n++) {
    const path = `${file.slice(0, file.length - extension.length)}.${n}${extension}`;
    if (!existsSync(path)) return path;
  }
}
