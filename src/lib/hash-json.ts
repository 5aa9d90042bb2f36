import { codeAt } from "./characters.js";
import { mix32 } from "./hash.js";
import { isSameList } from "./lists.js";

/** Above every character, so that a value's kind and end cannot be mistaken for text. */
const TAG = { end: 0x10000, whole: 0x10001, word: 0x10002, list: 0x10003, object: 0x10004 };
/** A list that begins with a text this long, as a floor's rows do, costs more to hash again than to compare. */
const LONG_TEXT = 32;

/** The two 32-bit halves of the hash in the making. */
const halves = new Int32Array(2) as Int32Array & Record<0 | 1, number>;
const longLists = new WeakMap<unknown[], { texts: string[]; before: [number, number]; after: [number, number] }>();

/** Equal JSON values give equal hashes, whatever the order of their keys. */
export function hashJson(value: unknown): string {
  halves[0] = 0x811c9dc5;
  halves[1] = 0x9e3779b9;
  mixIn(value);
  return hex(halves[0]) + hex(halves[1]);
}

function hex(half: number): string {
  const mixed = mix32(half);
  // In two parts, since a number beyond 31 bits is printed the slow way.
  return (mixed >>> 16).toString(16).padStart(4, "0") + (mixed & 0xffff).toString(16).padStart(4, "0");
}

function mixCode(code: number): void {
  const low = Math.imul(halves[0] ^ code, 0x01000193);
  const high = Math.imul(halves[1] ^ code, 0x5bd1e995);
  halves[0] = low ^ (low >>> 15);
  halves[1] = high ^ (high >>> 13);
}

function mixText(text: string): void {
  let low = halves[0];
  let high = halves[1];
  for (let i = 0, { length } = text; i < length; i++) {
    const code = codeAt(text, i);
    low = Math.imul(low ^ code, 0x01000193);
    low ^= low >>> 15;
    high = Math.imul(high ^ code, 0x5bd1e995);
    high ^= high >>> 13;
  }
  halves[0] = low;
  halves[1] = high;
  mixCode(TAG.end);
}

function mixIn(value: unknown): void {
  if (typeof value === "string") {
    mixText(value);
  } else if (typeof value === "number" && (value | 0) === value) {
    mixCode(TAG.whole);
    mixCode(value);
  } else if (typeof value !== "object" || value === null) {
    mixCode(TAG.word);
    mixText(value === null ? "null" : value === false ? "false" : String(value));
  } else if (Array.isArray(value)) {
    mixList(value);
  } else {
    mixFields(value as Record<string, unknown>);
  }
}

function mixList(list: unknown[]): void {
  mixCode(TAG.list);
  mixCode(list.length);
  if (list.length === 0) return;
  if (typeof list[0] === "string" && list[0].length >= LONG_TEXT && list.every((each) => typeof each === "string"))
    return mixLongTexts(list);
  for (let i = 0; i < list.length; i++) mixIn(list[i]);
}

function mixLongTexts(texts: string[]): void {
  const known = longLists.get(texts);
  if (known?.before[0] === halves[0] && known.before[1] === halves[1] && isSameList(known.texts, texts)) {
    halves[0] = known.after[0];
    halves[1] = known.after[1];
    return;
  }
  const before: [number, number] = [halves[0], halves[1]];
  for (const text of texts) mixText(text);
  longLists.set(texts, { texts: texts.slice(), before, after: [halves[0], halves[1]] });
}

/** Each field is hashed from the same start and the results are added, which needs no sorting of keys. */
function mixFields(fields: Record<string, unknown>): void {
  mixCode(TAG.object);
  const startLow = halves[0];
  const startHigh = halves[1];
  let low = startLow;
  let high = startHigh;
  for (const key in fields) {
    const field = fields[key];
    if (field === undefined) continue;
    halves[0] = startLow;
    halves[1] = startHigh;
    mixText(key);
    mixIn(field);
    low = (low + mix32(halves[0])) | 0;
    high = (high + mix32(halves[1])) | 0;
  }
  halves[0] = low;
  halves[1] = high;
}
