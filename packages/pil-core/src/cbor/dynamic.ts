import type { Source } from "../bytes/source.js";
import type { Field, Layout } from "../definition/layout.js";
import { overBudget } from "../errors/limits.js";
import { describe } from "../errors/mismatch.js";
import { malformed } from "../errors/pil-error.js";
import { BREAK, headLength, MAP, TEXT } from "./heads.js";
import { CborRef } from "./ref.js";
import { CborScanner } from "./scan.js";

/** Keys must be held to find a repeat. Each may take this much of `maxValues`. */
const KEY_COST = 32;

/** The scanner itself finds a repeated key in a map that costs no more than this. */
const SMALL_MAP_COST = 128;

/** Why a field of dynamic keys cannot have this one, if it cannot. */
export function keyProblem(
  { indexes, tree }: Layout,
  { branch }: Field,
  key: string,
): string | undefined {
  const isTaken = (branch ?? tree)?.children.has(key);
  if (!isTaken && (branch || (key[0] !== "@" && indexes[key] === undefined))) return undefined;
  return `Expected a key that is neither a defined field nor starts with @, found ${describe(key)}`;
}

type ReadKey = (source: Source, start: number, end: number) => string;

/** Takes an entry, whose value is valid and lies in a range. */
type Visit = (key: string, start: number, end: number) => void;

/** Validates section 7's `@fields`, or a nested object's rare keys. */
export class DynamicScanner {
  readonly #layout: Layout;
  readonly #field: Field;
  readonly #readKey: ReadKey;
  readonly #scanner = new CborScanner();

  constructor(layout: Layout, field: Field, readKey: ReadKey) {
    this.#field = field;
    this.#layout = layout;
    this.#readKey = readKey;
  }

  /** Validates the map that fills a range, and visits its entries. */
  scan(source: Source, start: number, end: number, visit?: Visit): void {
    const { bytes } = source;
    const scanner = this.#scanner;
    const { maxCborDepth, maxValues } = this.#layout.settings;
    scanner.scan(bytes, start, end, maxCborDepth, SMALL_MAP_COST);
    const distinct = scanner.cost <= SMALL_MAP_COST && !scanner.isOpaque;
    const seen = distinct ? undefined : new Set<string>();
    // A small budget is meant for records, and a Set takes no more than 2²⁴ entries.
    const mostKeys = Math.min(Math.max(maxValues / KEY_COST, 2 ** 16), 2 ** 24 - 1);
    if (bytes[start]! >> 5 !== MAP) {
      const { kind } = new CborRef(bytes.subarray(start, end));
      throw malformed("dynamic-map", `Expected a CBOR map, found the kind ${kind}`, start);
    }
    for (let at = scanner.head(bytes, start, end); at < end && bytes[at] !== BREAK;) {
      const keyEnd = scanner.skip(bytes, at, end, maxCborDepth);
      const key = this.#keyAt(source, at, keyEnd);
      const problem = seen?.has(key)
        ? `The key ${describe(key)} repeats`
        : keyProblem(this.#layout, this.#field, key);
      if (problem) throw malformed("dynamic-key", problem, at);
      if (seen && seen.add(key).size > mostKeys) throw overBudget();
      at = scanner.skip(bytes, keyEnd, end, maxCborDepth);
      visit?.(key, keyEnd, at);
    }
  }

  #keyAt(source: Source, start: number, end: number): string {
    const first = source.bytes[start]!;
    if (first >> 5 !== TEXT) throw malformed("dynamic-key", "Expected a key that is text", start);
    if ((first & 31) !== 31) return this.#readKey(source, start + headLength(first), end);
    return new CborRef(source.bytes.subarray(start, end)).value() as string;
  }
}
