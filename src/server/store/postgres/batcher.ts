import { setImmediate } from "node:timers/promises";

const MOST_IN_A_BATCH = 500;

/** Sends one batch at a time, in order. What comes meanwhile goes in the next, so a busy process commits less often. */
export class Batcher<Item, Result> {
  private readonly waiting: { item: Item; resolve(result: Result): void; reject(error: unknown): void }[] = [];
  private running: Promise<void> | null = null;

  /** `send` gives a result for each item. */
  constructor(private readonly send: (items: Item[]) => Promise<Result[]>) {}

  add(item: Item): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ item, resolve, reject });
      this.running ??= this.run();
    });
  }

  async emptied(): Promise<void> {
    await this.running;
  }

  private async run(): Promise<void> {
    do {
      // The other sockets that are ready in this turn of the event loop are read first.
      await setImmediate();
      const batch = this.waiting.splice(0, MOST_IN_A_BATCH);
      try {
        const results = await this.send(batch.map(({ item }) => item));
        for (const [index, { resolve }] of batch.entries()) resolve(results[index] as Result);
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    } while (this.waiting.length > 0);
    this.running = null;
  }
}
