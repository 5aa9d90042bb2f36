/** A map that keeps only the entries that were used last. */
export class Recent<T> {
  private readonly entries = new Map<string, T>();

  constructor(private readonly most: number) {}

  get(key: string): T | undefined {
    const value = this.entries.get(key);
    if (value !== undefined) this.set(key, value);
    return value;
  }

  set(key: string, value: T): void {
    const { entries } = this;
    entries.delete(key);
    entries.set(key, value);
    if (entries.size > this.most) entries.delete(entries.keys().next().value as string);
  }

  delete(key: string): void {
    this.entries.delete(key);
  }
}
