import { areSame, copyText, firstBytes, utf8 } from "./bytes.js";
import { viewOf } from "@pilpack/core/scan";

/** So many bytes may be read past a text's end. */
export const PADDING = 8;

/** Nobody can prepare texts that collide under a seed that they do not know. */
const SEED = (Math.random() * 2 ** 30) | 0;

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

function hashOf(view: DataView, start: number, end: number): number {
  let hash = SEED + end - start;
  for (; start + 4 < end; start += 4) hash = mix(hash, view.getInt32(start, true));
  return mix(hash, firstBytes(view.getInt32(start, true), end - start));
}

/** Numbers texts in the order in which they are added, and finds them by their UTF-8. */
export class TextIndex {
  size = 0;
  #pool: Uint8Array;
  #view: DataView;
  #end = 4;
  /** Pairs of a hash and a place in the pool, which is never 0. At most half are in use. */
  #table: Int32Array;

  constructor(texts: readonly string[] = []) {
    // One call encodes them all. A character's first byte tells its length in both encodings.
    const text = texts.join("") + " ".repeat(PADDING);
    const bytes = utf8.encode(text);
    const view = viewOf(bytes);
    this.#view = viewOf((this.#pool = new Uint8Array(4 + TEXT * texts.length + bytes.length)));
    this.#table = new Int32Array(4 << (32 - Math.clz32(texts.length | 8)));
    const isAscii = bytes.length === text.length;
    let at = 0;
    for (const { length } of texts) {
      const start = at;
      if (isAscii) at += length;
      for (let units = 0; !isAscii && units < length; units++) {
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

  /** Adds to the count of the text in a range, and says whether it is there. */
  count(view: DataView, start: number, end: number, times: number): boolean {
    const place = this.#placeOf(view, start, end);
    if (place === 0) return false;
    const count = this.#view.getUint32(place + COUNT, true);
    this.#view.setUint32(place + COUNT, Math.min(count + times, 2 ** 32 - 1), true);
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
    const needed = place + TEXT + end - start + PADDING;
    if (needed > this.#pool.length) {
      const pool = new Uint8Array(2 * needed);
      pool.set(this.#pool);
      this.#view = viewOf((this.#pool = pool));
    }
    this.#view.setInt32(place + NUMBER, this.size++, true);
    this.#view.setInt32(place + LENGTH, end - start, true);
    this.#end = copyText(view, start, end - start, this.#view, place + TEXT);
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
      if (table[slot] !== hash || pool.getInt32(place + LENGTH, true) !== length) continue;
      if (areSame(view, start, pool, place + TEXT, length)) return place;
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
