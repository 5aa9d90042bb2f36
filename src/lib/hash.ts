/** A 32-bit hash with good avalanche, so that near texts give far numbers. */
export function hash32(text: string, salt = 0): number {
  let hash = 0x811c9dc5 ^ salt;
  for (let i = 0; i < text.length; i++) {
    hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
    hash ^= hash >>> 15;
  }
  return mix32(hash);
}

export function mix32(value: number): number {
  let mixed = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
  return (mixed ^ (mixed >>> 15)) >>> 0;
}

/** Equal JSON values give equal hashes, whatever the order of their keys. */
export function hashJson(value: unknown): string {
  const halves = Int32Array.of(0x811c9dc5, 0x9e3779b9) as Halves;
  mixIn(value, halves);
  return Array.from(halves, (half) => mix32(half).toString(16).padStart(8, "0")).join("");
}

/** The two 32-bit halves of a hash in the making. */
type Halves = Int32Array & Record<0 | 1, number>;

/** Above every character, so that a value's kind and end cannot be mistaken for text. */
const TAG = { end: 0x10000, whole: 0x10001, word: 0x10002, list: 0x10003, object: 0x10004 };

function mixCode(code: number, halves: Halves): void {
  const low = Math.imul(halves[0] ^ code, 0x01000193);
  const high = Math.imul(halves[1] ^ code, 0x5bd1e995);
  halves[0] = low ^ (low >>> 15);
  halves[1] = high ^ (high >>> 13);
}

function mixText(text: string, halves: Halves): void {
  let low = halves[0];
  let high = halves[1];
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    low = Math.imul(low ^ code, 0x01000193);
    low ^= low >>> 15;
    high = Math.imul(high ^ code, 0x5bd1e995);
    high ^= high >>> 13;
  }
  halves[0] = low;
  halves[1] = high;
  mixCode(TAG.end, halves);
}

function mixIn(value: unknown, halves: Halves): void {
  if (typeof value === "string") {
    mixText(value, halves);
  } else if (typeof value === "number" && (value | 0) === value) {
    mixCode(TAG.whole, halves);
    mixCode(value, halves);
  } else if (typeof value !== "object" || value === null) {
    mixCode(TAG.word, halves);
    mixText(String(value), halves);
  } else if (Array.isArray(value)) {
    mixCode(TAG.list, halves);
    mixCode(value.length, halves);
    for (let i = 0; i < value.length; i++) mixIn(value[i], halves);
  } else {
    mixFields(value as Record<string, unknown>, halves);
  }
}

/** Each field is hashed from the same start and the results are added, which needs no sorting of keys. */
function mixFields(fields: Record<string, unknown>, halves: Halves): void {
  mixCode(TAG.object, halves);
  const startLow = halves[0];
  const startHigh = halves[1];
  let low = startLow;
  let high = startHigh;
  for (const key in fields) {
    const field = fields[key];
    if (field === undefined) continue;
    halves[0] = startLow;
    halves[1] = startHigh;
    mixText(key, halves);
    mixIn(field, halves);
    low = (low + mix32(halves[0])) | 0;
    high = (high + mix32(halves[1])) | 0;
  }
  halves[0] = low;
  halves[1] = high;
}
