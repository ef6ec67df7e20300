import { sameBytes } from "../bytes/bytes.js";
import { malformed, overLimit, type PilError } from "../errors/pil-error.js";
import { BOX_COST, copyCost, LARGE_COST, LIST_COST, OBJECT_COST } from "../record/costs.js";
import { checkUtf8, decodeText } from "../text/read.js";
import {
  ARRAY,
  BREAK,
  BYTE_STRING,
  FALSE,
  headLength,
  INDEFINITE,
  MAP,
  NEGATIVE,
  SIMPLE,
  TAG,
  TEXT,
} from "./heads.js";

/** Up to this length a loop checks text faster than a native call. */
const SHORT_TEXT = 48;
/** Up to this size a map's keys are compared pair by pair. */
const SMALL_MAP = 32;

/** What a map's nth key costs beyond its text. Small maps share their keys, through a hidden class. */
export function keyCost(n: number): number {
  return n < SMALL_MAP ? -1 : LARGE_COST;
}

/** By first byte: the length of a short text, an integer of up to 32 bits, a float or a keyword. */
const SIMPLE_LENGTHS = /* @__PURE__ */ Uint8Array.from({ length: 256 }, (_, first) => {
  const [major, info] = [first >> 5, first & 31];
  if (major === TEXT) return info < 24 ? 1 + info : 0;
  const simple = major <= NEGATIVE ? info < 27 : first >= FALSE && info !== 24 && info < 28;
  return simple ? headLength(first) : 0;
});

/** The strict reader of RFC 8949. It builds nothing. */
export class CborScanner {
  /** Whether some part of the scanned item has no plain JavaScript value. */
  isOpaque = false;
  /** What building it would take from `maxValues`. */
  cost = 0;
  /** The argument of the last head, or INDEFINITE. */
  argument = 0;
  #budget = 0;
  /** The start and end of each key of the maps that are open. */
  #keys: number[] = [];
  #keysTop = 0;

  /** Validates the one item that fills a range. `isOpaque` is certain if `cost` is in `budget`. */
  scan(bytes: Uint8Array, start: number, end: number, maxDepth: number, budget: number): void {
    const itemEnd = this.skip(bytes, start, end, maxDepth, budget);
    if (itemEnd < end) {
      const detail = `Expected one CBOR item, found ${end - itemEnd} more bytes after it`;
      throw malformed("cbor-trailing", detail, itemEnd);
    }
  }

  /** Validates the item at `start`, and returns its end. */
  skip(bytes: Uint8Array, start: number, end: number, maxDepth: number, budget = 0): number {
    this.isOpaque = false;
    this.cost = this.#keysTop = 0;
    this.#budget = budget;
    if (this.#keys.length > 1024) this.#keys = [];
    return this.#item(bytes, start, end, maxDepth);
  }

  /** Reads the head at `at` into `argument`, and returns its end. */
  head(bytes: Uint8Array, at: number, end: number): number {
    if (at >= end) throw unfinished(end);
    const info = bytes[at]! & 31;
    if (info < 24 || info === 31) {
      this.argument = info < 24 ? info : INDEFINITE;
      return at + 1;
    }
    if (info > 27) throw unexpected(bytes, at);
    const headEnd = at + headLength(bytes[at]!);
    if (headEnd > end) throw unfinished(end);
    let argument = 0;
    while (++at < headEnd) argument = argument * 256 + bytes[at]!;
    this.argument = argument;
    return headEnd;
  }

  #item(bytes: Uint8Array, start: number, end: number, depth: number): number {
    if (start >= end) throw unfinished(end);
    const first = bytes[start]!;
    // Most items are short text, or a scalar that cannot be wrong: its first byte says all.
    const next = start + SIMPLE_LENGTHS[first]!;
    if (next === start) return this.#anyItem(bytes, start, end, depth);
    if (next > end) throw unfinished(end);
    this.cost += BOX_COST;
    if (first >> 5 === TEXT) this.#text(bytes, start + 1, next);
    return next;
  }

  #anyItem(bytes: Uint8Array, start: number, end: number, depth: number): number {
    const at = this.head(bytes, start, end);
    const major = bytes[start]! >> 5;
    const { argument } = this;
    this.cost += BOX_COST;
    if (major === TEXT || major === BYTE_STRING) {
      if (argument === INDEFINITE) return this.#chunks(bytes, at, end, major);
      if (argument > end - at) throw unfinished(end);
      if (major === TEXT) this.#text(bytes, at, at + argument);
      else this.cost += OBJECT_COST + copyCost(argument);
      return at + argument;
    }
    if (major === ARRAY || major === MAP) {
      if (depth === 0) throw tooDeep(start);
      return major === MAP
        ? this.#map(bytes, at, end, argument, depth - 1)
        : this.#array(bytes, at, end, argument, depth - 1);
    }
    if (argument === INDEFINITE) throw unexpected(bytes, start);
    if (major === TAG) {
      if (depth === 0) throw tooDeep(start);
      this.isOpaque = true;
      return this.#item(bytes, at, end, depth - 1);
    }
    if (major === SIMPLE && at - start === 2 && argument < 32) throw unexpected(bytes, start);
    // What is left is an unassigned simple value, or an integer of 8 bytes.
    if (major === SIMPLE) this.isOpaque = true;
    return at;
  }

  #text(bytes: Uint8Array, start: number, end: number): void {
    let bits = end - start > SHORT_TEXT ? 0x80 : 0;
    if (bits === 0) for (let at = start; at < end; at++) bits |= bytes[at]!;
    if (bits >= 0x80) checkUtf8(bytes, start, end);
  }

  #chunks(bytes: Uint8Array, at: number, end: number, major: number): number {
    this.isOpaque = true;
    while (at >= end || bytes[at] !== BREAK) {
      if (at < end && (bytes[at]! >> 5 !== major || (bytes[at]! & 31) === 31)) {
        throw unexpected(bytes, at);
      }
      at = this.#item(bytes, at, end, 0);
    }
    return at + 1;
  }

  #array(bytes: Uint8Array, at: number, end: number, count: number, depth: number): number {
    this.cost += LIST_COST - BOX_COST;
    for (let i = 0; i !== count; i++) {
      if (count === INDEFINITE && at < end && bytes[at] === BREAK) return at + 1;
      at = this.#item(bytes, at, end, depth);
    }
    return at;
  }

  #map(bytes: Uint8Array, at: number, end: number, count: number, depth: number): number {
    const keys = this.#keys;
    const first = this.#keysTop;
    let large = false;
    let marks = 0;
    this.cost += OBJECT_COST - BOX_COST;
    for (let i = 0; i !== count; i++) {
      if (count === INDEFINITE && at < end && bytes[at] === BREAK) {
        at++;
        break;
      }
      const keyEnd = this.#item(bytes, at, end, depth);
      this.cost += keyCost(i);
      if (bytes[at]! >> 5 !== TEXT) this.isOpaque = true;
      if (!this.isOpaque && this.cost <= this.#budget) {
        const keyStart = at + headLength(bytes[at]!);
        const length = keyEnd - keyStart;
        const top = this.#keysTop;
        large = i >= SMALL_MAP;
        // A key whose mark is new needs no comparing.
        const mark = 1 << (length && length + bytes[keyStart]! + 5 * bytes[keyEnd - 1]!);
        for (let k = first; marks & mark && k < top && !large; k += 2) {
          const other = keys[k]!;
          if (keys[k + 1]! - other === length && sameBytes(bytes, other, bytes, keyStart, length)) {
            this.isOpaque = true;
          }
        }
        marks |= mark;
        keys[top] = keyStart;
        keys[top + 1] = keyEnd;
        this.#keysTop = top + 2;
      }
      at = this.#item(bytes, keyEnd, end, depth);
    }
    if (large && this.cost <= this.#budget && this.#repeats(bytes, first)) {
      this.isOpaque = true;
    }
    this.#keysTop = first;
    return at;
  }

  #repeats(bytes: Uint8Array, first: number): boolean {
    const seen = new Set<string>();
    for (let k = first; k < this.#keysTop; k += 2) {
      seen.add(decodeText(bytes, this.#keys[k]!, this.#keys[k + 1]!));
    }
    return 2 * seen.size < this.#keysTop - first;
  }
}

function unfinished(offset: number): PilError {
  return malformed("cbor-malformed", "The CBOR value ends in the middle of an item", offset);
}

function unexpected(bytes: Uint8Array, at: number): PilError {
  const detail = `Expected well-formed CBOR, found a head of 0x${bytes[at]!.toString(16)}`;
  return malformed("cbor-malformed", detail, at);
}

/** The refusal of CBOR, read or written, that nests too deeply. */
export function tooDeep(offset?: number): PilError {
  return overLimit("depth-limit", "CBOR nests deeper than maxCborDepth allows", offset);
}
