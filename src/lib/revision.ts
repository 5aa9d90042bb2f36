/** Counts the changes in some plain data. It keeps only the leaves, so the data itself is free to be collected. */
export class Revision {
  private readonly leaves: unknown[] = [];
  private read = 0;
  private count = 0;

  /** The same number as last time only if the data is the same. Objects of one place must have their fields in one order. */
  of(data: unknown): number {
    this.read = 0;
    this.walk(data);
    return this.count;
  }

  private walk(value: unknown): void {
    if (typeof value !== "object" || value === null) return this.meet(value);
    if (Array.isArray(value)) {
      this.meet(LIST);
      for (let index = 0; index < value.length; index++) this.walk(value[index]);
    } else {
      this.meet(OBJECT);
      for (const name in value) this.walk((value as Record<string, unknown>)[name]);
    }
    this.meet(END);
  }

  private meet(leaf: unknown): void {
    const at = this.read++;
    if (at < this.leaves.length && this.leaves[at] === leaf) return;
    this.leaves[at] = leaf;
    this.count++;
  }
}

const [LIST, OBJECT, END] = [Symbol(), Symbol(), Symbol()];
