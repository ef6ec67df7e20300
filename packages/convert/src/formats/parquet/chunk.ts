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

interface Page {
  header: PageHeader;
  stored: Uint8Array;
}

/** With fewer uses of each entry than this, a dictionary may take more than plain values do once both are compressed. */
const FEW_USES = 6;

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
  const levels = new ByteWriter();
  const { count, present } = writeLevels(levels, parts);
  const vectors = parts.map(({ vector }) => asStored(field, leaf, vector, path[0]!));
  const ways = encode(leaf, vectors, present, field.type.typeId === Type.Dictionary);
  const made = await Promise.all(ways.map((way) => pagesOf(way, levels.getBytes(), count, codec)));
  const sizeOf = (pages: Page[]): number =>
    pages.reduce((sum, { stored }) => sum + stored.length, 0);
  const pages = made.reduce((best, next) => (sizeOf(next) < sizeOf(best) ? next : best));

  const start = output.offset;
  let [saved, dataStart] = [0, start];
  for (const { header, stored } of pages) {
    dataStart = output.offset;
    writePageHeader(output, header);
    output.appendBytes(stored);
    saved += header.uncompressed_page_size - stored.length;
  }
  const hasDictionary = pages.length > 1;
  return {
    file_offset: BigInt(start),
    meta_data: {
      type: leaf.type!,
      encodings: hasDictionary ? ["PLAIN", "RLE", "RLE_DICTIONARY"] : ["PLAIN", "RLE"],
      path_in_schema: [...path],
      codec: codec.name,
      num_values: BigInt(count),
      total_compressed_size: BigInt(output.offset - start),
      total_uncompressed_size: BigInt(output.offset - start + saved),
      data_page_offset: BigInt(dataStart),
      ...(hasDictionary && { dictionary_page_offset: BigInt(start) }),
      statistics: { ...ways[0]!.bounds, null_count: BigInt(count - present) },
    },
  };
}

async function pagesOf(
  { bytes, dictionary }: Encoded,
  levels: Uint8Array,
  count: number,
  codec: Compressor,
): Promise<Page[]> {
  async function pageOf(
    header: Omit<PageHeader, `${string}_size`>,
    content: Uint8Array,
  ): Promise<Page> {
    const stored = await codec.compress(content);
    return {
      header: {
        ...header,
        uncompressed_page_size: content.length,
        compressed_page_size: stored.length,
      },
      stored,
    };
  }
  const data = (encoding: "PLAIN" | "RLE_DICTIONARY", values: Uint8Array): Promise<Page> => {
    const data_page_header = {
      num_values: count,
      encoding,
      definition_level_encoding: "RLE",
      repetition_level_encoding: "RLE",
    } as const;
    return pageOf({ type: "DATA_PAGE", data_page_header }, joined([levels, values]));
  };
  if (!dictionary) return [await data("PLAIN", bytes)];
  const [ids, width] = [new ByteWriter(), Math.max(1, 32 - Math.clz32(dictionary.size - 1))];
  ids.appendUint8(width);
  writeRleBitPackedHybrid(ids, dictionary.ids, width);
  const dictionary_page_header = { num_values: dictionary.size, encoding: "PLAIN" } as const;
  return Promise.all([
    pageOf({ type: "DICTIONARY_PAGE", dictionary_page_header }, bytes),
    data("RLE_DICTIONARY", ids.getBytes()),
  ]);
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

/** The ways to write some values that are worth trying. */
function encode(
  leaf: Leaf,
  parts: readonly Vector[],
  count: number,
  areCategories: boolean,
): Encoded[] {
  if (count === 0) return [{ bytes: NO_BYTES }];
  if (leaf.type === "BOOLEAN") return [{ bytes: plainBits(parts, count) }];
  if (parts[0]!.dictionary)
    return [withEntries(usedEntries(parts, count, areCategories), byteBounds)];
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
  if (!found) return [{ bytes: plain.bytes, bounds: boundsOf(plain) }];
  const coded = withEntries(found, boundsOf);
  return coded.dictionary!.size * FEW_USES > count ? [coded, { bytes: plain.bytes }] : [coded];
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
