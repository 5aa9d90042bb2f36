import type { Socket } from "node:net";
import type { Limits } from "../limits.js";
import type { Log } from "../log.js";
import type { Connection } from "./connection.js";
import { ConnectionLimiter, type Refusal } from "./connection-limiter.js";

const CHECK_EVERY_MS = 250;

/** A process's connections of every kind, under one set of limits. */
export class Connections {
  private readonly open = new Set<Connection>();
  private readonly limiter: ConnectionLimiter;
  private readonly checks = setInterval(() => this.check(), CHECK_EVERY_MS).unref();
  private count = 0;

  constructor(
    limits: Limits,
    private readonly log: Log,
  ) {
    this.limiter = new ConnectionLimiter(limits);
  }

  get size(): number {
    return this.open.size;
  }

  /** Calls `connect`, or says why not. `address` is the client's, which behind a proxy is not the socket's. */
  accept(socket: Socket, address: string, connect: (log: Log) => Connection): Refusal | null {
    const id = ++this.count;
    const log: Log = (event, fields) => this.log(event, { connection: id, address, ...fields });
    // An error closes the socket, which is all that needs to happen.
    socket.on("error", () => {});
    const refusal = this.limiter.admit(socket, address);
    log(refusal ? "refused" : "connect", { reason: refusal ?? undefined });
    if (refusal) return refusal;
    const connection = connect(log);
    this.open.add(connection);
    socket.once("close", () => this.open.delete(connection));
    return null;
  }

  /** Ends every session at once, and settles when all have gone. */
  async close(): Promise<void> {
    const gone = [...this.open].map(({ socket }) => new Promise((resolve) => socket.once("close", resolve)));
    for (const connection of this.open) connection.shutDown();
    await Promise.all(gone);
    clearInterval(this.checks);
  }

  private check(): void {
    const now = performance.now();
    for (const connection of this.open) connection.check(now);
  }
}
