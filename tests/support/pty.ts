import { setTimeout as sleep } from "node:timers/promises";
import { spawn } from "@lydell/node-pty";
import { onTestFinished } from "vitest";
import { BIN, tempDir } from "./cli.js";
import { bytesOf, Emulator } from "./emulator.js";

const PATIENCE_MS = 60_000;

/** Once a foe is sighted, a key that repeats sooner than this is taken to be held down, and dropped. */
export const liftFinger = () => sleep(200);

export interface PtyOptions {
  columns?: number;
  rows?: number;
  /** Laid over a UTF-8 xterm and an empty save folder. */
  env?: Record<string, string>;
}

/** A real program in a pseudo-terminal, read through an emulator. It is killed when the test ends. */
export class Pty extends Emulator {
  readonly child;
  readonly exited: Promise<{ exitCode: number; signal?: number }>;
  private running = true;

  constructor(file: string, args: string[], { columns = 80, rows = 24, env }: PtyOptions = {}) {
    super(columns, rows);
    const all = { PATH: process.env.PATH!, TERM: "xterm-256color", LANG: "C.UTF-8", COLOSSEUM_HOME: tempDir(), ...env };
    this.child = spawn(file, args, { name: all.TERM, cols: columns, rows, env: all });
    this.child.onData((text) => this.write(text));
    this.exited = new Promise((resolve) => this.child.onExit(resolve));
    void this.exited.then(() => (this.running = false));
    onTestFinished(() => void (this.running && this.child.kill("SIGKILL")));
  }

  press(...keys: string[]) {
    for (const key of keys) this.child.write(bytesOf(key));
    return this;
  }

  /** Closes the terminal's end, as closing its window would, but sends no signal itself. */
  hangUp() {
    (this.child as unknown as { _socket: { destroy(): void } })._socket.destroy();
  }

  resize(columns: number, rows: number) {
    this.xterm.resize(columns, rows);
    this.child.resize(columns, rows);
    return this;
  }

  /** Waits for a text on the screen, or for any condition. Throws, showing the screen, if it never comes. */
  async until(wanted: string | RegExp | (() => boolean)) {
    const met = () =>
      typeof wanted === "function"
        ? wanted()
        : typeof wanted === "string"
          ? this.text.includes(wanted)
          : wanted.test(this.text);
    for (const deadline = Date.now() + PATIENCE_MS; !met(); await sleep(5)) {
      if (!this.running || Date.now() > deadline) throw new Error(`Waited in vain for ${wanted}:\n${this.text}`);
    }
    // A frame can arrive in pieces.
    for (let seen = -1; seen !== this.output.length; await sleep(20)) seen = this.output.length;
    return this;
  }
}

/** Starts the built game in a pseudo-terminal. */
export function launch(args: string[] = [], options: PtyOptions = {}) {
  return new Pty(process.execPath, [BIN, ...args], options);
}
