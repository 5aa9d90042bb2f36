import { codeAt } from "../../lib/index.js";

/** Text in the making, as character codes. A frame is a thousand scraps, and joining strings costs more than finding them. */
export class Tape {
  private bytes = Buffer.allocUnsafeSlow(0);
  private codes = new Uint16Array(0);
  private length = 0;

  code(code: number): void {
    if (this.length === this.codes.length) this.grow();
    this.codes[this.length++] = code;
  }

  text(text: string): void {
    for (let at = 0, { length } = text; at < length; at++) this.code(codeAt(text, at));
  }

  /** A whole number, not below zero. */
  number(value: number): void {
    if (value >= 10) this.number((value / 10) | 0);
    this.code(0x30 + (value % 10));
  }

  /** All that was put on it, which leaves it empty. */
  take(): string {
    const used = this.bytes.subarray(0, this.length * 2);
    this.length = 0;
    return (LITTLE_ENDIAN ? used : used.swap16()).toString("utf16le");
  }

  private grow(): void {
    const codes = new Uint16Array(Math.max(4096, this.length * 2));
    codes.set(this.codes);
    this.codes = codes;
    this.bytes = Buffer.from(codes.buffer);
  }
}

const LITTLE_ENDIAN = new Uint8Array(Uint16Array.of(1).buffer)[0] === 1;
