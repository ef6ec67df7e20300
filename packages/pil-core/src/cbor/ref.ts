import { bytesOf, copyBytes, type Bytes } from "../bytes/bytes.js";
import { written } from "../bytes/sink.js";
import { Source } from "../bytes/source.js";
import { DEEPEST_CBOR, DEFAULTS } from "../definition/options.js";
import { wholeNumber } from "../errors/arguments.js";
import { overBudget } from "../errors/limits.js";
import { setOwn } from "../record/objects.js";
import { decodeText } from "../text/read.js";
import { buildItem, NOT_PLAIN } from "./build.js";
import * as head from "./heads.js";
import { CborScanner } from "./scan.js";
import { writeCbor } from "./write.js";

/** What a CBOR field decodes to. Integers past 2⁵³ are bigints. */
export type CborValue =
  | string
  | number
  | bigint
  | boolean
  | null
  | undefined
  | Uint8Array
  | CborRef
  | CborValue[]
  | { [key: string]: CborValue };

/** What a CBOR item is. `simple` covers booleans, null, undefined and unassigned values. */
export type CborKind = "integer" | "bytes" | "text" | "array" | "map" | "tag" | "float" | "simple";

const KINDS = ["integer", "integer", "bytes", "text", "array", "map", "tag", "simple"] as const;

/** Each method reads what it needs from this straight after its own call. */
const scanner = /* @__PURE__ */ new CborScanner();

/** Small items are copied here, which costs less than a DataView for each. */
const scratch = /* @__PURE__ */ new Source(/* @__PURE__ */ new Uint8Array(4096));

function sourceOver(bytes: Uint8Array, budget: number): Source {
  if (2 * bytes.length > scratch.capacity) return new Source(bytes, budget);
  return scratch.restart(copyBytes(bytes, 0, bytes.length, scratch.bytes, 0), budget);
}

/** One valid CBOR item, kept as its exact bytes. It can be walked, and is written back unchanged. */
export class CborRef {
  readonly bytes: Uint8Array;

  /** Borrows bytes that are already validated. Use `CborRef.from` for any others. */
  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  /** Validates and copies the bytes of one item. */
  static from(item: Bytes, maxDepth: number = DEFAULTS.maxCborDepth): CborRef {
    const bytes = bytesOf(item);
    const { length } = bytes;
    scanner.scan(bytes, 0, length, wholeNumber("maxDepth", maxDepth, 0, DEEPEST_CBOR), 0);
    return new CborRef(new Uint8Array(bytes));
  }

  /** Encodes a value. `CborRef.of(null)` is a CBOR null, which is not the NULL state. */
  static of(value: unknown): CborRef {
    return new CborRef(written((sink) => writeCbor(sink, 0, value, DEFAULTS.maxCborDepth)));
  }

  /** Identifies a CborRef from any copy of this package. */
  get [Symbol.toStringTag](): "CborRef" {
    return "CborRef";
  }

  get kind(): CborKind {
    const first = this.bytes[0]!;
    return first >= head.FLOAT16 ? "float" : KINDS[first >> 5]!;
  }

  /** The number of a tag, and undefined for any other item. */
  get tag(): number | bigint | undefined {
    if (this.kind !== "tag") return undefined;
    const number = new Uint8Array(this.bytes.subarray(0, this.#headEnd()));
    number[0]! &= 31;
    return new CborRef(number).value() as number | bigint;
  }

  /** An array's elements, a map's keys and values in turn, a tag's item, or a string's chunks. */
  *items(): Generator<CborRef, void> {
    const { bytes, kind } = this;
    let at = this.#headEnd();
    const chunked = (bytes[0]! & 31) === 31;
    if (!chunked && kind !== "array" && kind !== "map" && kind !== "tag") return;
    while (at < bytes.length && bytes[at] !== head.BREAK) {
      const start = at;
      at = scanner.skip(bytes, start, bytes.length, DEEPEST_CBOR);
      yield new CborRef(bytes.subarray(start, at));
    }
  }

  /** A map's entries in their order, repeated keys too. */
  *entries(): Generator<[key: CborRef, value: CborRef], void> {
    if (this.kind !== "map") return;
    const items = this.items();
    for (const key of items) yield [key, items.next().value!];
  }

  /** An array's element at an index, or the first value that a map holds under a key. */
  get(key: string | number | bigint): CborRef | undefined {
    if (typeof key === "bigint" && Number.isSafeInteger(Number(key))) key = Number(key);
    let index = 0;
    if (this.kind === "array") for (const item of this.items()) if (index++ === key) return item;
    for (const [found, value] of this.entries()) if (found.value() === key) return value;
    return undefined;
  }

  /**
   * The item as plain values, with chunked strings joined. A tag, an unassigned simple value, or a
   * map with repeated or non-text keys stays a CborRef, at whatever depth it stands.
   */
  value(maxValues: number = DEFAULTS.maxValues): CborValue {
    const { bytes, kind } = this;
    const plain = buildItem(sourceOver(bytes, maxValues), 0, bytes.length, DEEPEST_CBOR);
    if (plain !== NOT_PLAIN) return plain as CborValue;
    scanner.scan(bytes, 0, bytes.length, DEEPEST_CBOR, maxValues);
    if (scanner.cost > maxValues) throw overBudget();
    if (kind === "array") return Array.from(this.items(), (item) => item.value(maxValues));
    if (kind === "map") return this.#object(maxValues) ?? this;
    if (kind !== "text" && kind !== "bytes") return this;
    const content = this.#content();
    return kind === "text" ? decodeText(content, 0, content.length) : content;
  }

  #headEnd(): number {
    return scanner.head(this.bytes, 0, this.bytes.length);
  }

  #object(maxValues: number): CborValue {
    const object = {};
    for (const [key, value] of this.entries()) {
      const name = key.kind === "text" && (key.value() as string);
      if (name === false || Object.hasOwn(object, name)) return undefined;
      setOwn(object, name, value.value(maxValues));
    }
    return object;
  }

  #content(): Uint8Array {
    const chunked = (this.bytes[0]! & 31) === 31;
    const joined = new Uint8Array(this.bytes.length);
    let length = 0;
    for (const chunk of chunked ? this.items() : [this]) {
      length = copyBytes(chunk.bytes, chunk.#headEnd(), chunk.bytes.length, joined, length);
    }
    return joined.slice(0, length);
  }
}
