import type { Readable } from "node:stream";
import { setImmediate, setTimeout } from "node:timers/promises";
import { TokenBucket } from "./token-bucket.js";

const [LINE_FEED, RETURN] = [10, 13];
const LONGEST_PIECE = 4096;

/** The input a line at a time, and no faster than `rate` a second. SSH's own flow control holds back the rest. */
export async function* pacedLines(source: Readable, rate: number, signal: AbortSignal): AsyncGenerator<Buffer> {
  const lines = new TokenBucket(rate);
  for await (const chunk of source.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    for (let start = 0; start < chunk.length;) {
      const { wait } = lines;
      await (wait > 0 ? setTimeout(wait) : setImmediate());
      if (signal.aborted) return;
      lines.spend(1);
      const piece = firstLine(chunk.subarray(start, start + LONGEST_PIECE));
      start += piece.length;
      yield piece;
    }
  }
}

function firstLine(bytes: Buffer): Buffer {
  const end = bytes.findIndex((byte, at) => byte === LINE_FEED || (byte === RETURN && bytes[at + 1] !== LINE_FEED));
  return end < 0 ? bytes : bytes.subarray(0, end + 1);
}
