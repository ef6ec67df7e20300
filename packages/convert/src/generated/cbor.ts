import { areSame, utf8, viewOf } from "./bytes.js";
import { hashOf } from "./text-index.js";

// The major types of RFC 8949, and the heads that are whole bytes.
export const [UNSIGNED, NEGATIVE, TEXT, ARRAY, MAP] = [0, 1, 3, 4, 5];
export const [FALSE, TRUE, CBOR_NULL, HALF, SINGLE, DOUBLE] = [0xf4, 0xf5, 0xf6, 0xf9, 0xfa, 0xfb];

/** Each key is compared with those before it, so a map with more is left to the general path. */
const MOST_KEYS = 256;

/** The key of the JSON form's escape, with room to read whole words. */
const ESCAPE = viewOf(utf8.encode("$cbor   "));

/** The keys of the maps that are open. JSON and CBOR agree on a map unless a key repeats. */
export class OpenKeys {
  /** Noted before a map's first key, and put back after its last. */
  count = 0;
  readonly #hashes: number[] = [];

  /** Whether a key is ordinary, and surely new to the map whose keys start at number `first`. */
  add(view: DataView, start: number, end: number, first: number): boolean {
    const hashes = this.#hashes;
    const hash = hashOf(view, start, end) >> 1;
    for (let i = first; i < this.count; i++) if (hashes[i] === hash) return false;
    hashes[this.count++] = hash;
    return (
      this.count - first <= MOST_KEYS && !(end - start === 5 && areSame(view, start, ESCAPE, 0, 5))
    );
  }
}
