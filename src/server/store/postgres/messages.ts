import type pg from "pg";
import type { Message } from "../model.js";
import { Batcher } from "./batcher.js";
import type { Database } from "./database.js";

const EVERYONE = "colosseum";
const RECONNECT_MS = 500;
/** A connection that only listens would never notice that the other end has vanished. */
const PING_MS = 10_000;

/** Messages between processes, by LISTEN and NOTIFY. */
export class Messages {
  private readonly outgoing = new Batcher((items: { channel: string; body: string }[]) => this.notify(items));
  private listener: (message: Message) => void = () => {};
  /** When all that has come has been handed on. */
  private delivered = Promise.resolve();
  private client: pg.Client | null = null;
  private timer: NodeJS.Timeout | undefined;
  private isClosed = false;

  constructor(
    private readonly database: Database,
    private readonly process: string,
  ) {}

  async send(to: string | null, message: Message): Promise<void> {
    if (to === this.process) return queueMicrotask(() => this.listener(message));
    await this.outgoing.add({ channel: channelOf(to), body: JSON.stringify(message) });
  }

  listen(listener: (message: Message) => void): Promise<void> {
    this.listener = listener;
    return this.connect();
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.outgoing.emptied();
    this.drop();
  }

  private async notify(items: { channel: string; body: string }[]): Promise<undefined[]> {
    const columns = [items.map(({ channel }) => channel), items.map(({ body }) => body)];
    await this.database.rows("select colosseum.send_messages($1, $2)", columns);
    return [];
  }

  private async connect(): Promise<void> {
    const client = (this.client = this.database.newClient());
    const onLost = (): void => {
      if (this.client !== client) return;
      this.drop();
      if (!this.isClosed) this.timer = setTimeout(() => void this.reconnect(), RECONNECT_MS).unref();
    };
    client.on("error", onLost).on("notification", ({ payload = "" }) => this.receive(payload));
    try {
      await this.database.ask(client.connect());
      await this.database.ask(client.query(`listen ${EVERYONE}; listen ${channelOf(this.process)}`));
    } catch (error) {
      onLost();
      throw error;
    }
    if (this.client === client) this.timer = setInterval(() => client.query("select").catch(onLost), PING_MS).unref();
  }

  private reconnect(): Promise<void> {
    return this.connect().then(
      () => this.listener({ type: "reconnected" }),
      () => {},
    );
  }

  private drop(): void {
    clearTimeout(this.timer);
    void this.client?.end();
    this.client = null;
  }

  private receive(payload: string): void {
    const reading = this.read(payload.replace(/^\d+/, "")).catch(() => null);
    this.delivered = this.delivered.then(async () => {
      const message = await reading;
      if (message) queueMicrotask(() => this.listener(message));
    });
  }

  private async read(payload: string): Promise<Message> {
    const { body } = payload.startsWith("#")
      ? await this.database.row<{ body: string }>("select body from colosseum.messages where id = $1", [
          payload.slice(1),
        ])
      : { body: payload };
    return JSON.parse(body) as Message;
  }
}

function channelOf(process: string | null): string {
  return process === null ? EVERYONE : `${EVERYONE}_${process}`;
}
