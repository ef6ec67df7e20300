/** Seeded values, so that every run and every runtime sees the same records. */
export class Random {
  #state = 0x9e3779b9;

  /** A whole number from 0 up to, and not including, `limit`, which is at most 2^32. */
  below(limit: number): number {
    // xorshift32
    this.#state ^= this.#state << 13;
    this.#state ^= this.#state >>> 17;
    this.#state ^= this.#state << 5;
    return Math.floor(((this.#state >>> 0) / 2 ** 32) * limit);
  }

  chance(share: number): boolean {
    return this.below(1000) < share * 1000;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)]!;
  }

  /** From `least` to `most` values. */
  list<T>(least: number, most: number, make: () => T): T[] {
    return Array.from({ length: least + this.below(most - least + 1) }, make);
  }

  /** A number with two decimals, as prices and readings have. */
  decimal(limit: number): number {
    return this.below(limit * 100) / 100;
  }

  u64(): bigint {
    return (BigInt(this.below(2 ** 32)) << 32n) | BigInt(this.below(2 ** 32));
  }

  uuid(): string {
    const digits = (length: number): string =>
      this.below(16 ** length)
        .toString(16)
        .padStart(length, "0");
    return `${digits(8)}-${digits(4)}-4${digits(3)}-a${digits(3)}-${digits(6)}${digits(6)}`;
  }

  phrase(words: readonly string[], least: number, most: number, gap = " "): string {
    return this.list(least, most, () => this.pick(words)).join(gap);
  }
}
