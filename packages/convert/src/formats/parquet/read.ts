import type { RangedFile } from "@pilpack/compression";
import { checkOptions } from "@pilpack/core/scan";
import { Type } from "@uwdata/flechette";
import { type FileMetaData, parquetMetadata, parquetSchema, type RowGroup } from "hyparquet";
import { decodeFramed } from "../arrow/messages.js";
import {
  COLUMN_READ_RULES,
  type ColumnFile,
  type ColumnReadOptions,
  openColumns,
  type OpenedColumns,
} from "../columnar/in/records.js";
import type { Elements, InBatch } from "../columnar/in/shapes.js";
import { type ColumnSource, openSource } from "../columnar/in/source.js";
import { viewOf } from "@pilpack/core/scan";
import { absentIn, fromBase64, type Metadata } from "../columnar/metadata.js";
import { ConvertError } from "../../errors.js";
import { startsWith } from "../../file/chunks.js";
import { decompressorOf } from "./codecs.js";
import { columnOf, type Nested } from "./nesting.js";
import { type Leaf, LeafCursor } from "./pages.js";

/** Writers give most text a dictionary. It is one for PIL if it is this small, and its entries repeat. */
const FEW_ENTRIES = 256;

/** Opens a Parquet file. It is read a row group at a time, and only the columns that are wanted. */
export async function readParquet(
  source: ColumnSource,
  given?: ColumnReadOptions,
): Promise<OpenedColumns> {
  return openColumns("Parquet", () => openParquet(source), checkOptions(given, COLUMN_READ_RULES));
}

async function openParquet(source: ColumnSource): Promise<ColumnFile> {
  const opened = await openSource(source);
  if (!startsWith(opened.start, "PAR")) throw new ConvertError("file", "this is not Parquet");
  const file = await opened.ranges();
  const footer = await readFooter(file);
  const metadata = new Map(footer.key_value_metadata?.map(({ key, value }) => [key, value ?? ""]));
  const nodes = parquetSchema(footer).children;
  const groups = footer.row_groups.filter(({ num_rows }) => num_rows !== 0n);
  const places = new Map(
    footer.schema.filter(({ type }) => type).map((element, place) => [element, place]),
  );
  const nested = (index: number): Nested =>
    columnOf(nodes[index]!, metadata.has("org.apache.spark.version"));
  const cursorOf = (group: RowGroup, leaf: Leaf): Promise<LeafCursor> =>
    openChunk(file, group, places.get(leaf.element)!, leaf);

  let categorical: ReadonlySet<string> | undefined;
  async function entriesOf(index: number): Promise<readonly unknown[] | undefined> {
    const [leaf, group] = [nested(index).leaves[0]!, groups[0]];
    if (!group || !leaf.isText) return undefined;
    const { dictionary } = await cursorOf(group, leaf);
    const { name, converted_type } = leaf.element;
    if (converted_type === "ENUM" || (categorical ??= arrowDictionaries(metadata)).has(name))
      return dictionary;
    const most = Math.min(FEW_ENTRIES, Number(group.num_rows) / 2);
    return dictionary && dictionary.length <= most ? dictionary : undefined;
  }

  async function* batches(
    chosen: readonly number[],
    elements: Elements,
  ): AsyncGenerator<InBatch, void> {
    const [columns, absent] = [chosen.map(nested), absentIn(metadata)];
    for (const group of groups) {
      const cursors = await Promise.all(
        columns.map(({ leaves }) => Promise.all(leaves.map((leaf) => cursorOf(group, leaf)))),
      );
      const readers = columns.map(({ reader }, c) => reader(cursors[c]!, elements));
      yield { length: Number(group.num_rows), readers, absent };
      if (cursors.flat().some((cursor) => cursor.hasMore())) {
        throw new Error("a row group has more rows than it claims");
      }
    }
  }

  const columns = nodes.map(({ element }, index) => ({
    name: element.name,
    shape: () => nested(index).shape,
    entries: () => entriesOf(index),
  }));
  return { metadata, columns, batches };
}

async function readFooter(file: RangedFile): Promise<FileMetaData> {
  const tail = await file.read(file.size - 8, file.size);
  if (startsWith(tail.subarray(4), "PARE")) throw new ConvertError("file", "the file is encrypted");
  if (!startsWith(tail.subarray(4), "PAR1")) throw new Error("the file has no footer");
  const bytes = await file.read(file.size - 8 - viewOf(tail).getUint32(0, true), file.size);
  const footer = parquetMetadata(bytes.slice().buffer, { geoparquet: false });

  const groups = footer.row_groups;
  if (groups.reduce((sum, { num_rows }) => sum + num_rows, 0n) !== footer.num_rows) {
    throw new Error(`it claims ${footer.num_rows} rows, and its row groups do not agree`);
  }
  const sizes = groups.flatMap(({ columns }) =>
    columns.map(({ meta_data }) => meta_data?.total_compressed_size),
  );
  if (sizes.reduce((sum, size) => sum + Math.abs(Number(size ?? 0)), 0) > file.size) {
    throw new Error("its columns claim more bytes than it has");
  }
  return footer;
}

async function openChunk(
  file: RangedFile,
  group: RowGroup,
  place: number,
  leaf: Leaf,
): Promise<LeafCursor> {
  const { meta_data: chunk, file_path } = group.columns[place] ?? {};
  if (file_path) throw new ConvertError("file", "its columns are kept in other files");
  if (!chunk || chunk.type !== leaf.element.type) throw new Error("a row group lacks a column");
  // Some writers put 0 where there is no dictionary.
  const start = Number(chunk.dictionary_page_offset || chunk.data_page_offset);
  const bytes = await file.read(start, start + Number(chunk.total_compressed_size));
  return new LeafCursor(leaf, { bytes, decompress: await decompressorOf(chunk.codec) });
}

/** The columns that were dictionaries in Arrow, such as pandas' categories, if the file says. */
function arrowDictionaries(metadata: Metadata): Set<string> {
  const text = metadata.get("ARROW:schema");
  const fields = text === undefined ? [] : (decodeFramed(fromBase64(text)).schema?.fields ?? []);
  return new Set(
    fields.filter(({ type }) => type.typeId === Type.Dictionary).map(({ name }) => name),
  );
}
