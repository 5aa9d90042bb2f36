/** Something that may be spent at a steady rate, with some saved up. It can be overspent, and is then waited for. */
export class TokenBucket {
  private left: number;
  private asOf = performance.now();

  constructor(
    private readonly perSecond: number,
    private readonly most = perSecond,
  ) {
    this.left = most;
  }

  spend(amount: number): void {
    const now = performance.now();
    this.left = Math.min(this.most, this.left + ((now - this.asOf) * this.perSecond) / 1000) - amount;
    this.asOf = now;
  }

  /** The ms until the debt is paid; 0 if there is none. */
  get wait(): number {
    this.spend(0);
    return Math.max(0, (-this.left * 1000) / this.perSecond);
  }
}
