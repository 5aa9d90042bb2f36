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

/** Sixteen hex digits. It tells things apart; it is no defence against forgery. */
export function hashText(text: string): string {
  const hex = (salt: number): string => hash32(text, salt).toString(16).padStart(8, "0");
  return hex(0) + hex(0x9e3779b9);
}

/** Equal JSON values give equal hashes, whatever the order of their keys. */
export function hashJson(value: unknown): string {
  return mixIn(value, [0x811c9dc5, 0x9e3779b9])
    .map((half) => mix32(half).toString(16).padStart(8, "0"))
    .join("");
}

type Halves = [number, number];

function mixText(text: string, halves: Halves): void {
  let [low, high] = halves;
  for (let i = 0; i <= text.length; i++) {
    // One step past the end marks where the text stops.
    const code = i < text.length ? text.charCodeAt(i) : 0x10000;
    low = Math.imul(low ^ code, 0x01000193);
    low ^= low >>> 15;
    high = Math.imul(high ^ code, 0x5bd1e995);
    high ^= high >>> 13;
  }
  halves[0] = low;
  halves[1] = high;
}

function mixIn(value: unknown, halves: Halves): Halves {
  if (typeof value !== "object" || value === null) {
    mixText(typeof value === "string" ? `"${value}` : String(value), halves);
  } else if (Array.isArray(value)) {
    mixText(`[${value.length}`, halves);
    for (const element of value) mixIn(element, halves);
  } else {
    mixText("{", halves);
    for (const key of Object.keys(value).sort()) {
      const field = (value as Record<string, unknown>)[key];
      if (field === undefined) continue;
      mixText(key, halves);
      mixIn(field, halves);
    }
    mixText("}", halves);
  }
  return halves;
}
