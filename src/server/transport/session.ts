import type { Socket } from "node:net";
import type { Readable, Writable } from "node:stream";
import { createTranslator, localeLanguage, type Translator } from "../../text/index.js";
import type { Limits } from "../limits.js";
import type { Log } from "../log.js";
import { Keyboard } from "./keyboard.js";
import { pacedLines } from "./lines.js";
import { Outbox, withReturns } from "./outbox.js";

/** Why the server ends a session, and the exit code that the client is given. */
const DISMISSALS = {
  shutdown: 0,
  "taken-over": 0,
  idle: 0,
  "key-removed": 1,
  banned: 1,
  removed: 1,
  flood: 1,
  fault: 1,
} as const;
export type Dismissal = keyof typeof DISMISSALS;

export interface Window {
  columns: number;
  rows: number;
}

/** What a client has proved that it holds, and what an account knows it by. It is no secret. */
export interface Credential {
  fingerprint: string;
  type: string;
}

/** The streams of one session. */
export interface Channel {
  input: Readable;
  output: Writable;
  /** For a client with no terminal, if it tells errors from output. */
  errors?: Writable;
  /** For a client that shows why it is sent away apart from the output. */
  farewell?(text: string): void;
  /** Called once all output has gone. */
  close(exitCode: number, reason: Dismissal | "done"): void;
}

/** Who has come, and what they ask for. */
export interface SessionRequest {
  channel: Channel;
  /** Empty for the game. */
  command: string;
  env: Record<string, string>;
  /** Null without a terminal. */
  window: Window | null;
  /** Null for a guest. */
  key: Credential | null;
  /** A guest whose client offered a key, and then did not sign with it. */
  hasUnusedKey?: boolean;
}

/** What a session needs of the connection that carries it. */
export interface Carrier {
  readonly socket: Socket;
  readonly address: string;
  readonly limits: Limits;
  readonly log: Log;
  /** The ms for which it must wait, having had its share of the processor. */
  readonly overdue: number;
  /** Carries out a job at the connection's expense, and at its risk. */
  work(job: () => void): void;

  drop(reason: string): void;
}

/** One client's command, from its first byte to its exit code. */
export class Session {
  readonly command: string;
  readonly env: Readonly<Record<string, string>>;
  readonly log: Log;
  readonly address: string;
  window: Window | null;
  onResize: ((window: Window) => void) | null = null;
  /** For the server's own words. Whoever learns the player's language replaces it. */
  t: Translator;
  /** What the goodbye says of a saved run that was open as the session ended. */
  farewell: "saved" | "unsaved" | null = null;
  /** Null for a guest. */
  readonly key: Credential | null;
  readonly hasUnusedKey: boolean;
  /** Why the server has ended it, and when. */
  ending: { reason: Dismissal | "done"; at: number } | null = null;
  /** When the player last did something. */
  activeAt = performance.now();

  private readonly channel: Channel;
  private readonly outbox: Outbox;
  private readonly aborter = new AbortController();

  constructor(
    { channel, command, env, window, key, hasUnusedKey = false }: SessionRequest,
    private readonly connection: Carrier,
  ) {
    this.key = key;
    this.hasUnusedKey = hasUnusedKey;
    this.channel = channel;
    this.command = command;
    this.env = env;
    this.window = window;
    this.log = connection.log;
    this.address = connection.address;
    this.t = createTranslator(localeLanguage(env));
    this.outbox = new Outbox(channel.output, connection.socket, connection.limits.maxOutput);
    this.outbox.cooked = window !== null;
  }

  get over(): boolean {
    return this.aborter.signal.aborted;
  }

  get output(): Writable {
    return this.outbox;
  }

  get unread(): number {
    return this.channel.input.readableLength;
  }

  get waitingSince(): number | null {
    return this.outbox.waitingSince;
  }

  /** Runs `action` as the session ends, before its last words. Returns the way to call that off. */
  onEnd(action: () => void): () => void {
    const { signal } = this.aborter;
    const guarded = (): void => this.connection.work(action);
    signal.addEventListener("abort", guarded);
    return () => signal.removeEventListener("abort", guarded);
  }

  /** The input as keys, for a game on screen. Output is raw from here on. */
  keys(): Readable {
    const { channel, connection } = this;
    this.outbox.cooked = false;
    channel.input.on("data", () => this.touch());
    const keyboard = new Keyboard(channel.input, {
      rate: connection.limits.inputRate,
      work: (job) => connection.work(job),
      overdue: () => connection.overdue,
      flooded: () => this.dismiss("flood"),
    });
    this.onEnd(() => keyboard.destroy());
    return keyboard;
  }

  /** The input as lines of commands, at the pace allowed. */
  async *lines(source: Readable = this.channel.input): AsyncGenerator<Buffer> {
    for await (const line of pacedLines(source, this.connection.limits.commandRate, this.aborter.signal)) {
      this.touch();
      yield line;
    }
  }

  touch(): void {
    this.activeAt = performance.now();
  }

  print(...lines: string[]): void {
    if (this.outbox.writable) this.outbox.write(this.textOf(lines));
  }

  /** A terminal has one stream, and there the order matters. */
  warn(...lines: string[]): void {
    const { errors } = this.channel;
    if (this.window || !errors) this.print(...lines);
    else if (this.outbox.writable) errors.write(this.textOf(lines));
  }

  dismiss(reason: Dismissal): void {
    if (this.over) return;
    this.ending = { reason, at: performance.now() };
    this.aborter.abort();
    const { t } = this;
    const words = [t(`server.bye.${reason}`), ...(this.farewell ? [t(`server.bye.${this.farewell}`)] : [])].join(" ");
    if (this.channel.farewell) this.channel.farewell(words);
    else this.warn(words);
    this.outbox.end(() => this.channel.close(DISMISSALS[reason], reason));
  }

  finish(exitCode: number): void {
    if (this.over) return;
    this.ending = { reason: "done", at: performance.now() };
    this.aborter.abort();
    this.outbox.end(() => this.channel.close(exitCode, "done"));
  }

  /** The line is gone, and nothing more can be said. */
  abandon(): void {
    this.aborter.abort();
    this.outbox.destroy();
  }

  private textOf(lines: string[]): string {
    const text = lines.map((line) => `${line}\n`).join("");
    return this.window ? withReturns(text) : text;
  }
}
