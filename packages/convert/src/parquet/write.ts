import type { Definition, ScalarName, StreamOf } from "@pilpack/core";
import { checkOptions, type Field } from "@pilpack/core/scan";
import { ByteWriter, type ColumnSource, ParquetWriter } from "hyparquet-writer";
import { uuidText } from "../columnar/in/spelling.js";
import { absentEntries, definitionEntry } from "../columnar/metadata.js";
import {
  type BatchWriter,
  COLUMN_WRITE_RULES,
  type ColumnWriteOptions,
  type NullableVector,
  type OpenPac,
  type OutColumn,
  writeBatches,
} from "../columnar/out/batches.js";
import type { Vector } from "../columnar/out/vectors.js";
import { textsIn } from "../columnar/text.js";
import { schemaOf, withJsonAsText } from "./schema.js";

/** A row group ends with the PAC that takes it past this much memory, at a rough count. */
const GROUP_BYTES = 24 * 2 ** 20;
const BYTES_PER_VALUE = 32;

const NUMBERS = {
  U8: Uint8Array,
  U16: Uint16Array,
  U32: Uint32Array,
  U64: BigUint64Array,
  I8: Int8Array,
  I16: Int16Array,
  I32: Int32Array,
  I64: BigInt64Array,
  F32: Float32Array,
  F64: Float64Array,
  TIMESTAMP_MS: BigInt64Array,
  TIMESTAMP_US: BigInt64Array,
  TIMESTAMP_NS: BigInt64Array,
  REF16: Uint16Array,
};

/** PACs of one Definition as a Parquet file with snappy, a row group at a time. */
export function writeParquet(
  pacs: StreamOf<OpenPac>,
  given?: ColumnWriteOptions,
): AsyncGenerator<Uint8Array, void> {
  const options = checkOptions(given, COLUMN_WRITE_RULES);
  return writeBatches(pacs, options, (definition, columns) => new GroupWriter(definition, columns));
}

class GroupWriter implements BatchWriter {
  readonly #definition: Definition;
  readonly #columns: readonly OutColumn[];
  readonly #output = new ByteWriter();
  readonly #writer: ParquetWriter;
  #batches: (readonly NullableVector[])[] = [];
  #bytes = 0;

  constructor(definition: Definition, columns: readonly OutColumn[]) {
    this.#definition = definition;
    this.#columns = columns;
    const schema = withJsonAsText(schemaOf(columns));
    this.#writer = new ParquetWriter({ writer: this.#output, schema });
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
    this.#writer.schema = schemaOf(this.#columns);
    void this.#writer.finish();
    return this.#take();
  }

  #writeGroup(): void {
    const batches = this.#batches.splice(0);
    this.#bytes = 0;
    const columnData = this.#columns.map(({ name, field }, c): ColumnSource => {
      const data: unknown[] = [];
      for (const batch of batches) append(data, field, batch[c]!);
      const statistics = field.scalar !== "CBOR";
      return { name, data, encoding: encodingOf(field, data), statistics, offsetIndex: false };
    });
    void this.#writer.write({ columnData, rowGroupSize: columnData[0]!.data.length });
    // The least and greatest values stay until the end, and must not keep their neighbours alive.
    for (const { meta_data } of this.#writer.row_groups.at(-1)!.columns) {
      const statistics = meta_data?.statistics;
      if (!statistics) continue;
      statistics.min_value = detached(statistics.min_value);
      statistics.max_value = detached(statistics.max_value);
    }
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

function detached<Value>(value: Value): Value | Uint8Array {
  if (typeof value === "string") return new TextEncoder().encode(value);
  return value instanceof Uint8Array ? value.slice() : value;
}

function encodingOf({ scalar, values }: Field, data: unknown[]): ColumnSource["encoding"] {
  if (values) return data.some((value) => value !== null) ? "RLE_DICTIONARY" : undefined;
  // The library's dictionaries take -0 for 0.
  const hasNegativeZero = (value: unknown): boolean =>
    Array.isArray(value) ? value.some(hasNegativeZero) : Object.is(value, -0);
  return scalar.startsWith("F") && hasNegativeZero(data) ? "PLAIN" : undefined;
}

function append(data: unknown[], field: Field, vector: NullableVector): void {
  const { length, validity } = vector;
  const read = field.values ? entries(vector, field.values) : readerOf(vector, field.scalar);
  for (let row = 0; row < length; row++) {
    data.push(validity[row >> 3]! & (1 << (row & 7)) ? read(row) : null);
  }
}

function entries({ values, literals }: Vector, texts: readonly string[]): (row: number) => unknown {
  const ids = new Int32Array(values.buffer);
  return (row) => (literals?.size ? literals.get(row) : undefined) ?? texts[ids[row]!];
}

function readerOf(
  { values, offsets, elements }: Vector,
  type: ScalarName,
): (row: number) => unknown {
  if (elements) {
    const read = readerOf(elements, type);
    const all = Array.from({ length: elements.length }, (_, at) => read(at));
    return (row) => all.slice(offsets![row], offsets![row + 1]);
  }
  if (type === "BOOL") return (row) => values[row] === 1;
  if (type === "UUID") return (row) => uuidText(values, 16 * row);
  if (type === "BYTES") return (row) => values.subarray(offsets![row], offsets![row + 1]);
  if (type === "STRING" || type === "CBOR") {
    const text = textsIn(values);
    return (row) => text(offsets![row]!, offsets![row + 1]!);
  }
  const numbers = new NUMBERS[type](values.buffer);
  return (row) => numbers[row];
}
