import type { Layout } from "../definition/layout.js";
import { overBudget } from "../errors/limits.js";
import { describe } from "../errors/mismatch.js";
import { malformed } from "../errors/pil-error.js";
import { BREAK, headLength, MAP, TEXT } from "./heads.js";
import { CborRef } from "./ref.js";
import { CborScanner, OPAQUE } from "./scan.js";

/** Keys must be held to find a repeat. Each may take this much of `maxValues`. */
const KEY_COST = 32;

/** The scanner itself finds a repeated key in a map that costs no more than this. */
const SMALL_MAP_COST = 128;

/** Why `@fields` cannot have this key, if it cannot. */
export function keyProblem({ indexes }: Layout, key: string): string | undefined {
  if (key[0] !== "@" && indexes[key] === undefined) return undefined;
  return `Expected a key that is neither a defined field nor starts with @, found ${describe(key)}`;
}

/** Section 7's `@fields`: validates the map, and steps through its entries. */
export class DynamicScanner {
  /** Where the next key or value starts. */
  at = 0;
  readonly #layout: Layout;
  readonly #scanner = new CborScanner();
  #end = 0;
  /** The keys so far, unless they are known to differ. */
  #seen: Set<string> | undefined;

  constructor(layout: Layout) {
    this.#layout = layout;
  }

  /** Validates the map's CBOR, and stops before its first key. */
  open(bytes: Uint8Array, start: number, end: number): void {
    const scanner = this.#scanner;
    scanner.scan(bytes, start, end, this.#layout.settings.maxCborDepth, SMALL_MAP_COST);
    const distinct = scanner.cost <= SMALL_MAP_COST && !(scanner.traits & OPAQUE);
    if (bytes[start]! >> 5 !== MAP) {
      const { kind } = new CborRef(bytes.subarray(start, end));
      throw malformed("dynamic-map", `Expected a CBOR map, found the kind ${kind}`, start);
    }
    this.#seen = distinct ? undefined : new Set();
    this.#end = end;
    this.at = scanner.head(bytes, start, end);
  }

  /** The next key, validated, or undefined at the end. The caller moves `at` past its value. */
  nextKey(bytes: Uint8Array, textOf: (start: number, end: number) => string): string | undefined {
    const start = this.at;
    if (start === this.#end || bytes[start] === BREAK) return (this.#seen = undefined);
    const first = bytes[start]!;
    if (first >> 5 !== TEXT) throw malformed("dynamic-key", "Expected a key that is text", start);
    const end = (this.at = this.#scanner.next(bytes, start, this.#end));
    const chunked = (first & 31) === 31;
    const key = chunked
      ? (new CborRef(bytes.subarray(start, end)).value() as string)
      : textOf(start + headLength(first), end);
    const problem = keyProblem(this.#layout, key) ?? this.#repeat(key);
    if (problem) throw malformed("dynamic-key", problem, start);
    return key;
  }

  /** Validates all of a map. */
  check(
    bytes: Uint8Array,
    start: number,
    end: number,
    textOf: (start: number, end: number) => string,
  ): void {
    this.open(bytes, start, end);
    while (this.nextKey(bytes, textOf) !== undefined)
      this.at = this.#scanner.next(bytes, this.at, end);
  }

  #repeat(key: string): string | undefined {
    const seen = this.#seen;
    if (!seen) return undefined;
    if (seen.has(key)) return `The key ${describe(key)} repeats`;
    // A small budget is meant for records, and a Set takes no more than 2²⁴ entries.
    const most = Math.min(
      Math.max(this.#layout.settings.maxValues / KEY_COST, 2 ** 16),
      2 ** 24 - 1,
    );
    if (seen.add(key).size > most) throw overBudget();
    return undefined;
  }
}
