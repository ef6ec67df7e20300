import type { RangedFile } from "@pilpack/compression";
import { checkOptions } from "@pilpack/core/scan";
import { type Field, Type } from "@uwdata/flechette";
import { type FileMetaData, parquetMetadata, parquetSchema, type RowGroup } from "hyparquet";
import { decodeFramed } from "../arrow/messages.js";
import {
  COLUMN_READ_RULES,
  type ColumnReadOptions,
  openColumns,
  type OpenedColumns,
  type OpenOptions,
} from "../columnar/in/records.js";
import type { ColumnFile, Elements, InBatch } from "../columnar/in/file.js";
import { childrenOf, memberAt } from "../columnar/types.js";
import { type ColumnSource, openSource } from "../columnar/in/source.js";
import { viewOf } from "@pilpack/core/scan";
import { absentIn, fromBase64, type Metadata } from "../columnar/metadata.js";
import { ConvertError } from "../../errors.js";
import { startsWith } from "../../file/chunks.js";
import { quoted } from "../../wording.js";
import { decompressorOf } from "./codecs.js";
import { ARROW_SCHEMA } from "./schema.js";
import { columnOf, type Nested } from "./nesting.js";
import { type Leaf, LeafCursor } from "./pages.js";

/** Writers give most text a dictionary. It is one for PIL if it is this small, and its entries repeat. */
const FEW_ENTRIES = 256;

/** Opens a Parquet file. It is read a row group at a time, and only the columns that are wanted. */
export async function readParquet(
  source: ColumnSource,
  given?: ColumnReadOptions,
): Promise<OpenedColumns> {
  return parquetIn(source, checkOptions(given, COLUMN_READ_RULES));
}

/** The same within the package. */
export function parquetIn(source: ColumnSource, options: OpenOptions): Promise<OpenedColumns> {
  return openColumns("Parquet", () => openParquet(source), options);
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
  const hints = arrowFields(metadata);
  function nested(index: number): Nested {
    const hint = hints[index]?.name === nodes[index]!.element.name ? hints[index] : undefined;
    return columnOf(nodes[index]!, hint, metadata.has("org.apache.spark.version"));
  }
  const cursorOf = (group: RowGroup, leaf: Leaf): Promise<LeafCursor> =>
    openChunk(file, group, places.get(leaf.element)!, leaf);

  async function entriesOf(
    index: number,
    keys: readonly string[],
  ): Promise<readonly unknown[] | undefined> {
    const [{ field, leaves }, group] = [nested(index), groups[0]];
    const member = memberAt(field, keys)!;
    const leaf = leaves[leavesOf(field).indexOf(member)];
    if (!group || !leaf?.isText) return undefined;
    const { dictionary } = await cursorOf(group, leaf);
    if (leaf.element.converted_type === "ENUM" || member.type.typeId === Type.Dictionary)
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
    type: () => nested(index).field,
    entries: (keys: readonly string[]) => entriesOf(index, keys),
  }));
  return { metadata, columns, batches, lookAhead: batches };
}

async function readFooter(file: RangedFile): Promise<FileMetaData> {
  const tail = await file.read(file.size - 8, file.size);
  if (startsWith(tail.subarray(4), "PARE"))
    throw new ConvertError("file", "it is encrypted Parquet, which is not supported");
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
  const { meta_data: chunk, file_path, crypto_metadata } = group.columns[place] ?? {};
  if (crypto_metadata) {
    const detail = `the column ${quoted(leaf.element.name)} is encrypted, which is not supported; leave it out`;
    throw new ConvertError("file", detail);
  }
  if (file_path) throw new ConvertError("file", "its columns are kept in other files");
  if (!chunk || chunk.type !== leaf.element.type) throw new Error("a row group lacks a column");
  // Some writers put 0 where there is no dictionary.
  const start = Number(chunk.dictionary_page_offset || chunk.data_page_offset);
  const bytes = await file.read(start, start + Number(chunk.total_compressed_size));
  return new LeafCursor(leaf, { bytes, decompress: await decompressorOf(chunk.codec) });
}

function leavesOf(field: Field): Field[] {
  const children = childrenOf(field.type);
  return children.length > 0 ? children.flatMap(leavesOf) : [field];
}

/** The types that the columns had in Arrow, if the file says. */
function arrowFields(metadata: Metadata): readonly Field[] {
  const text = metadata.get(ARROW_SCHEMA);
  return text === undefined ? [] : (decodeFramed(fromBase64(text)).schema?.fields ?? []);
}
