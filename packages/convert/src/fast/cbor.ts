import { areSame, firstBytes, utf8 } from "./bytes.js";
import { viewOf } from "@pilpack/core/scan";

// The major types of RFC 8949, and the heads that are whole bytes.
export const [UNSIGNED, NEGATIVE, TEXT, ARRAY, MAP] = [0, 1, 3, 4, 5];
export const [FALSE, TRUE, CBOR_NULL, HALF, SINGLE, DOUBLE] = [0xf4, 0xf5, 0xf6, 0xf9, 0xfa, 0xfb];
/** The head of an unsigned integer of eight bytes. */
export const LONG = 0x1b;

/** Each key may be compared with all before it, so a map with more is left to the general path. */
const MOST_KEYS = 256;
const SKETCH_BITS = 10;

/** The key of the JSON form's escape, with room to read whole words. */
const ESCAPE = viewOf(utf8.encode("$cbor   "));

/** The keys of the maps that are open. JSON and CBOR agree on a map unless a key repeats. */
export class OpenKeys {
  /** Noted before a map's first key, and put back after its last. */
  count = 0;
  /** The start, the length and the serial number of each. */
  readonly #keys: number[] = [];
  /** The serial number of the latest key with each sketch, which spares most keys any comparing. */
  readonly #latest = new Float64Array(2 ** SKETCH_BITS);
  #serial = 0;

  /** Whether a key is ordinary, and new to the map whose keys start at number `first`. */
  add(view: DataView, start: number, end: number, first: number): boolean {
    const keys = this.#keys;
    const length = end - start;
    const at = 3 * this.count++;
    const sketch = sketchOf(view, start, length);
    const latest = this.#latest[sketch]!;
    keys[at] = start;
    keys[at + 1] = length;
    keys[at + 2] = this.#latest[sketch] = ++this.#serial;
    if (latest >= keys[3 * first + 2]! && this.#has(view, start, length, first)) return false;
    return this.count - first <= MOST_KEYS && !(length === 5 && areSame(view, start, ESCAPE, 0, 5));
  }

  #has(view: DataView, start: number, length: number, first: number): boolean {
    const keys = this.#keys;
    for (let at = 3 * first; at < 3 * (this.count - 1); at += 3) {
      if (keys[at + 1] === length && areSame(view, start, view, keys[at]!, length)) return true;
    }
    return false;
  }
}

/** A hash of a key's length and its two ends. */
function sketchOf(view: DataView, start: number, length: number): number {
  const ends =
    length < 4
      ? firstBytes(view.getInt32(start, true), length)
      : view.getInt32(start, true) + 31 * view.getUint16(start + length - 2, true);
  return Math.imul(ends + length, 0x9e3779b1 | 0) >>> (32 - SKETCH_BITS);
}
