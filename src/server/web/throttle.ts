import { getOrCreate } from "../../lib/index.js";
import { originOf, TokenBucket } from "../transport/index.js";

/** A rate for each network that asks. */
export class Throttle {
  private buckets = new Map<string, TokenBucket>();
  /** Those that are not asked for again before the next turnover are forgotten, unless they are still in debt. */
  private older = new Map<string, TokenBucket>();
  private turnedAt = performance.now();

  constructor(
    private readonly perSecond: number,
    private readonly burst: number,
  ) {}

  /** Spends `cost`, unless the network is in debt. */
  allows(address: string, cost = 1): boolean {
    const bucket = this.bucketOf(address);
    if (bucket.wait > 0) return false;
    bucket.spend(cost);
    return true;
  }

  spend(address: string, cost: number): void {
    this.bucketOf(address).spend(cost);
  }

  private bucketOf(address: string): TokenBucket {
    const now = performance.now();
    if (now - this.turnedAt > (1000 * this.burst) / this.perSecond) {
      for (const [origin, bucket] of this.older) if (bucket.wait > 0) this.buckets.set(origin, bucket);
      [this.older, this.buckets, this.turnedAt] = [this.buckets, new Map(), now];
    }
    const origin = originOf(address);
    return getOrCreate(
      this.buckets,
      origin,
      () => this.older.get(origin) ?? new TokenBucket(this.perSecond, this.burst),
    );
  }
}
