import { Socket } from "node:net";
import pg from "pg";
import { errorCode, must, reasonOf } from "../../../lib/index.js";
import { ServeError } from "../../errors.js";
import type { Log } from "../../log.js";
import { StoreAway } from "../model.js";

/** A database that takes longer than this to answer counts as away. */
const TIMEOUT_MS = 5000;
const SLOW_TIMEOUT_MS = 3_600_000;
const GENERAL_CONNECTIONS = 4;
/** Bad data, or a broken constraint: the statement's own fault. */
const OWN_FAULT = /^2[23]/;

export type Query = (text: string, values?: unknown[]) => Promise<pg.QueryResult>;

/** The connections to PostgreSQL. No error that leaves here holds the URL. */
export class Database {
  /** Its host, port and name. */
  readonly label: string;
  private readonly config: pg.ClientConfig;
  private readonly pool: pg.Pool;
  /** A connection of their own, so that turns never queue behind a crowd that is logging in. */
  private readonly turns: pg.Pool;
  private readonly sockets = new Set<Socket>();
  /** Null until it has first answered. */
  private isAway: boolean | null = null;

  /** Throws `ServeError`. */
  constructor(
    url: string,
    private readonly log: Log,
  ) {
    this.config = {
      connectionString: url,
      fallback_application_name: "colosseum",
      connectionTimeoutMillis: TIMEOUT_MS,
      query_timeout: TIMEOUT_MS,
      keepAlive: true,
      stream: () => this.newSocket(),
    };
    // A password with one of these characters in it would be taken for a part of the host or the name, and be printed.
    if (!/^postgres(ql)?:\/\/[^/?#]*(\/[^?#@]*(\?[^#]*)?|\?[^#@]*)?$/i.test(url))
      throw new ServeError("database-url", "");
    try {
      const { host, port, database } = this.newClient();
      this.label = `${host}:${port}/${database}`;
    } catch (error) {
      // Such as a certificate's file that is missing.
      if (error instanceof Error && "path" in error) throw new ServeError("database", "", error.message);
      throw new ServeError("database-url", "");
    }
    const poolOf = (max: number): pg.Pool =>
      // An idle connection that breaks is dropped, and the next query makes another.
      new pg.Pool({ ...this.config, max, idleTimeoutMillis: 0 }).on("error", () => {});
    this.pool = poolOf(GENERAL_CONNECTIONS);
    this.turns = poolOf(1);
  }

  async rows<T>(text: string, values?: unknown[]): Promise<T[]> {
    return (await this.ask(this.pool.query(text, values))).rows as T[];
  }

  async row<T>(text: string, values?: unknown[]): Promise<T> {
    return must((await this.rows<T>(text, values))[0]);
  }

  /** For what takes time in step with the data. */
  async slowly(text: string, values?: unknown[]): Promise<void> {
    await this.ask(this.pool.query(slow(text, values)));
  }

  async writeTurns<T>(text: string, values: unknown[]): Promise<T[]> {
    return (await this.ask(this.turns.query({ name: "turns", text, values }))).rows as T[];
  }

  /** For the operator's commands only: a process that is paused in here holds its locks. */
  async transaction<T>(work: (query: Query) => Promise<T>): Promise<T> {
    const client = await this.ask(this.pool.connect());
    const query: Query = (text, values) => this.ask(client.query(slow(text, values)));
    const ignore = (): void => {};
    let isCommitted = false;
    client.on("error", ignore);
    try {
      await query("begin; set local search_path = colosseum; set local idle_in_transaction_session_timeout = '1min'");
      const result = await work(query);
      await query("commit");
      isCommitted = true;
      return result;
    } finally {
      client.off("error", ignore).release(!isCommitted);
    }
  }

  /** Outside the pools, and not yet connected. */
  newClient(): pg.Client {
    return new pg.Client(this.config);
  }

  async close(): Promise<void> {
    await Promise.all([this.pool, this.turns].map((pool) => (pool.ending ? null : pool.end())));
    // A database that has hung never closes its end, which would keep this process from exiting.
    for (const socket of this.sockets) socket.destroy();
  }

  /** Turns whatever is not the statement's own fault into `StoreAway`, and logs each outage once. */
  async ask<T>(asking: Promise<T>): Promise<T> {
    try {
      const answer = await asking;
      if (this.isAway) this.log("database-back");
      this.isAway = false;
      return answer;
    } catch (error) {
      if (error instanceof pg.DatabaseError && OWN_FAULT.test(error.code ?? "")) throw error;
      // When every address of a host refuses, the error has a code and no message.
      const reason = (error instanceof Error ? error.message : reasonOf(error)) || errorCode(error);
      if (this.isAway === false && !this.pool.ending) {
        this.log("database-away", { reason });
        this.isAway = true;
      }
      throw new StoreAway(reason);
    }
  }

  private newSocket(): Socket {
    const socket = new Socket().once("close", () => this.sockets.delete(socket));
    this.sockets.add(socket);
    return socket;
  }
}

function slow(text: string, values?: unknown[]): pg.QueryConfig {
  return { text, values, query_timeout: SLOW_TIMEOUT_MS } as pg.QueryConfig;
}
