/** Writes bytes, and bits from the low end of each byte. It is given room for all of them. */
export class BitWriter {
  readonly bytes: Uint8Array;
  at = 0;
  #held = 0;
  #count = 0;

  constructor(room: number) {
    this.bytes = new Uint8Array(room);
  }

  /** A value of at most 24 bits. */
  add(value: number, bits: number): void {
    let held = this.#held | (value << this.#count);
    let count = this.#count + bits;
    for (; count >= 8; count -= 8, held >>>= 8) this.bytes[this.at++] = held;
    this.#held = held;
    this.#count = count;
  }

  /** Fills the last byte with zeros. */
  align(): void {
    this.add(0, -this.#count & 7);
  }

  /** Ends bits that are to be read backwards, from a mark. */
  close(): void {
    this.add(1, 1);
    this.align();
  }

  copy(bytes: Uint8Array): void {
    this.bytes.set(bytes, this.at);
    this.at += bytes.length;
  }

  /** Puts an integer of so many bytes in a place that was left for it. */
  put(at: number, value: number, length: number): void {
    for (let n = 0; n < length; n++) this.bytes[at + n] = value / 256 ** n;
  }
}

export function highestBit(value: number): number {
  return 31 - Math.clz32(value);
}

/** How often each symbol comes, up to the highest that does. */
export function countsOf(symbols: Uint8Array): number[] {
  const counts = new Int32Array(256);
  for (let n = 0; n < symbols.length; n++) counts[symbols[n]!]!++;
  return Array.from(counts.subarray(0, counts.findLastIndex(Boolean) + 1));
}
