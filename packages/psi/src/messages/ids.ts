/** 64 bits that stand for a text, as two halves. The second is never 0. */
function hash(text: string): [number, number] {
  let [a, b] = [0x243f6a88, 0x13198a2e];
  for (let at = 0; at < text.length; at++) {
    a = Math.imul(a ^ text.charCodeAt(at), 0x85ebca6b);
    b = Math.imul(b ^ (a >>> 15), 0xc2b2ae35) + a;
    a ^= b >>> 13;
  }
  return [a >>> 0, b >>> 0 || 1];
}

/** An id for what has none. Packs store these, so the same parts must give the same id for ever. */
export function idFrom(...parts: unknown[]): string {
  const halves = hash(JSON.stringify(parts));
  return halves.map((half) => half.toString(16).padStart(8, "0")).join("");
}

/** A set of message ids. A `Set` of a million takes over 100 MB, and their hashes take 16 MB. */
export class IdSet {
  /** Pairs of halves. At most three quarters of them are in use. */
  #slots = new Uint32Array(1024);
  #size = 0;

  has(id: string): boolean {
    return this.#slots[this.#find(...hash(id)) + 1] !== 0;
  }

  /** Adds an id, and tells whether it is new. */
  add(id: string): boolean {
    if (!this.#put(...hash(id))) return false;
    if (++this.#size > this.#slots.length * 0.375) {
      const old = this.#slots;
      this.#slots = new Uint32Array(2 * old.length);
      for (let at = 0; at < old.length; at += 2) if (old[at + 1]) this.#put(old[at]!, old[at + 1]!);
    }
    return true;
  }

  #put(a: number, b: number): boolean {
    const at = this.#find(a, b);
    const isNew = this.#slots[at + 1] === 0;
    this.#slots[at] = a;
    this.#slots[at + 1] = b;
    return isNew;
  }

  /** Where a hash is, or the free slot where it would go. */
  #find(a: number, b: number): number {
    const slots = this.#slots;
    let at = (a << 1) & (slots.length - 1);
    while (slots[at + 1] !== 0 && (slots[at] !== a || slots[at + 1] !== b)) {
      at = (at + 2) & (slots.length - 1);
    }
    return at;
  }
}
