/** The walls that a digger may go on from: a set of small whole numbers, as bits. */
export class Walls {
  count = 0;
  private readonly bits: number[];

  constructor(size: number) {
    this.bits = Array<number>((size + 15) >> 4).fill(0);
  }

  /** Of a place that is not in it. */
  add(place: number): void {
    (this.bits[place >> 4] as number) |= 1 << (place & 15);
    this.count++;
  }

  delete(place: number): boolean {
    if (place < 0 || ((this.bits[place >> 4] as number) & (1 << (place & 15))) === 0) return false;
    (this.bits[place >> 4] as number) ^= 1 << (place & 15);
    this.count--;
    return true;
  }

  /** Counting from 0, the lowest place first. */
  nth(index: number): number {
    for (let word = 0, left = index; word < this.bits.length; word++) {
      for (let bits = this.bits[word] as number; bits !== 0; bits &= bits - 1)
        if (left-- === 0) return word * 16 + 31 - Math.clz32(bits & -bits);
    }
    return -1;
  }
}
