import type { Socket } from "node:net";
import type { Limits } from "../limits.js";
import { faultOf, type Log } from "../log.js";
import { type Carrier, Session, type SessionRequest, type Window } from "./session.js";
import { startStopwatch } from "./stopwatch.js";
import { TokenBucket } from "./token-bucket.js";

/** The ms of the processor that one connection may have in a second, and in one burst. */
const SHARE = { perSecond: 100, burst: 500 };
/** Twice the window that ssh2 grants, and does not itself hold a client to. */
const MOST_UNREAD = 4 * 1024 * 1024;
/** How long a goodbye may take to be read. */
const GOODBYE_MS = 2000;
/** How many characters of a client's text go into the log. */
export const LOGGED = 200;

export interface ConnectionOptions {
  /** The client's, which behind a proxy is not the socket's. */
  address: string;
  limits: Limits;
  log: Log;
  /** Serves a session, and gives its exit code. */
  answer(session: Session): Promise<number>;
}

/** One socket, and the sessions that it carries. Whatever goes wrong with it ends it and no other. */
export abstract class Connection implements Carrier {
  readonly address: string;
  readonly limits: Limits;
  readonly log: Log;

  private readonly openedAt = performance.now();
  private readonly share = new TokenBucket(SHARE.perSecond, SHARE.burst);
  private readonly sessions = new Set<Session>();
  /** When its last session ended; null before the first. */
  private idleSince: number | null = null;
  /** For the log. */
  private reason = "dropped";
  /** Started when the packets in hand arrived. */
  private stopwatch: (() => number) | null = null;

  constructor(
    readonly socket: Socket,
    private readonly options: ConnectionOptions,
  ) {
    this.address = options.address;
    this.limits = options.limits;
    this.log = options.log;
    socket.setNoDelay(true).once("close", () => {
      for (const session of this.sessions) this.forget(session);
      const seconds = Math.round((performance.now() - this.openedAt) / 1000);
      this.log("close", { reason: this.reason, seconds });
    });
  }

  get overdue(): number {
    return this.share.wait;
  }

  work(job: () => void): void {
    // While packets are in hand, `account` counts the time.
    const stopwatch = this.stopwatch ? null : startStopwatch();
    try {
      job();
    } catch (error) {
      this.fail(error);
    }
    if (stopwatch) this.share.spend(stopwatch());
  }

  /** Enforces the limits that go by the clock. */
  check(now: number): void {
    const { limits, idleSince } = this;
    const past = (since: number, seconds: number): boolean => now - since > seconds * 1000;
    if (this.sessions.size === 0) {
      if (idleSince === null && past(this.openedAt, limits.authTimeout)) this.drop("auth-timeout");
      else if (past(idleSince ?? now, this.isWelcome ? limits.idleTimeout : 0)) this.socket.destroy();
    }
    for (const session of this.sessions) {
      const { ending, waitingSince, activeAt } = session;
      if (past(waitingSince ?? now, limits.outputTimeout)) this.drop("slow-reader");
      else if (!ending && past(activeAt, limits.idleTimeout)) session.dismiss("idle");
      // The client closes a session once it has read everything, and is cut off if it does not.
      else if (
        ending &&
        past(ending.at, ending.reason === "done" && this.isWelcome ? limits.outputTimeout : GOODBYE_MS / 1000)
      )
        this.drop(ending.reason);
    }
  }

  shutDown(): void {
    if (this.sessions.size === 0) return this.drop("shutdown");
    this.reason = "shutdown";
    for (const session of this.sessions) session.dismiss("shutdown");
  }

  drop(reason: string): void {
    for (const session of this.sessions) this.forget(session);
    if (!this.socket.destroyed) this.reason = reason;
    this.socket.destroy();
  }

  /** Whether it may start another session. */
  protected get isWelcome(): boolean {
    return !["shutdown", "flood", "idle", "key-removed", "banned", "removed"].includes(this.reason);
  }

  protected forget(session: Session): void {
    if (!this.sessions.delete(session)) return;
    if (this.isWelcome) this.reason = session.ending?.reason ?? "dropped";
    this.idleSince = performance.now();
    session.abandon();
  }

  /** Charges for what the listeners added so far do with the packets that arrive. */
  protected meter(): void {
    this.socket.prependListener("data", () => (this.stopwatch = startStopwatch())).on("data", () => this.account());
  }

  /** Runs after the protocol has dealt with what arrived. It bounds the packets that are not input, such as new key exchanges. */
  private account(): void {
    const { socket, share } = this;
    if (this.stopwatch) share.spend(this.stopwatch());
    this.stopwatch = null;
    if ([...this.sessions].some(({ unread }) => unread > MOST_UNREAD)) return this.drop("flood");
    const { wait } = share;
    // Replies to a client that asks and never reads would pile up in the socket.
    if (socket.writableLength > this.limits.maxOutput && socket.writableNeedDrain) {
      socket.pause().once("drain", () => socket.resume());
    } else if (wait > 0) {
      socket.pause();
      setTimeout(() => socket.resume(), wait).unref();
    }
  }

  protected start(request: SessionRequest): Session {
    const session = new Session(request, this);
    this.sessions.add(session);
    this.log("login", {
      key: session.key?.fingerprint ?? null,
      command: request.command.slice(0, LOGGED),
      term: request.env.TERM,
    });
    this.options.answer(session).then(
      (exitCode) => session.finish(exitCode),
      (error: unknown) => this.fail(error, [session]),
    );
    return session;
  }

  protected resize(session: Session, window: Window): void {
    session.window = window;
    this.work(() => session.onResize?.(window));
  }

  private fail(error: unknown, sessions: Iterable<Session> = this.sessions): void {
    this.log("fault", { error: faultOf(error) });
    for (const session of sessions) session.dismiss("fault");
  }
}
