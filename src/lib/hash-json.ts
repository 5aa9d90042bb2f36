import { mix32 } from "./hash.js";

/** Above every character, so that a value's kind and end cannot be mistaken for text. */
const TAG = { end: 0x10000, whole: 0x10001, word: 0x10002, list: 0x10003, object: 0x10004 };

/**
 * Equal JSON values give equal hashes, whatever the order of their keys.
 * The logs and replays of 1.0.0 hold these hashes, so the result must never change.
 */
export function hashJson(value: unknown): string {
  const hash = new Hash(0x811c9dc5 | 0, 0x9e3779b9 | 0);
  hash.addValue(value);
  return [hash.low, hash.high].map((half) => mix32(half).toString(16).padStart(8, "0")).join("");
}

class Hash {
  constructor(
    public low: number,
    public high: number,
  ) {}

  addValue(value: unknown): void {
    if (typeof value === "string") {
      this.addText(value);
    } else if (typeof value === "number" && (value | 0) === value) {
      this.add(TAG.whole);
      this.add(value);
    } else if (typeof value !== "object" || value === null) {
      this.add(TAG.word);
      this.addText(String(value));
    } else if (Array.isArray(value)) {
      this.add(TAG.list);
      this.add(value.length);
      for (const element of value) this.addValue(element);
    } else {
      this.addFields(value as Record<string, unknown>);
    }
  }

  /** Each field is hashed from the same start and the results are added, which needs no sorting of keys. */
  private addFields(fields: Record<string, unknown>): void {
    this.add(TAG.object);
    const { low, high } = this;
    let [lowSum, highSum] = [low, high];
    for (const key in fields) {
      const value = fields[key];
      if (value === undefined) continue;
      this.low = low;
      this.high = high;
      this.addText(key);
      this.addValue(value);
      lowSum = (lowSum + mix32(this.low)) | 0;
      highSum = (highSum + mix32(this.high)) | 0;
    }
    this.low = lowSum;
    this.high = highSum;
  }

  private addText(text: string): void {
    for (let i = 0; i < text.length; i++) this.add(text.charCodeAt(i));
    this.add(TAG.end);
  }

  private add(code: number): void {
    const low = Math.imul(this.low ^ code, 0x01000193);
    const high = Math.imul(this.high ^ code, 0x5bd1e995);
    this.low = low ^ (low >>> 15);
    this.high = high ^ (high >>> 13);
  }
}
