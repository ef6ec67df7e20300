import { areSame, copyWords, utf8, viewOf } from "./bytes.js";

/** So many bytes are read from a text's start, whatever its length. Most texts then need no loop. */
export const HEAD_BYTES = 16;

/** Nobody can prepare texts that collide under a seed that they do not know. */
const SEED = (Math.random() * 2 ** 30) | 0;

/** For each length up to that, masks that clear the bytes past it in four words. */
const MASKS = Int32Array.from({ length: 4 * (HEAD_BYTES + 1) }, (_, i) => {
  const kept = (i >> 2) - 4 * (i & 3);
  return kept >= 4 ? -1 : ~(-1 << (8 * Math.max(kept, 0)));
});

// Before each text in the pool lie its number, its length and a count. What a search needs is then
// in one place, and waiting for memory is most of a search's time.
const NUMBER = 0;
const LENGTH = 4;
const COUNT = 8;
const TEXT = 12;

function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1 | 0);
  return product ^ (product >>> 15);
}

/** A hash of a range. */
export function hashOf(view: DataView, start: number, end: number): number {
  const masks = 4 * Math.min(end - start, HEAD_BYTES);
  let hash = mix(SEED + end - start, view.getInt32(start, true) & MASKS[masks]!);
  hash = mix(hash, view.getInt32(start + 4, true) & MASKS[masks + 1]!);
  hash = mix(hash, view.getInt32(start + 8, true) & MASKS[masks + 2]!);
  hash = mix(hash, view.getInt32(start + 12, true) & MASKS[masks + 3]!);
  for (let at = end - 4; at > start + 12; at -= 4) hash = mix(hash, view.getInt32(at, true));
  return hash;
}

/** Numbers texts in the order in which they are added, and finds them by their UTF-8. */
export class TextIndex {
  size = 0;
  #pool = new Uint8Array(256);
  #view = viewOf(this.#pool);
  #end = 4;
  /** Pairs of a hash and a place in the pool, which is never 0. At most half are in use. */
  #table = new Int32Array(32);

  constructor(texts: readonly string[] = []) {
    // One call encodes them all. A character's first byte tells its length in both encodings.
    const bytes = utf8.encode(texts.join("") + " ".repeat(HEAD_BYTES));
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

  /** The number of the text in a range, or -1. */
  find(view: DataView, start: number, end: number): number {
    const place = this.#placeOf(view, start, end);
    return place === 0 ? -1 : this.#view.getInt32(place + NUMBER, true);
  }

  /** Adds one to the count of the text in a range, and says whether it is there. */
  count(view: DataView, start: number, end: number): boolean {
    const place = this.#placeOf(view, start, end);
    if (place === 0) return false;
    const count = this.#view.getUint32(place + COUNT, true);
    this.#view.setUint32(place + COUNT, Math.min(count + 1, 2 ** 32 - 1), true);
    return true;
  }

  /** Each text's count, by its number. */
  counts(): number[] {
    const counts = [];
    for (
      let place = 4;
      place < this.#end;
      place += TEXT + this.#view.getInt32(place + LENGTH, true)
    ) {
      counts.push(this.#view.getUint32(place + COUNT, true));
    }
    return counts;
  }

  /** Adds a text that is not there yet. */
  add(view: DataView, start: number, end: number): void {
    const place = this.#end;
    const needed = place + TEXT + end - start + HEAD_BYTES;
    if (needed > this.#pool.length) {
      const pool = new Uint8Array(2 * needed);
      pool.set(this.#pool);
      this.#view = viewOf((this.#pool = pool));
    }
    this.#view.setInt32(place + NUMBER, this.size++, true);
    this.#view.setInt32(place + LENGTH, end - start, true);
    this.#end = copyWords(view, start, end - start, this.#view, place + TEXT);
    if (4 * this.size > this.#table.length) this.#grow();
    this.#enter(hashOf(view, start, end), place);
  }

  #placeOf(view: DataView, start: number, end: number): number {
    const table = this.#table;
    const pool = this.#view;
    const hash = hashOf(view, start, end);
    const length = end - start;
    for (let slot = hash << 1; ; slot += 2) {
      slot &= table.length - 1;
      const place = table[slot + 1]!;
      if (place === 0) return 0;
      if (table[slot] !== hash) continue;
      const masks = 4 * Math.min(length, HEAD_BYTES);
      const text = place + TEXT;
      const differences =
        (pool.getInt32(place + LENGTH, true) ^ length) |
        ((view.getInt32(start, true) ^ pool.getInt32(text, true)) & MASKS[masks]!) |
        ((view.getInt32(start + 4, true) ^ pool.getInt32(text + 4, true)) & MASKS[masks + 1]!) |
        ((view.getInt32(start + 8, true) ^ pool.getInt32(text + 8, true)) & MASKS[masks + 2]!) |
        ((view.getInt32(start + 12, true) ^ pool.getInt32(text + 12, true)) & MASKS[masks + 3]!);
      if (differences !== 0) continue;
      if (areSame(view, start + HEAD_BYTES, pool, text + HEAD_BYTES, length - HEAD_BYTES))
        return place;
    }
  }

  #grow(): void {
    const table = this.#table;
    this.#table = new Int32Array(2 * table.length);
    for (let slot = 0; slot < table.length; slot += 2) {
      if (table[slot + 1] !== 0) this.#enter(table[slot]!, table[slot + 1]!);
    }
  }

  #enter(hash: number, place: number): void {
    const table = this.#table;
    let slot = (hash << 1) & (table.length - 1);
    while (table[slot + 1] !== 0) slot = (slot + 2) & (table.length - 1);
    table[slot] = hash;
    table[slot + 1] = place;
  }
}

const dictionaries = new WeakMap<readonly string[], TextIndex>();

/** The index of a dictionary, which is made once. */
export function indexOfEntries(entries: readonly string[]): TextIndex {
  let index = dictionaries.get(entries);
  if (!index) dictionaries.set(entries, (index = new TextIndex(entries)));
  return index;
}
