import type { Field } from "@pilpack/core/scan";
import type { Statistics } from "hyparquet";
import { ByteWriter, type ParquetWriter } from "hyparquet-writer";
import { writePageHeader } from "hyparquet-writer/src/datapage.js";
import { writeRleBitPackedHybrid } from "hyparquet-writer/src/encoding.js";
import { snappyCompress } from "hyparquet-writer/src/snappy.js";
import { uuidText } from "../columnar/in/spelling.js";
import type { NullableVector, OutColumn } from "../columnar/out/batches.js";
import { textVector } from "../columnar/out/vectors.js";
import {
  byteBounds,
  dictionaryOf,
  hasValue,
  numberBounds,
  type Part,
  type Plain,
  plainBits,
  plainBytes,
  plainNumbers,
} from "./plain.js";
import { leafOf } from "./schema.js";

type ColumnChunk = ParquetWriter["row_groups"][number]["columns"][number];
type PageHeader = Parameters<typeof writePageHeader>[1];

/** A column's values: plain, or as numbers in a dictionary whose entries are. */
interface Encoded {
  bytes: Uint8Array;
  dictionary?: { size: number; ids: Int32Array };
  bounds?: Statistics;
}

/** The definition levels of a value or an empty list, and of a list's element. */
const [NOT_NULL, ELEMENT] = [1, 3];

/**
 * Writes one column of a row group, as one page and any dictionary. The library's own way there
 * needs a JavaScript value for each row, and its dictionaries take -0 for 0.
 */
export function writeChunk(
  output: ByteWriter,
  { name, field }: OutColumn,
  vectors: readonly NullableVector[],
): ColumnChunk {
  const page = new ByteWriter();
  const { count, present } = writeLevels(page, vectors, field.isArray);
  const { bytes, dictionary, bounds } = encode(
    field,
    vectors.map((vector) => vector.elements ?? vector),
    present,
  );
  const start = output.offset;
  let saved = 0;
  function writePage(header: Omit<PageHeader, `${string}_size`>, content: Uint8Array): void {
    const stored = snappyCompress(content);
    writePageHeader(output, {
      ...header,
      uncompressed_page_size: content.length,
      compressed_page_size: stored.length,
    });
    output.appendBytes(stored);
    saved += content.length - stored.length;
  }

  if (dictionary) {
    const dictionary_page_header = { num_values: dictionary.size, encoding: "PLAIN" } as const;
    writePage({ type: "DICTIONARY_PAGE", dictionary_page_header }, bytes);
    const width = Math.max(1, 32 - Math.clz32(dictionary.size - 1));
    page.appendUint8(width);
    writeRleBitPackedHybrid(page, dictionary.ids, width);
  } else page.appendBytes(bytes);
  const data_page_offset = BigInt(output.offset);
  const encoding = dictionary ? "RLE_DICTIONARY" : "PLAIN";
  const levels = { definition_level_encoding: "RLE", repetition_level_encoding: "RLE" } as const;
  writePage(
    { type: "DATA_PAGE", data_page_header: { num_values: count, encoding, ...levels } },
    page.getBytes(),
  );

  return {
    file_offset: BigInt(start),
    meta_data: {
      type: leafOf(field.scalar).type!,
      encodings: dictionary ? ["PLAIN", "RLE", encoding] : ["PLAIN", "RLE"],
      path_in_schema: field.isArray ? [name, "list", "element"] : [name],
      codec: "SNAPPY",
      num_values: BigInt(count),
      total_compressed_size: BigInt(output.offset - start),
      total_uncompressed_size: BigInt(output.offset - start + saved),
      data_page_offset,
      ...(dictionary && { dictionary_page_offset: BigInt(start) }),
      statistics: { ...bounds, null_count: BigInt(count - present) },
    },
  };
}

/** Returns how many levels there are, and how many of them have a value. */
function writeLevels(
  page: ByteWriter,
  vectors: readonly NullableVector[],
  isList: boolean,
): { count: number; present: number } {
  const most = vectors.reduce(
    (sum, { length, elements }) => sum + length + (elements?.length ?? 0),
    0,
  );
  const [repetitions, definitions] = [new Uint8Array(isList ? most : 0), new Uint8Array(most)];
  let [count, present] = [0, 0];
  for (const { length, validity, nullCount, offsets, elements } of vectors) {
    present += elements?.length ?? length - nullCount;
    for (let row = 0; row < length; row++) {
      const size = isList ? offsets![row + 1]! - offsets![row]! : 0;
      if (size === 0) definitions[count++] = hasValue(validity, row) ? NOT_NULL : 0;
      for (let n = 0; n < size; n++) {
        repetitions[count] = n === 0 ? 0 : 1;
        definitions[count++] = ELEMENT;
      }
    }
  }
  const write = (levels: Uint8Array, width: number): void => {
    const at = page.index;
    page.appendUint32(0);
    const length = writeRleBitPackedHybrid(page, levels.subarray(0, count), width);
    page.view.setUint32(at, length, true);
  };
  if (isList) write(repetitions, 1);
  write(definitions, isList ? 2 : 1);
  return { count, present };
}

function encode({ scalar, values }: Field, parts: readonly Part[], count: number): Encoded {
  if (count === 0) return { bytes: new Uint8Array(0) };
  if (scalar === "BOOL") return { bytes: plainBits(parts, count) };
  if (values) return withEntries(usedEntries(values, parts, count), byteBounds);
  const isNumber = leafOf(scalar).type !== "BYTE_ARRAY";
  const plain = isNumber
    ? plainNumbers(parts, count, scalar)
    : plainBytes(scalar === "UUID" ? parts.map(asUuidText) : parts, count);
  const boundsOf = (some: Plain): Statistics =>
    isNumber ? numberBounds(some, scalar) : scalar === "CBOR" ? {} : byteBounds(some);
  const found = dictionaryOf(plain);
  return found ? withEntries(found, boundsOf) : { bytes: plain.bytes, bounds: boundsOf(plain) };
}

function withEntries(
  { entries, ids }: { entries: Plain; ids: Int32Array },
  boundsOf: (entries: Plain) => Statistics,
): Encoded {
  const dictionary = { size: entries.offsets.length - 1, ids };
  return { bytes: entries.bytes, dictionary, bounds: boundsOf(entries) };
}

/** The entries and literals that some rows use, in the order of their first use. */
function usedEntries(
  texts: readonly string[],
  parts: readonly Part[],
  count: number,
): { entries: Plain; ids: Int32Array } {
  const used = new Map<string, number>();
  const idOf = (text: string): number => used.get(text) ?? used.set(text, used.size).size - 1;
  const ids = new Int32Array(count);
  let at = 0;
  for (const { length, values, validity, literals } of parts) {
    const own = new Int32Array(values.buffer);
    for (let row = 0; row < length; row++) {
      if (hasValue(validity, row)) ids[at++] = idOf(literals!.get(row) ?? texts[own[row]!]!);
    }
  }
  return { entries: plainBytes([textVector([...used.keys()])], used.size), ids };
}

function asUuidText(part: Part): Part {
  const { length, values, validity } = part;
  const text = (_: unknown, row: number): string =>
    hasValue(validity, row) ? uuidText(values, 16 * row) : "";
  return { ...part, ...textVector(Array.from({ length }, text)) };
}
