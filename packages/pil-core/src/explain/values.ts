import type { Source } from "../bytes/source.js";
import { BREAK, INDEFINITE } from "../cbor/heads.js";
import { CborRef } from "../cbor/ref.js";
import { CborScanner } from "../cbor/scan.js";
import { cbor } from "../decode/cbor.js";
import type { Decoder } from "../decode/decoder.js";
import type { TypeReader } from "../decode/type-reader.js";
import type { Field, Layout } from "../definition/layout.js";
import { WIDTHS } from "../definition/types.js";
import { describe } from "../errors/mismatch.js";
import { PilError } from "../errors/pil-error.js";
import { ArrayScanner } from "../frame/array.js";
import { DIRECT } from "../frame/states.js";
import { formatTimestamp, type TimestampType } from "../json/timestamp.js";
import { Literal } from "../record/literal.js";
import { counted, type Part } from "./part.js";

/** The most parts that one value is broken into. The rest of it is shown as one. */
const MOST_PARTS = 256;

type Reading = Pick<Part, "meaning" | "children">;
type Range = readonly [start: number, end: number];

/** What a field's value means, and its parts if it is an array or CBOR. */
export function explainValue(
  field: Field,
  { layout, readers }: Decoder,
  state: number,
  source: Source,
  range: Range,
): Reading {
  const reader = readers[field.index]!;
  const parts = new Parts(field, layout, source);
  if (state === DIRECT) return parts.scalar(reader.direct!, range, true);
  return reader.element ? parts.array(reader.element, range) : parts.scalar(reader.offset!, range);
}

/** The detail of the error that `read` throws, in place of what it would have given. */
function orFault(read: () => Reading): Reading {
  try {
    return read();
  } catch (error) {
    if (error instanceof PilError) return { meaning: error.detail };
    throw error;
  }
}

function timeOf(ticks: bigint, type: TimestampType): string {
  const time = formatTimestamp(ticks, type);
  return time === undefined ? String(ticks) : `${time} (${ticks})`;
}

function show(value: unknown): string {
  if (typeof value === "bigint") return String(value);
  return Object.is(value, -0) ? "-0" : describe(value);
}

class Parts {
  readonly #field: Field;
  readonly #source: Source;
  readonly #layout: Layout;
  #left = MOST_PARTS;

  constructor(field: Field, layout: Layout, source: Source) {
    this.#layout = layout;
    this.#field = field;
    this.#source = source;
  }

  scalar(type: TypeReader, [start, end]: Range, isDirect = false): Reading {
    const { values, scalar: name } = this.#field;
    return orFault(() => {
      if (name === "BYTES") return { meaning: counted(end - start, "byte") };
      if (name === "CBOR") {
        cbor.checkOf(this.#field, this.#layout)(this.#source, start, end);
        return this.#cbor([start, end]);
      }
      const read = type.read(this.#source, start, end);
      const value = read instanceof Literal ? read.text : read;
      if (name.startsWith("TIMESTAMP"))
        return { meaning: timeOf(value as bigint, name as TimestampType) };
      if (name === "UUID") return { meaning: value as string };
      if (!values) return { meaning: show(value) };
      const id = this.#source.bytes
        .subarray(start, end)
        .reduceRight((sum, byte) => 256 * sum + byte, 0);
      return { meaning: `${isDirect ? `ID ${id}:` : "literal"} ${show(value)}` };
    });
  }

  array(element: TypeReader, [start, end]: Range): Reading {
    const { bytes } = this.#source;
    const scanner = new ArrayScanner();
    return orFault(() => {
      scanner.scan(bytes, start, end, WIDTHS[this.#field.scalar]);
      const { count, first } = scanner;
      const counter = this.#part("count", [start, scanner.table], { meaning: String(count) });
      const ends: Part[] = [];
      const elements: Part[] = [];
      while (elements.length < count && this.#left > 0) {
        const label = `[${elements.length}]`;
        const { table } = scanner;
        scanner.next(bytes);
        const range = [scanner.start, scanner.end] as const;
        if (scanner.table > table) {
          const meaning = `ends at ${scanner.end - first}`;
          ends.push(this.#part(`${label} end`, [table, scanner.table], { meaning }));
        }
        elements.push(this.#part(label, range, this.scalar(element, range)));
      }
      const more = count - elements.length;
      if (more > 0) {
        const meaning = `${more} more`;
        if (scanner.table < first)
          ends.push(this.#part("ends", [scanner.table, first], { meaning }));
        elements.push(this.#part("elements", [scanner.end, end], { meaning }));
      }
      return { meaning: counted(count, "element"), children: [counter, ...ends, ...elements] };
    });
  }

  #cbor([start, end]: Range): Reading {
    const { bytes } = this.#source;
    const item = new CborRef(bytes.subarray(start, end));
    const { kind } = item;
    const scanner = new CborScanner();
    let at = scanner.head(bytes, start, end);
    const { argument } = scanner;
    const open = argument === INDEFINITE;
    if (!open && kind !== "array" && kind !== "map" && kind !== "tag") {
      if (kind === "bytes") return { meaning: counted(argument, "byte") };
      const value = item.value();
      return { meaning: value instanceof CborRef ? `simple(${argument})` : show(value) };
    }

    const size = open ? "indefinite length" : counted(argument, ...nounOf(kind));
    const meaning = kind === "tag" ? `tag ${item.tag!}` : `${kind} of ${size}`;
    const children = [this.#part("head", [start, at], { meaning })];
    for (const child of item.items()) {
      if (this.#left <= 0) break;
      const range = [at, (at += child.bytes.length)] as const;
      const index = children.length - 1;
      const role = index % 2 === 0 ? "key" : "value";
      const label = kind === "map" ? role : kind === "tag" ? "item" : `[${index}]`;
      children.push(this.#part(label, range, this.#cbor(range)));
    }
    if (at < end) {
      const closes = bytes[at] === BREAK;
      const rest = { meaning: closes ? `end of the ${kind}` : counted(end - at, "more byte") };
      children.push(this.#part(closes ? "break" : "rest", [at, end], rest));
    }
    return { meaning, children };
  }

  #part(label: string, [start, end]: Range, reading: Reading): Part {
    this.#left--;
    return { section: "variable", label, start, end, field: this.#field.name, ...reading };
  }
}

function nounOf(kind: string): [noun: string, plural?: string] {
  return kind === "map" ? ["entry", "entries"] : ["item"];
}
