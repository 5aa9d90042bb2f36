import type { Moment } from "./formats/model.js";
import { trimHistory } from "./trim-history.js";

/** What played, replayed and watched runs share: a history, and listeners. */
export abstract class ShownRun {
  private readonly listeners = new Set<(moment: Moment) => void>();

  constructor(readonly history: Moment[]) {}

  subscribe(listener: (moment: Moment) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  protected remember(moment: Moment): void {
    this.history.push(moment);
    trimHistory(this.history);
  }

  protected announce(moment: Moment): void {
    for (const listener of [...this.listeners]) listener(moment);
  }
}
