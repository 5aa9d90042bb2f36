import { clock } from "../input/index.js";

/** Someone tapping one key through a fight does so at least this often. */
const TAP_MS = 450;

/** A fight ends sooner than the finger that was winning it. Its last taps must not walk, or choose a reward. */
export class Momentum {
  private key: string | null = null;
  private brakedAt = -Infinity;

  brake(): void {
    this.brakedAt = clock();
  }

  /** Says whether this key or click is only left over from before the brake. */
  carries(key: string): boolean {
    const leftOver = key === this.key && clock() - this.brakedAt < TAP_MS;
    if (!leftOver) this.brakedAt = -Infinity;
    this.key = key;
    return leftOver;
  }
}
