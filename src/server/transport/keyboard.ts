import { Readable } from "node:stream";
import { TokenBucket } from "./token-bucket.js";

/** Bytes handed on in one turn of the event loop, so that a burst of keys never holds up other players. */
const SLICE = 32;
/** Input that would take longer than this many seconds to get through is a flood. */
const BACKLOG_SECONDS = 8;

export interface KeyboardOptions {
  /** Bytes a second. */
  rate: number;
  /** Carries out a job at the connection's expense. */
  work(job: () => void): void;
  /** The ms for which the connection must wait, having had its share of the processor. */
  overdue(): number;
  flooded(): void;
}

/** A client's keys, at a pace that the server can afford. An ordinary key passes with no delay. */
export class Keyboard extends Readable {
  private readonly bytes: TokenBucket;
  private backlog: Buffer = Buffer.alloc(0);
  private timer: NodeJS.Timeout | null = null;
  private hungUp = false;

  constructor(
    source: Readable,
    private readonly options: KeyboardOptions,
  ) {
    super();
    this.bytes = new TokenBucket(options.rate);
    source.on("data", (chunk: Buffer) => this.receive(chunk));
    source.once("end", () => {
      this.hungUp = true;
      if (!this.timer) this.push(null);
    });
  }

  override _read(): void {
    // Keys come when they are typed.
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    if (this.timer) clearTimeout(this.timer);
    done(error);
  }

  private receive(chunk: Buffer): void {
    if (this.destroyed) return;
    this.backlog = this.backlog.length > 0 ? Buffer.concat([this.backlog, chunk]) : chunk;
    if (this.backlog.length > this.options.rate * BACKLOG_SECONDS) this.options.flooded();
    else if (!this.timer) this.handOn();
  }

  private handOn(): void {
    this.timer = null;
    if (this.wait === 0) {
      const slice = this.backlog.subarray(0, SLICE);
      this.backlog = this.backlog.subarray(SLICE);
      this.bytes.spend(slice.length);
      this.options.work(() => this.push(slice));
    }
    if (this.destroyed) return;
    if (this.backlog.length > 0) this.timer = setTimeout(() => this.handOn(), this.wait);
    else if (this.hungUp) this.push(null);
  }

  private get wait(): number {
    return Math.max(this.bytes.wait, this.options.overdue());
  }
}
