/** A cache that forgets its oldest values once they are too many, or hold too many bytes. */
export class RecentlyUsed<Key, Value extends { readonly bytes: Uint8Array }> {
  readonly #most: { readonly values: number; readonly bytes: number };
  readonly #values = new Map<Key, Value>();
  #bytes = 0;

  constructor(most: { values: number; bytes: number }) {
    this.#most = most;
  }

  get(key: Key): Value | undefined {
    return this.#values.get(key);
  }

  values(): Value[] {
    return [...this.#values.values()];
  }

  /** Keeps a value as the newest, and gives it back. */
  keep(key: Key, value: Value): Value {
    this.#forget(key);
    this.#bytes += value.bytes.length;
    for (const oldest of this.#values.keys()) {
      if (this.#values.size < this.#most.values && this.#bytes <= this.#most.bytes) break;
      this.#forget(oldest);
    }
    this.#values.set(key, value);
    return value;
  }

  #forget(key: Key): void {
    this.#bytes -= this.#values.get(key)?.bytes.length ?? 0;
    this.#values.delete(key);
  }
}
