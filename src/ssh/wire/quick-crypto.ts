// The build gives this to ssh2's packet code in place of `node:crypto`. A key makes two packets, and for so few bytes
// Node's Hmac objects and calls for random padding cost several times the arithmetic. All of that is still OpenSSL's.
import crypto from "node:crypto";

export { createCipheriv, createDecipheriv, timingSafeEqual } from "node:crypto";

interface Mac {
  update(bytes: Uint8Array): unknown;
  digest(): Buffer;
}

/** SHA-256's block and digest, and the two pads of RFC 2104. */
const BLOCK = 64;
const DIGEST = 32;
const INNER_PAD = 0x36;
const OUTER_PAD = 0x5c;
/** Most frames fit. */
const ROOM = 4096;

/** Not from Node's shared pool, since keys pass through them. */
const spareSheets: Buffer[] = [];

/** HMAC-SHA-256 as two one-shot hashes, until the message outgrows its sheet. */
class ShortMac implements Mac {
  private readonly sheet = spareSheets.pop() ?? Buffer.alloc(BLOCK + ROOM);
  private end = BLOCK;
  private long: Mac | null = null;

  constructor(private readonly key: Buffer) {}

  update(bytes: Uint8Array): void {
    if (this.long === null && this.end + bytes.length > this.sheet.length)
      this.long = crypto.createHmac("sha256", this.key).update(this.sheet.subarray(BLOCK, this.end));
    if (this.long !== null) return void this.long.update(bytes);
    this.sheet.set(bytes, this.end);
    this.end += bytes.length;
  }

  /** Only once: the sheet then goes to another. */
  digest(): Buffer {
    const digest = this.long?.digest() ?? this.hashTwice();
    if (spareSheets.length < 4) spareSheets.push(this.sheet);
    return digest;
  }

  private hashTwice(): Buffer {
    this.sheet.write(this.hash(INNER_PAD, this.end), BLOCK, "latin1");
    return Buffer.from(this.hash(OUTER_PAD, BLOCK + DIGEST), "latin1");
  }

  /** The padded key, then the sheet up to `end`. Text comes back quicker than a buffer. */
  private hash(pad: number, end: number): string {
    const { sheet, key } = this;
    for (let at = 0; at < BLOCK; at++) sheet[at] = at < key.length ? (key[at] as number) ^ pad : pad;
    return crypto.hash("sha256", sheet.subarray(0, end), "binary");
  }
}

export function createHmac(algorithm: string, key: Buffer): Mac {
  // `hash` came with Node 20.12.
  const suits = algorithm === "sha256" && key.length <= BLOCK && typeof crypto.hash === "function";
  return suits ? new ShortMac(key) : crypto.createHmac(algorithm, key);
}

const stock = Buffer.alloc(4096);
let drawn = stock.length;

/** Fetches random bytes in bulk, and hands each out once. */
export function randomFillSync(target: Uint8Array, offset: number, size: number): void {
  for (let at = offset; at < offset + size; at++) {
    if (drawn === stock.length) {
      crypto.randomFillSync(stock);
      drawn = 0;
    }
    target[at] = stock[drawn++] as number;
  }
}
