import { clock } from "./clock.js";
import type { Cancel } from "./screen.js";

/** One player's timers. With none running, nothing wakes the process. */
export class Timers {
  private readonly running = new Set<NodeJS.Timeout>();

  /** `run` carries out a timer's action, and draws its result. */
  constructor(
    private readonly run: (action: () => void) => void,
    private readonly frameMs: () => number,
  ) {}

  after(ms: number, action: () => void): Cancel {
    const timer = setTimeout(() => {
      this.running.delete(timer);
      this.run(action);
    }, ms);
    this.running.add(timer);
    return () => {
      clearTimeout(timer);
      this.running.delete(timer);
    };
  }

  animate(frame: (elapsed: number) => boolean): Cancel {
    const start = clock();
    const tick = (): void => {
      // The next is set first, so that a frame may cancel its own animation.
      cancel = this.after(this.frameMs(), tick);
      if (!frame(clock() - start)) cancel();
    };
    let cancel = this.after(this.frameMs(), tick);
    return () => cancel();
  }

  cancelAll(): void {
    for (const timer of this.running) clearTimeout(timer);
    this.running.clear();
  }
}
