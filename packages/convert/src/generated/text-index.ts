import { areSame, copyWords, utf8, viewOf } from "./bytes.js";

/** Nobody can prepare texts that collide under a seed that they do not know. */
const SEED = (Math.random() * 2 ** 32) | 0;

/** A hash of a range. Up to four more bytes are read. */
export function hashOf(view: DataView, start: number, end: number): number {
  let hash = SEED ^ (end - start);
  let at = start;
  for (; at + 4 <= end; at += 4) {
    hash = Math.imul(hash ^ view.getInt32(at, true), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash ^ (view.getInt32(at, true) & ~(-1 << (8 * (end - at)))), 0x85ebca6b);
  return hash ^ (hash >>> 15);
}

/** Numbers texts in the order in which they are added, and finds them by their UTF-8. */
export class TextIndex {
  size = 0;
  #pool = new Uint8Array(256);
  #view = viewOf(this.#pool);
  /** Where each text starts in the pool, and so where the one before it ends. */
  #starts = new Int32Array(8);
  /** Pairs of a hash and a text's number plus one. At most half are in use. */
  #table = new Int32Array(32);

  constructor(texts: readonly string[] = []) {
    // One call encodes them all. A character's first byte tells its length in both encodings.
    const bytes = utf8.encode(`${texts.join("")}\0\0\0\0`);
    const view = viewOf(bytes);
    let at = 0;
    for (const { length } of texts) {
      const start = at;
      for (let units = 0; units < length; units++) {
        const lead = bytes[at]!;
        at += lead < 0x80 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
        if (lead >= 0xf0) units++;
      }
      this.add(view, start, at);
    }
  }

  /** The number of the text in a range, or -1. Up to four more bytes are read. */
  find(view: DataView, start: number, end: number): number {
    const table = this.#table;
    const hash = hashOf(view, start, end);
    for (let place = hash << 1; ; place += 2) {
      place &= table.length - 1;
      const found = table[place + 1]! - 1;
      if (found < 0) return -1;
      if (table[place] !== hash) continue;
      const from = this.#starts[found]!;
      const isAsLong = this.#starts[found + 1]! - from === end - start;
      if (isAsLong && areSame(view, start, this.#view, from, end - start)) return found;
    }
  }

  /** Adds a text that is not there yet. */
  add(view: DataView, start: number, end: number): void {
    const from = this.#starts[this.size]!;
    if (from + end - start + 4 > this.#pool.length) {
      const pool = new Uint8Array(2 * (from + end - start + 4));
      pool.set(this.#pool);
      this.#view = viewOf((this.#pool = pool));
    }
    if (++this.size === this.#starts.length) this.#grow();
    this.#starts[this.size] = copyWords(view, start, end - start, this.#view, from);
    this.#enter(hashOf(view, start, end), this.size);
  }

  #grow(): void {
    const [starts, table] = [this.#starts, this.#table];
    this.#starts = new Int32Array(2 * starts.length);
    this.#starts.set(starts);
    this.#table = new Int32Array(2 * table.length);
    for (let place = 0; place < table.length; place += 2) {
      if (table[place + 1] !== 0) this.#enter(table[place]!, table[place + 1]!);
    }
  }

  #enter(hash: number, entry: number): void {
    const table = this.#table;
    let place = (hash << 1) & (table.length - 1);
    while (table[place + 1] !== 0) place = (place + 2) & (table.length - 1);
    table[place] = hash;
    table[place + 1] = entry;
  }
}

const dictionaries = new WeakMap<readonly string[], TextIndex>();

/** The index of a dictionary, which is made once. */
export function indexOfEntries(entries: readonly string[]): TextIndex {
  let index = dictionaries.get(entries);
  if (!index) dictionaries.set(entries, (index = new TextIndex(entries)));
  return index;
}
