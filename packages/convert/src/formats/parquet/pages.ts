import { crc32 } from "@pilpack/pac/scan";
import type { Encoding, SchemaElement } from "hyparquet";
import { parquetHeader } from "hyparquet/src/column.js";
import { deltaBinaryUnpack, deltaByteArray, deltaLengthByteArray } from "hyparquet/src/delta.js";
import { byteStreamSplit } from "hyparquet/src/encoding.js";
import { readPlain } from "hyparquet/src/plain.js";
import type { DataReader, PageHeader } from "hyparquet/src/types.js";
import type { Decompress } from "../columnar/in/expansion.js";
import { pastLimit } from "../columnar/in/file.js";
import { viewOf } from "@pilpack/core/scan";
import { textOf, textsIn } from "../columnar/text.js";
import { ConvertError } from "../../errors.js";
import { readHybrid } from "./hybrid.js";

/** A column of plain values, at any depth of the schema. */
export interface Leaf {
  readonly element: SchemaElement;
  /** The levels of a value that is there, and of one that repeats at the greatest depth. */
  readonly defined: number;
  readonly repeated: number;
  /** Whether its bytes are UTF-8, and are read as strings. */
  readonly isText: boolean;
  readonly convert: ((stored: never) => unknown) | undefined;
}

/** A leaf's pages in one row group. */
export interface Chunk {
  readonly bytes: Uint8Array;
  readonly decompress: Decompress;
}

const MAX_PAGE_VALUES = 2 ** 25;
const NO_LEVELS: Int32Array = new Int32Array(0);

/** Goes through a leaf's values and their levels, with one page decoded at a time. */
export class LeafCursor {
  readonly #leaf: Leaf;
  readonly #chunk: Chunk;
  readonly #reader: DataReader;
  #dictionary: unknown[] | undefined;
  #definitions = NO_LEVELS;
  #repetitions = NO_LEVELS;
  #value: (index: number) => unknown = () => null;
  #count = 0;
  #at = 0;
  #taken = 0;

  constructor(leaf: Leaf, chunk: Chunk) {
    this.#leaf = leaf;
    this.#chunk = chunk;
    this.#reader = { view: viewOf(chunk.bytes), offset: 0 };
  }

  /** The entries of the dictionary page, if there is one. */
  get dictionary(): readonly unknown[] | undefined {
    this.hasMore();
    return this.#dictionary;
  }

  /** How much of the next value's path is there. */
  get definition(): number {
    this.#need();
    return this.#definitions[this.#at]!;
  }

  /** The depth of the list that the next value continues, or 0 if it starts a row. */
  get repetition(): number {
    return this.hasMore() ? this.#repetitions[this.#at]! : 0;
  }

  /** The next value, or null where it or something above it is missing. */
  next(): unknown {
    if (this.#at === this.#count) this.#need();
    const { defined } = this.#leaf;
    const at = this.#at++;
    return defined === 0 || this.#definitions[at] === defined ? this.#value(this.#taken++) : null;
  }

  hasMore(): boolean {
    while (this.#at === this.#count) {
      if (this.#reader.offset >= this.#chunk.bytes.length) return false;
      this.#readPage();
    }
    return true;
  }

  #need(): void {
    if (!this.hasMore()) throw new Error("a row group claims more rows than it has");
  }

  #readPage(): void {
    const header = parquetHeader(this.#reader);
    const stored = take(this.#reader, header.compressed_page_size);
    if (header.crc !== undefined && header.crc >>> 0 !== crc32(stored, 0)) {
      fail("a page does not match its checksum");
    }
    const { dictionary_page_header: entries, data_page_header, data_page_header_v2 } = header;
    const page = entries ?? data_page_header ?? data_page_header_v2;
    if (!page) throw new Error("a page is of no known kind");
    const count = page.num_values;
    if (!(count >= 0)) throw new Error("a page has no count");
    if (count > MAX_PAGE_VALUES) throw pastLimit("a page", MAX_PAGE_VALUES, "values");

    if (entries) {
      const bytes = this.#chunk.decompress(stored, header.uncompressed_page_size);
      const entry = this.#valuesOf(bytes, "PLAIN", count);
      this.#dictionary = Array.from({ length: count }, (_, id) => entry(id));
      return;
    }
    const { defined, repeated } = this.#leaf;
    const [repetitions, definitions, values] = this.#partsOf(header, stored);
    this.#repetitions = levelsOf(repetitions, repeated, count);
    this.#definitions = levelsOf(definitions, defined, count);
    let present = count;
    for (const level of this.#definitions) if (level !== defined) present--;
    if (present > 0) this.#value = this.#valuesOf(values, page.encoding, present);
    [this.#count, this.#at, this.#taken] = [count, 0, 0];
  }

  /** The repetition levels, definition levels and values of a page in either version. */
  #partsOf(header: PageHeader, stored: Uint8Array): [Uint8Array, Uint8Array, Uint8Array] {
    const { data_page_header_v2: second, uncompressed_page_size: size } = header;
    const { decompress } = this.#chunk;
    const bytes = second ? stored : decompress(stored, size);
    const reader = { view: viewOf(bytes), offset: 0 };
    const levels = (most: number, length: number | undefined): Uint8Array =>
      take(reader, length ?? (most === 0 ? 0 : viewOf(take(reader, 4)).getInt32(0, true)));
    const repetitions = levels(this.#leaf.repeated, second?.repetition_levels_byte_length);
    const definitions = levels(this.#leaf.defined, second?.definition_levels_byte_length);
    const rest = bytes.subarray(reader.offset);
    return [
      repetitions,
      definitions,
      second?.is_compressed ? decompress(rest, size - reader.offset) : rest,
    ];
  }

  /** Reads values by their number, which must be asked for in order. */
  #valuesOf(
    bytes: Uint8Array,
    encoding: Encoding | undefined,
    count: number,
  ): (index: number) => unknown {
    const { element, isText, convert } = this.#leaf;
    if (!encoding) throw new ConvertError("file", "a page has an encoding that is not supported");
    if (encoding.endsWith("_DICTIONARY")) {
      const entries = this.#dictionary ?? [];
      const ids = readHybrid(bytes.subarray(1), bytes[0]!, count);
      return (index) => entries[ids[index]!] ?? fail("an index lies outside its dictionary");
    }
    if (element.type === "BYTE_ARRAY" && encoding === "PLAIN") {
      const next = byteArrays(bytes, isText);
      return convert ? () => convert(next() as never) : next;
    }
    const values = decodeValues(bytes, element, encoding, count);
    if (isText) return (index) => textOf(values[index] as Uint8Array);
    return convert ? (index) => convert(values[index] as never) : (index) => values[index];
  }
}

function fail(cause: string): never {
  throw new Error(cause);
}

function take(reader: DataReader, length: number): Uint8Array {
  const { view, offset } = reader;
  if (!(length >= 0 && (reader.offset += length) <= view.byteLength)) fail("a page is cut short");
  return new Uint8Array(view.buffer, view.byteOffset + offset, length);
}

function levelsOf(bytes: Uint8Array, most: number, count: number): Int32Array {
  return most === 0 ? NO_LEVELS : readHybrid(bytes, 32 - Math.clz32(most), count);
}

/** Each value follows its length. The library would make a view of each, and then a string. */
function byteArrays(bytes: Uint8Array, isText: boolean): () => unknown {
  const [view, text] = [viewOf(bytes), textsIn(bytes)];
  let end = 0;
  return () => {
    const start = end + 4;
    end = start + view.getUint32(end, true);
    if (end > bytes.length) fail("a value lies outside its page");
    return isText ? text(start, end) : bytes.subarray(start, end);
  };
}

function decodeValues(
  bytes: Uint8Array,
  element: SchemaElement,
  encoding: Encoding,
  count: number,
): ArrayLike<unknown> {
  // The library's own INT96 loses the day where the nanoseconds are negative.
  const { type, type_length } =
    element.type === "INT96"
      ? ({ type: "FIXED_LEN_BYTE_ARRAY", type_length: 12 } as const)
      : element;
  const reader = { view: viewOf(bytes), offset: 0 };
  let values: ArrayLike<unknown>;
  if (encoding === "PLAIN" || encoding === "BYTE_STREAM_SPLIT") {
    const least = type === "BOOLEAN" ? 1 / 8 : type === "FIXED_LEN_BYTE_ARRAY" ? type_length! : 4;
    if (!(least > 0 && count * least <= bytes.length))
      fail("a page claims more values than it has");
    values =
      encoding === "PLAIN"
        ? readPlain(reader, type!, count, type_length)
        : byteStreamSplit(reader, count, type!, type_length);
  } else if (encoding === "RLE" && type === "BOOLEAN") {
    values = Array.from(readHybrid(bytes.subarray(4), 1, count), Boolean);
  } else if (encoding === "DELTA_BINARY_PACKED") {
    const integers = (values = type === "INT32" ? new Int32Array(count) : new BigInt64Array(count));
    deltaBinaryUnpack(reader, count, integers);
  } else if (encoding === "DELTA_LENGTH_BYTE_ARRAY" || encoding === "DELTA_BYTE_ARRAY") {
    const arrays: Uint8Array[] = (values = []);
    (encoding === "DELTA_BYTE_ARRAY" ? deltaByteArray : deltaLengthByteArray)(
      reader,
      count,
      arrays,
    );
  } else throw new ConvertError("file", `the encoding ${encoding} is not supported`);
  if (reader.offset > bytes.length) fail("a page claims more values than it has");
  return values;
}
