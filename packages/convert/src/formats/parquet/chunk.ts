import { Type } from "@uwdata/flechette";
import type { Statistics } from "hyparquet";
import { ByteWriter, type ParquetWriter } from "hyparquet-writer";
import { writePageHeader } from "hyparquet-writer/src/datapage.js";
import { writeRleBitPackedHybrid } from "hyparquet-writer/src/encoding.js";
import { joined } from "../../file/chunks.js";
import { NO_BYTES, textVector, VALUE, type Vector } from "../columnar/out/vector.js";
import type { Compressor } from "./codecs.js";
import type { LeafPart } from "./levels.js";
import {
  byteBounds,
  dictionaryOf,
  numberBounds,
  type Plain,
  plainBits,
  plainBytes,
  plainFixed,
} from "./plain.js";
import { type Leaf, leafOf } from "./schema.js";
import { asStored } from "./stored.js";

type ColumnChunk = ParquetWriter["row_groups"][number]["columns"][number];
type PageHeader = Parameters<typeof writePageHeader>[1];

/** A column's values: plain, or as numbers in a dictionary whose entries are. */
interface Encoded {
  bytes: Uint8Array;
  dictionary?: { size: number; ids: Int32Array };
  bounds?: Statistics;
}

/**
 * Writes one leaf of a row group, as one page and any dictionary. The library's own way there
 * needs a JavaScript value for each row, and its dictionaries take -0 for 0.
 */
export async function writeChunk(
  output: ByteWriter,
  parts: readonly LeafPart[],
  codec: Compressor,
): Promise<ColumnChunk> {
  const { field, path } = parts[0]!;
  const leaf = leafOf(field);
  const page = new ByteWriter();
  const { count, present } = writeLevels(page, parts);
  const vectors = parts.map(({ vector }) => asStored(field, leaf, vector, path[0]!));
  const { bytes, dictionary, bounds } = encode(
    leaf,
    vectors,
    present,
    field.type.typeId === Type.Dictionary,
  );
  const start = output.offset;
  let saved = 0;
  async function writePage(
    header: Omit<PageHeader, `${string}_size`>,
    content: Uint8Array,
  ): Promise<void> {
    const stored = await codec.compress(content);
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
    await writePage({ type: "DICTIONARY_PAGE", dictionary_page_header }, bytes);
    const width = Math.max(1, 32 - Math.clz32(dictionary.size - 1));
    page.appendUint8(width);
    writeRleBitPackedHybrid(page, dictionary.ids, width);
  } else page.appendBytes(bytes);
  const data_page_offset = BigInt(output.offset);
  const encoding = dictionary ? "RLE_DICTIONARY" : "PLAIN";
  const levels = { definition_level_encoding: "RLE", repetition_level_encoding: "RLE" } as const;
  await writePage(
    { type: "DATA_PAGE", data_page_header: { num_values: count, encoding, ...levels } },
    page.getBytes(),
  );

  return {
    file_offset: BigInt(start),
    meta_data: {
      type: leaf.type!,
      encodings: dictionary ? ["PLAIN", "RLE", encoding] : ["PLAIN", "RLE"],
      path_in_schema: [...path],
      codec: codec.name,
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
  parts: readonly LeafPart[],
): { count: number; present: number } {
  const { defined, repeated } = parts[0]!.levels;
  function write(levels: Uint8Array, most: number): void {
    const at = page.index;
    page.appendUint32(0);
    const length = writeRleBitPackedHybrid(page, levels, 32 - Math.clz32(most));
    page.view.setUint32(at, length, true);
  }
  const definitions = joined(parts.map(({ levels }) => levels.definitions));
  if (repeated > 0) write(joined(parts.map(({ levels }) => levels.repetitions)), repeated);
  if (defined > 0) write(definitions, defined);
  let present = 0;
  for (let n = 0; n < definitions.length; n++) if (definitions[n] === defined) present++;
  return { count: definitions.length, present };
}

function encode(
  leaf: Leaf,
  parts: readonly Vector[],
  count: number,
  areCategories: boolean,
): Encoded {
  if (count === 0) return { bytes: NO_BYTES };
  if (leaf.type === "BOOLEAN") return { bytes: plainBits(parts, count) };
  if (parts[0]!.dictionary)
    return withEntries(usedEntries(parts, count, areCategories), byteBounds);
  const plain = leaf.type === "BYTE_ARRAY" ? plainBytes(parts, count) : plainFixed(parts, count);
  function boundsOf(some: Plain): Statistics {
    if (
      leaf.type === "FIXED_LEN_BYTE_ARRAY" ||
      leaf.type === "INT96" ||
      leaf.converted_type === "JSON"
    )
      return {};
    return leaf.type === "BYTE_ARRAY" ? byteBounds(some) : numberBounds(some, leaf);
  }
  const found = (parts[0]!.width ?? 4) >= 4 && dictionaryOf(plain);
  return found ? withEntries(found, boundsOf) : { bytes: plain.bytes, bounds: boundsOf(plain) };
}

function withEntries(
  { entries, ids }: { entries: Plain; ids: Int32Array },
  boundsOf: (entries: Plain) => Statistics,
): Encoded {
  const dictionary = { size: entries.offsets.length - 1, ids };
  return { bytes: entries.bytes, dictionary, bounds: boundsOf(entries) };
}

/** The entries and literals that some rows use, in the order of their first use. Categories keep their order, used or not. */
function usedEntries(
  parts: readonly Vector[],
  count: number,
  areCategories: boolean,
): { entries: Plain; ids: Int32Array } {
  const used = new Map<string, number>();
  const idOf = (text: string): number => used.get(text) ?? used.set(text, used.size).size - 1;
  const { entries } = parts[0]!.dictionary!;
  /** Each entry's new ID, plus one. */
  const known = new Int32Array(entries.length);
  if (areCategories) entries.forEach(idOf);
  const ids = new Int32Array(count);
  let at = 0;
  for (const { states, values, dictionary } of parts) {
    const [own, { literals }] = [new Int32Array(values.buffer), dictionary!];
    for (let row = 0; row < states.length; row++) {
      if (states[row] !== VALUE) continue;
      const literal = literals.size > 0 ? literals.get(row) : undefined;
      ids[at++] =
        literal === undefined
          ? (known[own[row]!] ||= idOf(entries[own[row]!]!) + 1) - 1
          : idOf(literal);
    }
  }
  return { entries: plainBytes([textVector([...used.keys()])], used.size), ids };
}
