import type { Cancel } from "./screen.js";

const FRAME_MS = 33;

/** One player's timers. With none running, nothing wakes the process. */
export class Timers {
  private readonly running = new Set<NodeJS.Timeout>();

  /** `run` carries out a timer's action, and draws its result. */
  constructor(private readonly run: (action: () => void) => void) {}

  after(ms: number, action: () => void): Cancel {
    const timer = setTimeout(() => {
      this.running.delete(timer);
      this.run(action);
    }, ms);
    return this.keep(timer);
  }

  animate(frame: (elapsed: number) => boolean): Cancel {
    const start = performance.now();
    const tick = (): void => {
      if (!frame(performance.now() - start)) cancel();
    };
    const cancel = this.keep(setInterval(() => this.run(tick), FRAME_MS));
    return cancel;
  }

  cancelAll(): void {
    for (const timer of this.running) clearTimeout(timer);
    this.running.clear();
  }

  private keep(timer: NodeJS.Timeout): Cancel {
    this.running.add(timer);
    return () => {
      clearTimeout(timer);
      this.running.delete(timer);
    };
  }
}
