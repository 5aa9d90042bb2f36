import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { type IPty, spawn } from "@lydell/node-pty";
import { Emulator } from "../tests/support/emulator.js";

/** A reply is over when nothing has followed it for this long. */
const QUIET_MS = 15;
/** A key that gets no reply in this time gets none. */
const SILENCE_MS = 250;
const PATIENCE_MS = 60_000;

export interface Launch {
  file: string;
  args: string[];
  env?: Record<string, string>;
}

export interface Reply {
  /** From the key to the first and to the last byte. */
  first: number;
  last: number;
  bytes: number;
}

/** A program in an 80x24 pseudo-terminal. Output is timed as it comes, and emulated only afterwards. */
export class Session {
  readonly startedAt = performance.now();
  readonly exited: Promise<number>;
  bytes = 0;
  private readonly child: IPty;
  private readonly emulator = new Emulator();
  private unread = "";
  private firstAt = 0;
  private lastAt = 0;
  private running = true;
  private onData = (): void => {};

  constructor({ file, args, env }: Launch) {
    const all = { PATH: process.env.PATH ?? "", TERM: "xterm-256color", LANG: "C.UTF-8", ...env };
    this.child = spawn(file, args, { name: all.TERM, cols: 80, rows: 24, env: all });
    this.child.onData((text) => {
      this.lastAt = performance.now();
      this.firstAt ||= this.lastAt;
      this.bytes += Buffer.byteLength(text);
      this.unread += text;
      this.onData();
    });
    this.exited = new Promise((resolve) =>
      this.child.onExit(() => {
        this.running = false;
        resolve(performance.now());
        this.onData();
      }),
    );
  }

  get screen(): string {
    this.emulator.write(this.unread);
    this.unread = this.emulator.output = "";
    return this.emulator.text;
  }

  /** Waits until the output holds a word, then presses a key. Gives the time at which that was answered. */
  async answerAfter(word: string, key: string, answer: string): Promise<number> {
    await this.until(() => this.unread.includes(word));
    await this.press(key);
    await this.until(() => this.screen.includes(answer));
    return this.lastAt;
  }

  async see(pattern: RegExp, quietMs = QUIET_MS): Promise<void> {
    await this.until(() => pattern.test(this.screen));
    await this.quiet(quietMs);
  }

  /** Null if the key got no reply. */
  async press(key: string, quietMs = QUIET_MS): Promise<Reply | null> {
    const bytes = this.bytes;
    this.firstAt = 0;
    const sentAt = performance.now();
    this.child.write(key);
    await this.nextData(SILENCE_MS);
    if (this.firstAt === 0) return null;
    await this.quiet(quietMs);
    return { first: this.firstAt - sentAt, last: this.lastAt - sentAt, bytes: this.bytes - bytes };
  }

  /** Resident memory, in MB. */
  get memory(): number {
    return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${this.child.pid}/status`, "utf8"))?.[1]) / 1024;
  }

  /** CPU time of all its threads so far, in ms. */
  get cpu(): number {
    const tasks = `/proc/${this.child.pid}/task`;
    const spent = readdirSync(tasks).map((task) => parseInt(readFileSync(`${tasks}/${task}/schedstat`, "utf8")));
    return spent.reduce((total, ns) => total + ns, 0) / 1e6;
  }

  async close(): Promise<void> {
    if (this.running) this.child.kill("SIGKILL");
    await this.exited;
  }

  private async quiet(ms = QUIET_MS): Promise<void> {
    for (let seen = -1; ms > 0 && seen !== this.bytes; await sleep(ms)) seen = this.bytes;
  }

  private async until(met: () => boolean): Promise<void> {
    const deadline = performance.now() + PATIENCE_MS;
    while (!met()) {
      if (!this.running || performance.now() > deadline)
        throw new Error(`A program stopped answering:\n${this.screen}`);
      await this.nextData(1000);
    }
  }

  private nextData(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms);
      this.onData = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
