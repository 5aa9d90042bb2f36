const RETRY_MS = 1000;

/** Runs writes one after another. One that fails stays at the head and is tried again, so none is lost or overtaken. */
export class WriteQueue {
  /** Why the write at the head is failing; null while all is well. */
  failure: unknown = null;
  private readonly jobs: (() => Promise<void>)[] = [];
  private running: Promise<void> | null = null;
  private timer: NodeJS.Timeout | undefined;
  private waiting: (() => void)[] = [];

  /** `onChange` hears when writing starts to fail, and when it works again. */
  constructor(private readonly onChange: () => void = () => {}) {}

  get isEmpty(): boolean {
    return this.jobs.length === 0;
  }

  push(job: () => Promise<void>): void {
    this.jobs.push(job);
    void this.attempt();
  }

  /** Settles once all is written, or a write has failed. */
  attempt(): Promise<void> {
    if (!this.isEmpty) this.running ??= Promise.resolve().then(() => this.run());
    return this.running ?? Promise.resolve();
  }

  /** Says whether all that is queued now got written at the first try. It does not wait for what is queued later. */
  reached(): Promise<boolean> {
    if (this.isEmpty || this.failure !== null) return Promise.resolve(this.isEmpty);
    return new Promise((resolve) => {
      this.push(async () => resolve(true));
      void this.attempt().then(() => resolve(false));
    });
  }

  /** Settles once all is written or given up, however long that takes. */
  emptied(): Promise<void> {
    return this.isEmpty ? Promise.resolve() : new Promise((resolve) => this.waiting.push(resolve));
  }

  /** Tries once more, drops whatever still fails, and says whether all was written. */
  async drain(): Promise<boolean> {
    await this.attempt();
    const isWritten = this.isEmpty;
    clearTimeout(this.timer);
    this.jobs.length = 0;
    this.failure = null;
    this.wake();
    return isWritten;
  }

  private async run(): Promise<void> {
    const wasFailing = this.failure !== null;
    clearTimeout(this.timer);
    try {
      for (let job; (job = this.jobs[0]); this.jobs.shift()) await job();
      this.failure = null;
    } catch (error) {
      this.failure = error;
      this.timer = setTimeout(() => void this.attempt(), RETRY_MS).unref();
    }
    this.running = null;
    if (wasFailing !== (this.failure !== null)) this.onChange();
    if (this.isEmpty) this.wake();
  }

  private wake(): void {
    for (const resolve of this.waiting.splice(0)) resolve();
  }
}
