import type { Socket } from "node:net";
import { Writable } from "node:stream";

/**
 * Text on its way to one client. ssh2 takes 2 MB before it asks a writer to wait, and never looks at the socket;
 * this asks at `limit`, whether the client's window or the network is what holds things up.
 */
export class Outbox extends Writable {
  /** Does a terminal driver's work on line ends. */
  cooked = false;
  /** When the write in hand began, if the client has yet to take it. */
  waitingSince: number | null = null;

  constructor(
    private readonly channel: Writable,
    private readonly socket: Socket,
    limit: number,
  ) {
    super({ highWaterMark: limit });
    // A game may still write its last words after the line has dropped.
    this.on("error", () => {});
  }

  override _write(bytes: Buffer, _: BufferEncoding, done: () => void): void {
    const taken = (): void => {
      this.waitingSince = null;
      done();
    };
    this.waitingSince = performance.now();
    // ssh2 writes a packet in three parts, and each would be a segment of its own.
    this.socket.cork();
    this.channel.write(this.cooked ? withReturns(bytes.toString()) : bytes, () => {
      if (this.socket.writableNeedDrain) this.socket.once("drain", taken);
      else taken();
    });
    this.socket.uncork();
  }
}

export function withReturns(text: string): string {
  return text.replace(/\r?\n/g, "\r\n");
}
