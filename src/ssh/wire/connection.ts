import type { Socket } from "node:net";
import ssh2, { type Algorithms, type Connection as Client, type ParsedKey } from "ssh2";
import type { Limits } from "../limits.js";
import { faultOf, type Log } from "../log.js";
import { Allowance } from "./allowance.js";
import { authenticate } from "./auth.js";
import type { PublicKey } from "./keys.js";
import { type Call, hearCall } from "./session.js";
import { startStopwatch } from "./stopwatch.js";
import { type Carrier, Visit } from "./visit.js";

/** Only what is cheap: a large Diffie-Hellman group stalls everyone, and zlib takes more memory than a game. */
const ALGORITHMS: Algorithms = {
  kex: ["curve25519-sha256", "curve25519-sha256@libssh.org", "ecdh-sha2-nistp256"],
  cipher: ["aes128-gcm@openssh.com", "aes256-gcm@openssh.com", "aes128-ctr", "aes256-ctr"],
  hmac: ["hmac-sha2-256-etm@openssh.com", "hmac-sha2-256", "hmac-sha2-512"],
  compress: ["none"],
};

const MOST_LOGIN_REQUESTS = 30;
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
  /** Serves a visit, and gives its exit code. */
  answer(visit: Visit): Promise<number>;
}

/** One socket, which carries at most one visit. Whatever goes wrong with it ends it and no other. */
export class Connection implements Carrier {
  readonly limits: Limits;
  readonly log: Log;

  private readonly openedAt = performance.now();
  private readonly share = new Allowance(SHARE.perSecond, SHARE.burst);
  private key: PublicKey | null = null;
  private call: Call | null = null;
  private visit: Visit | null = null;
  private ending: { reason: string; at: number } | null = null;
  /** Started when the packets in hand arrived. */
  private stopwatch: (() => number) | null = null;

  constructor(
    readonly socket: Socket,
    private readonly options: ConnectionOptions,
  ) {
    this.limits = options.limits;
    this.log = options.log;
    socket.setNoDelay(true).once("close", () => {
      this.visit?.abandon();
      const seconds = Math.round((performance.now() - this.openedAt) / 1000);
      this.log("close", { reason: this.ending?.reason ?? "dropped", seconds });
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
    const { visit, ending, limits } = this;
    const past = (since: number, seconds: number): boolean => now - since > seconds * 1000;
    if (!visit) {
      if (past(this.openedAt, limits.authTimeout)) this.drop("auth-timeout");
    } else if (past(visit.waitingSince ?? now, limits.outputTimeout)) {
      this.drop("slow-reader");
    } else if (!ending) {
      if (past(visit.activeAt, limits.idleTimeout)) visit.dismiss("idle");
    } else if (past(ending.at, ending.reason === "done" ? limits.outputTimeout : GOODBYE_MS / 1000)) {
      this.socket.destroy();
    }
  }

  shutDown(): void {
    if (!this.visit) return this.drop("shutdown");
    this.visit.dismiss("shutdown");
    this.ending = { reason: "shutdown", at: performance.now() };
  }

  closing(reason: string): void {
    this.ending ??= { reason, at: performance.now() };
  }

  drop(reason: string): void {
    this.closing(reason);
    this.visit?.abandon();
    this.socket.destroy();
  }

  private greet(client: Client): void {
    let requests = 0;
    let hasSession = false;
    this.socket.prependListener("data", () => (this.stopwatch = startStopwatch())).on("data", () => this.account());
    client.on("error", (error: Error & { level?: string; code?: unknown }) => {
      const hungUp = error.level === "socket" || error.level === "client-timeout" || error.code !== undefined;
      if (!hungUp) this.log("bad-protocol", { error: error.message.slice(0, LOGGED) });
      this.drop(hungUp ? "dropped" : "bad-protocol");
    });
    client.on("authentication", (request) => {
      if (++requests > MOST_LOGIN_REQUESTS) this.drop("auth-failed");
      else authenticate(request, (key) => (this.key = key));
    });
    client.on("session", (accept, reject) => {
      if (hasSession) return reject();
      hasSession = true;
      const session = accept();
      session.once("close", () => {
        this.closing("dropped");
        this.visit?.abandon();
      });
      hearCall(session, this.limits, {
        start: (call) => this.start(call),
        resize: (window) => {
          if (!this.visit) return;
          this.visit.window = window;
          this.work(() => this.visit?.onResize?.(window));
        },
      });
    });
  }

  /** Runs after ssh2 has dealt with what arrived. It bounds the packets that are not input, such as new key exchanges. */
  private account(): void {
    const { socket, share } = this;
    if (this.stopwatch) share.spend(this.stopwatch());
    this.stopwatch = null;
    const unread = this.call?.channel.readableLength ?? 0;
    if (unread > MOST_UNREAD) return this.drop("flood");
    const { wait } = share;
    // Replies to a client that asks and never reads would pile up in the socket.
    if (socket.writableLength > this.limits.maxOutput && socket.writableNeedDrain) {
      socket.pause().once("drain", () => socket.resume());
    } else if (wait > 0) {
      socket.pause();
      setTimeout(() => socket.resume(), wait).unref();
    }
  }

  private start(call: Call): void {
    if ((call.channel.outgoing as { packetSize: number }).packetSize < SMALLEST_PACKET)
      return this.drop("bad-protocol");
    const visit = new Visit(call, this.key, this);
    [this.call, this.visit] = [call, visit];
    this.log("login", {
      key: this.key?.fingerprint ?? null,
      command: call.command.slice(0, LOGGED),
      term: call.env.TERM,
    });
    this.options.answer(visit).then(
      (exitCode) => visit.finish(exitCode),
      (error: unknown) => this.fail(error),
    );
  }

  private fail(error: unknown): void {
    this.log("fault", { error: faultOf(error) });
    this.visit?.dismiss("fault");
  }
}
