import { clock } from "./clock.js";

/** A held key repeats faster than this, and a finger that has seen the screen does not. */
const REPEAT_MS = 120;

/** Keeps keys that were meant for one situation from acting in the next. */
export class HeldKeys {
  private last: string | null = null;
  private lastAt = -Infinity;
  private ignoring: "typed-ahead" | "repeats" | null = null;

  ignore(): void {
    this.ignoring = "typed-ahead";
    this.lastAt = clock();
  }

  /** The player has been shown the new situation. */
  frameShown(): void {
    if (this.ignoring !== "typed-ahead") return;
    this.ignoring = "repeats";
    this.lastAt = clock();
  }

  admits(key: string): boolean {
    const now = clock();
    const repeat = key === this.last && now - this.lastAt < REPEAT_MS;
    if (this.ignoring === "repeats" && !repeat) this.ignoring = null;
    this.last = key;
    this.lastAt = now;
    return this.ignoring === null;
  }
}
