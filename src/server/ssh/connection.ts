import type { Socket } from "node:net";
import ssh2, { type Algorithms, type Connection as Client, type ParsedKey } from "ssh2";
import type { Limits } from "../limits.js";
import { faultOf, type Log } from "../log.js";
import { authenticate, type Login } from "./auth.js";
import { hearRequests, type SessionRequest } from "./request.js";
import { type Carrier, SshSession } from "./session.js";
import { startStopwatch } from "./stopwatch.js";
import { TokenBucket } from "./token-bucket.js";

/** Only what is cheap: a large Diffie-Hellman group stalls everyone, and zlib takes more memory than a game. */
const ALGORITHMS: Algorithms = {
  // Dropbear guesses the first of these. If its guess is right, ssh2 drops the packet and both sides wait for ever.
  kex: ["curve25519-sha256@libssh.org", "curve25519-sha256", "ecdh-sha2-nistp256"],
  cipher: ["aes128-gcm@openssh.com", "aes256-gcm@openssh.com", "aes128-ctr", "aes256-ctr"],
  hmac: ["hmac-sha2-256-etm@openssh.com", "hmac-sha2-256", "hmac-sha2-512"],
  compress: ["none"],
};

const MOST_LOGIN_REQUESTS = 30;
/** At once, for a client that shares one connection among its commands. */
const MOST_SESSIONS = 4;
/** The ms of the processor that one connection may have in a second, and in one burst. */
const SHARE = { perSecond: 100, burst: 500 };
/** Twice the window that ssh2 grants, and does not itself hold a client to. */
const MOST_UNREAD = 4 * 1024 * 1024;
/** ssh2 would cut output into packets of any size that a client names, and into those of size 0 for ever. */
const SMALLEST_PACKET = 1024;
/** How long a goodbye may take to be read. */
const GOODBYE_MS = 2000;
/** How many characters of a client's text go into the log. */
const LOGGED = 200;

export interface ConnectionOptions {
  hostKey: ParsedKey;
  limits: Limits;
  log: Log;
  /** Serves a session, and gives its exit code. */
  answer(session: SshSession): Promise<number>;
}

/** One socket, and the sessions that it carries. Whatever goes wrong with it ends it and no other. */
export class Connection implements Carrier {
  readonly limits: Limits;
  readonly log: Log;

  private readonly openedAt = performance.now();
  private readonly share = new TokenBucket(SHARE.perSecond, SHARE.burst);
  private readonly login: Login = { key: null, offeredKey: false };
  private readonly sessions = new Set<SshSession>();
  /** When its last session ended; null before the first. */
  private idleSince: number | null = null;
  /** For the log. */
  private reason = "dropped"; /** Started when the packets in hand arrived. */
  private stopwatch: (() => number) | null = null;

  constructor(
    readonly socket: Socket,
    private readonly options: ConnectionOptions,
  ) {
    this.limits = options.limits;
    this.log = options.log;
    socket.setNoDelay(true).once("close", () => {
      for (const session of this.sessions) this.forget(session);
      const seconds = Math.round((performance.now() - this.openedAt) / 1000);
      this.log("close", { reason: this.reason, seconds });
    });
    // A server of its own is the one way to know which client ssh2 has made of this socket.
    const config = { hostKeys: [{ key: options.hostKey }], algorithms: ALGORITHMS, ident: "colosseum" };
    new ssh2.Server(config, (client) => this.greet(client)).injectSocket(socket);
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
  private get isWelcome(): boolean {
    return !["shutdown", "flood", "idle", "key-removed"].includes(this.reason);
  }

  private forget(session: SshSession): void {
    if (!this.sessions.delete(session)) return;
    if (this.isWelcome) this.reason = session.ending?.reason ?? "dropped";
    this.idleSince = performance.now();
    session.abandon();
  }
  private greet(client: Client): void {
    let requests = 0;
    let channels = 0;
    this.socket.prependListener("data", () => (this.stopwatch = startStopwatch())).on("data", () => this.account());
    client.on("error", (error: Error & { level?: string; code?: unknown }) => {
      const hungUp = error.level === "socket" || error.level === "client-timeout" || error.code !== undefined;
      if (!hungUp) this.log("bad-protocol", { error: error.message.slice(0, LOGGED) });
      if (hungUp) this.socket.destroy();
      else this.drop("bad-protocol");
    });
    client.on("authentication", (request) => {
      if (++requests > MOST_LOGIN_REQUESTS) this.drop("auth-failed");
      else authenticate(request, this.login);
    });
    client.on("session", (accept, reject) => {
      if (channels >= MOST_SESSIONS || !this.isWelcome) return reject();
      channels++;
      const channel = accept();
      let session: SshSession | undefined;
      channel.once("close", () => {
        channels--;
        if (session) this.forget(session);
      });
      hearRequests(channel, this.limits, {
        start: (request) => (session = this.start(request)),
        resize: (window) => {
          if (!session) return;
          session.window = window;
          this.work(() => session?.onResize?.(window));
        },
      });
    });
  }

  /** Runs after ssh2 has dealt with what arrived. It bounds the packets that are not input, such as new key exchanges. */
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

  private start(request: SessionRequest): SshSession | undefined {
    if ((request.channel.outgoing as { packetSize: number }).packetSize < SMALLEST_PACKET)
      return void this.drop("bad-protocol");
    const session = new SshSession(request, this.login, this);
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

  private fail(error: unknown, sessions: Iterable<SshSession> = this.sessions): void {
    this.log("fault", { error: faultOf(error) });
    for (const session of sessions) session.dismiss("fault");
  }
}
