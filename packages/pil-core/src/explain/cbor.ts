import { type Bytes, bytesOf } from "../bytes/bytes.js";
import { ARRAY, BREAK, BYTE_STRING, INDEFINITE, MAP, TAG, TEXT } from "../cbor/heads.js";
import { CborRef } from "../cbor/ref.js";
import { CborScanner } from "../cbor/scan.js";
import { DEFAULTS } from "../definition/options.js";
import { PilError } from "../errors/pil-error.js";
import { counted, type Explanation, type Part } from "./part.js";
import { attempt, faulty, type Range, type Reading, readingOf, ValueParts } from "./reading.js";

const CONTAINERS: Partial<Record<number, string>> = {
  [BYTE_STRING]: "bytes",
  [TEXT]: "text",
  [ARRAY]: "array",
  [MAP]: "map",
  [TAG]: "tag",
};

/** What every byte of one CBOR item means, such as a Definition's. Bad input is read up to its fault. */
export function explainCbor(input: Bytes): Explanation {
  const bytes = bytesOf(input);
  const { maxCborDepth } = DEFAULTS;
  const range = [0, bytes.length] as const;
  const fault = attempt(() => new CborScanner().scan(bytes, ...range, maxCborDepth, 0));
  const maker = new ValueParts();
  const reading = new CborExplainer(bytes, maker, maxCborDepth).value(range, fault ?? undefined);
  return { parts: [maker.make("item", range, reading)], ...(fault && { fault }) };
}

/** Breaks CBOR into its items, as far as they are well-formed. */
export class CborExplainer {
  readonly #bytes: Uint8Array;
  readonly #parts: ValueParts;
  readonly #maxDepth: number;
  readonly #scanner = new CborScanner();

  constructor(bytes: Uint8Array, parts: ValueParts, maxDepth: number) {
    this.#bytes = bytes;
    this.#parts = parts;
    this.#maxDepth = maxDepth;
  }

  /** A value that should be one item. `fault` is what its reader found, if anything. */
  value([start, end]: Range, fault: PilError | undefined): Reading {
    const item = this.#item("item", start, end);
    if (fault && item.end < end) {
      const rest = this.#parts.make("rest", [item.end, end], faulty(fault));
      return { ...faulty(fault), children: [item, rest] };
    }
    const { meaning, text, children } = item;
    const reading = fault ? faulty(fault) : { meaning, ...(text !== undefined && { text }) };
    return { ...reading, ...(children && { children }) };
  }

  /** The item at `start`. A broken one takes all up to `limit`. */
  #item(label: string, start: number, limit: number): Part {
    const scanner = this.#scanner;
    const outcome = attempt(() => scanner.skip(this.#bytes, start, limit, this.#maxDepth));
    const fault = outcome instanceof PilError ? outcome : undefined;
    const range = [start, outcome instanceof PilError ? limit : outcome] as const;
    const headEnd = attempt(() => scanner.head(this.#bytes, start, limit));
    if (headEnd instanceof PilError) return this.#parts.make(label, range, faulty(headEnd));

    const major = this.#bytes[start]! >> 5;
    const { argument } = scanner;
    const hasItems = CONTAINERS[major] && (major >= ARRAY || argument === INDEFINITE);
    const inside = hasItems && this.#container(range, headEnd, argument);
    const reading = fault
      ? { ...inside, ...faulty(fault) }
      : inside || this.#scalar(range, argument);
    return this.#parts.make(label, range, reading);
  }

  #scalar(range: Range, argument: number): Reading {
    const item = new CborRef(this.#bytes.subarray(...range));
    if (item.kind === "bytes") return { meaning: counted(argument, "byte") };
    const value = item.value();
    return value instanceof CborRef ? { meaning: `simple(${argument})` } : readingOf(value);
  }

  #container([start, end]: Range, headEnd: number, argument: number): Reading {
    const major = this.#bytes[start]! >> 5;
    const name = CONTAINERS[major]!;
    const isOpen = argument === INDEFINITE;
    const size = major === MAP ? counted(argument, "entry", "entries") : counted(argument, "item");
    const meaning =
      major === TAG && !isOpen
        ? `tag ${new CborRef(this.#bytes.subarray(start, end)).tag!}`
        : `${name} of ${isOpen ? "indefinite length" : size}`;
    const children = [this.#parts.make("head", [start, headEnd], { meaning, kind: "head" })];

    let at = headEnd;
    const closes = (): boolean => isOpen && this.#bytes[at] === BREAK;
    for (let index = 0; at < end && !closes() && this.#parts.hasRoom; index++) {
      const kind = major !== MAP ? undefined : index % 2 === 0 ? "key" : "value";
      const child = this.#item(kind ?? (major === TAG ? "item" : `[${index}]`), at, end);
      children.push(kind ? { ...child, kind } : child);
      at = child.end;
    }
    if (at < end) {
      const rest = { meaning: closes() ? `end of the ${name}` : counted(end - at, "more byte") };
      children.push(this.#parts.make(closes() ? "break" : "rest", [at, end], rest));
    }
    return { meaning, children };
  }
}
