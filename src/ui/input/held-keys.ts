/** A held key repeats faster than this, and a finger that has seen the screen does not. */
const REPEAT_MS = 120;
/** The longest that keyboards wait before their first repeat. */
const FIRST_REPEAT_MS = 700;

/** In ms. The same clock as `performance.now`, whose modules would slow a launch. */
export function clock(): number {
  return Number(process.hrtime.bigint()) / 1e6;
}

/**
 * Keeps keys that were meant for one situation from acting in the next. A terminal never says that a key was let go,
 * and a first repeat looks like a new press until the second follows. So such a key is held back for that long.
 */
export class HeldKeys {
  private last: string | null = null;
  private lastAt = -Infinity;
  private isSuspect = false;
  private dropsAll = false;
  private heldBack: { key: string; cancel(): void } | null = null;

  constructor(
    private readonly press: (key: string) => void,
    private readonly after: (ms: number, action: () => void) => () => void,
  ) {}

  /** The last key does nothing until it has been let go. With `typedAhead`, nor does any other until the next frame. */
  ignore(typedAhead: boolean): void {
    this.isSuspect = true;
    this.dropsAll ||= typedAhead;
  }

  /** The player has been shown the new situation. */
  frameShown(): void {
    if (this.dropsAll) this.lastAt = Math.max(this.lastAt, clock() - REPEAT_MS / 2);
    this.dropsAll = false;
  }

  offer(key: string): void {
    const { heldBack } = this;
    const gap = key === this.last ? clock() - this.lastAt : Infinity;
    heldBack?.cancel();
    this.heldBack = null;
    if (heldBack && heldBack.key !== key) this.admit(heldBack.key);
    [this.last, this.lastAt] = [key, clock()];
    if (this.dropsAll || (this.isSuspect && gap < REPEAT_MS)) return;
    if (!this.isSuspect || gap > FIRST_REPEAT_MS) return this.admit(key);
    this.heldBack = { key, cancel: this.after(REPEAT_MS, () => this.admit(key)) };
  }

  private admit(key: string): void {
    [this.isSuspect, this.heldBack] = [false, null];
    this.press(key);
  }
}
