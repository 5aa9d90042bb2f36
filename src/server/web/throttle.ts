import { getOrCreate } from "../../lib/index.js";
import { originOf, TokenBucket } from "../transport/index.js";

/** A rate for each network that asks. */
export class Throttle {
  private buckets = new Map<string, TokenBucket>();
  /** Those that are not asked for again before the next turnover are full by then, and are forgotten. */
  private older = new Map<string, TokenBucket>();
  private turnedAt = performance.now();

  constructor(
    private readonly perSecond: number,
    private readonly burst: number,
  ) {}

  /** Counts one request, unless it is one too many. */
  allows(address: string): boolean {
    if (performance.now() - this.turnedAt > (1000 * (this.burst + 1)) / this.perSecond)
      [this.older, this.buckets, this.turnedAt] = [this.buckets, new Map(), performance.now()];
    const origin = originOf(address);
    const bucket = getOrCreate(
      this.buckets,
      origin,
      () => this.older.get(origin) ?? new TokenBucket(this.perSecond, this.burst),
    );
    if (bucket.wait > 0) return false;
    bucket.spend(1);
    return true;
  }
}
