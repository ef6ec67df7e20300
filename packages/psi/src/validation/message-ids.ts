/** Finds the ids that may be repeated in 8 bytes each, where a set of a million would take 100 MB. */
export class IdHashes {
  #hashes = new Float64Array(1024);
  #count = 0;

  add(id: string): void {
    if (this.#count === this.#hashes.length) {
      const larger = new Float64Array(2 * this.#count);
      larger.set(this.#hashes);
      this.#hashes = larger;
    }
    this.#hashes[this.#count++] = hashOf(id);
  }

  /** A test that every repeated id passes, and hardly any other. Undefined if none is repeated. */
  suspects(): ((id: string) => boolean) | undefined {
    const sorted = this.#hashes.subarray(0, this.#count).sort();
    const repeated = new Set(sorted.filter((hash, at) => hash === sorted[at + 1]));
    return repeated.size > 0 ? (id) => repeated.has(hashOf(id)) : undefined;
  }
}

/** Two multiplicative hashes, joined into 53 bits. */
function hashOf(text: string): number {
  let [high, low] = [0x811c9dc5, 0x9e3779b9];
  for (let at = 0; at < text.length; at++) {
    high = Math.imul(high ^ text.charCodeAt(at), 0x01000193);
    low = Math.imul(low ^ text.charCodeAt(at), 0x85ebca6b);
  }
  return (high >>> 0) * 2 ** 21 + (low >>> 11);
}
