import type { Cancel } from "./screen.js";

/** One player's timers. With none running, nothing wakes the process. */
export class Timers {
  private readonly running = new Set<NodeJS.Timeout>();

  /** `run` carries out a timer's action, and draws its result. */
  constructor(private readonly run: (action: () => void) => void) {}

  after(ms: number, action: () => void): Cancel {
    // A timer that has fired may still be waiting its turn, and can be called off until then.
    const timer = setTimeout(() => this.run(() => this.running.delete(timer) && action()), ms);
    this.running.add(timer);
    return () => {
      clearTimeout(timer);
      this.running.delete(timer);
    };
  }

  cancelAll(): void {
    for (const timer of this.running) clearTimeout(timer);
    this.running.clear();
  }
}
