import type { Definition, StreamOf } from "@pilpack/core";
import { checkOptions } from "@pilpack/core/scan";
import { ByteWriter, ParquetWriter } from "hyparquet-writer";
import { absentEntries, definitionEntry } from "../columnar/metadata.js";
import {
  type BatchWriter,
  COLUMN_WRITE_RULES,
  type ColumnWriteOptions,
  type NullableVector,
  type OutColumn,
  writeBatches,
} from "../columnar/out/batches.js";
import type { Vector } from "../columnar/out/vectors.js";
import { type OpenPac, type Rows, selectRows } from "../../rows.js";
import { writeChunk } from "./chunk.js";
import { schemaOf } from "./schema.js";

/** A row group ends with the PAC that takes it past this much memory, at a rough count. */
const GROUP_BYTES = 24 * 2 ** 20;
const BYTES_PER_VALUE = 32;

/** PACs of one Definition as a Parquet file with snappy, a row group at a time. */
export function writeParquet(
  pacs: StreamOf<OpenPac>,
  given?: ColumnWriteOptions,
): AsyncGenerator<Uint8Array, void> {
  const options = checkOptions(given, COLUMN_WRITE_RULES);
  return parquetOf(selectRows(pacs, options), options);
}

/** The same for rows that have been selected. */
export function parquetOf(
  rows: AsyncIterable<Rows>,
  options: ColumnWriteOptions,
): AsyncGenerator<Uint8Array, void> {
  return writeBatches(rows, options, (definition, columns) => new GroupWriter(definition, columns));
}

class GroupWriter implements BatchWriter {
  readonly #definition: Definition;
  readonly #columns: readonly OutColumn[];
  readonly #output = new ByteWriter();
  readonly #writer: ParquetWriter;
  readonly #batches: (readonly NullableVector[])[] = [];
  #bytes = 0;

  constructor(definition: Definition, columns: readonly OutColumn[]) {
    this.#definition = definition;
    this.#columns = columns;
    this.#writer = new ParquetWriter({ writer: this.#output, schema: schemaOf(columns) });
  }

  write(batch: readonly NullableVector[]): Uint8Array | undefined {
    this.#batches.push(batch);
    for (const vector of batch) this.#bytes += sizeOf(vector);
    if (this.#bytes < GROUP_BYTES) return undefined;
    this.#writeGroup();
    return this.#take();
  }

  finish(absent: readonly string[]): Uint8Array {
    if (this.#batches.length > 0) this.#writeGroup();
    const entries = [definitionEntry(this.#definition), ...absentEntries(absent)];
    this.#writer.kvMetadata = entries.map(([key, value]) => ({ key, value }));
    void this.#writer.finish();
    return this.#take();
  }

  #writeGroup(): void {
    const batches = this.#batches.splice(0);
    this.#bytes = 0;
    const columns = this.#columns.map((column, c) =>
      writeChunk(
        this.#output,
        column,
        batches.map((batch) => batch[c]!),
      ),
    );
    const num_rows = BigInt(batches.reduce((sum, [first]) => sum + first!.length, 0));
    const total_byte_size = columns.reduce(
      (sum, { meta_data }) => sum + meta_data!.total_uncompressed_size,
      0n,
    );
    this.#writer.row_groups.push({ columns, num_rows, total_byte_size });
    this.#writer.num_rows += num_rows;
  }

  #take(): Uint8Array {
    const bytes = this.#output.getBytes().slice();
    this.#output.index = 0;
    return bytes;
  }
}

function sizeOf({ length, values, elements }: Vector): number {
  return BYTES_PER_VALUE * (length + 16) + values.length + (elements ? sizeOf(elements) : 0);
}
