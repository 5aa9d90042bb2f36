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
    const { length } = text;
    while (this.length + length > this.codes.length) this.grow();
    const { codes, length: start } = this;
    for (let at = 0; at < length; at++) codes[start + at] = text.charCodeAt(at);
    this.length = start + length;
  }

  /** A whole number, not below zero. */
  number(value: number): void {
    if (value >= 10) this.number((value / 10) | 0);
    this.code(0x30 + (value % 10));
  }

  replaceLast(character: string): void {
    this.codes[this.length - 1] = character.charCodeAt(0);
  }

  /** All that was put on it, which leaves it empty. */
  take(): string {
    const end = this.length * 2;
    this.length = 0;
    if (!LITTLE_ENDIAN) this.bytes.subarray(0, end).swap16();
    return this.bytes.toString("utf16le", 0, end);
  }

  private grow(): void {
    const codes = new Uint16Array(Math.max(4096, this.codes.length * 2));
    codes.set(this.codes);
    this.codes = codes;
    this.bytes = Buffer.from(codes.buffer);
  }
}

const LITTLE_ENDIAN = new Uint8Array(Uint16Array.of(1).buffer)[0] === 1;
