import type { Definition, FieldDescription, StreamOf } from "@pilpack/core";
import { COLUMN_TYPE, formOf } from "@pilpack/core/forms";
import { checkOptions } from "@pilpack/core/scan";
import type { Field } from "@uwdata/flechette";
import { ByteWriter, ParquetWriter } from "hyparquet-writer";
import { absentEntries, definitionEntry } from "../columnar/metadata.js";
import {
  type BatchWriter,
  COLUMN_WRITE_RULES,
  type ColumnWriteOptions,
  type CreateWriter,
  writeBatches,
} from "../columnar/out/batches.js";
import type { OutNode } from "../columnar/out/node.js";
import type { Vector } from "../columnar/out/vector.js";
import { type GroupLimits, type OpenPac, type Part, selectRows } from "../../rows.js";
import { compressZstd } from "../zstd/frame.js";
import { listed } from "../../wording.js";
import { writeChunk } from "./chunk.js";
import { COMPRESSORS, type Compressor } from "./codecs.js";
import { CODECS, type ParquetCodec } from "../format.js";
import { leafPartsOf } from "./levels.js";
import { arrowEntries, schemaOf } from "./schema.js";

/** Options of `writeParquet`. */
export interface ParquetOptions extends ColumnWriteOptions {
  /** `snappy`, `zstd`, `gzip` or `none`. Default: `snappy`, which every reader has. */
  codec?: ParquetCodec | undefined;
}

const RULES = { ...COLUMN_WRITE_RULES, codec: CODECS };

/** A row group ends with the PAC that takes it to so many rows, which repay their dictionaries, or bytes. */
export const ROW_GROUPS: GroupLimits = { records: 110_000, bytes: 2 ** 25 };
/** It ends sooner if its values take this much memory, as those that a PAC holds once can. */
const GROUP_BYTES = 96 * 2 ** 20;
/** The signature that a file starts with. */
const MAGIC_BYTES = 4;
/** What a vector and a literal cost in memory, roughly, beyond their values. */
const [VECTOR_BYTES, LITERAL_BYTES] = [512, 64];

/** PACs of one Definition as a Parquet file, a row group at a time. */
export function writeParquet(
  pacs: StreamOf<OpenPac>,
  given?: ParquetOptions,
): AsyncGenerator<Uint8Array, void> {
  const options = checkOptions(given, RULES);
  return writeBatches(selectRows(pacs, options), options, "parquet", parquetWriter(options));
}

export function parquetWriter({ codec = "snappy", onNote }: ParquetOptions): CreateWriter {
  return (definition, columns) => {
    const names = definition.fields.filter(isNewToSpark).map(({ name }) => name);
    const message = `Spark 4.1 refuses a file that has times of day or nanoseconds, as ${listed(names)} will be. For Spark, remove "means" from such a field.`;
    if (names.length > 0) onNote?.({ code: "column-type", message, choices: [] });
    return new GroupWriter(definition, columns, COMPRESSORS[codec]);
  };
}

/** A column that had such a type already was no file for Spark before. */
function isNewToSpark(field: FieldDescription): boolean {
  const { means } = formOf(field);
  if (!means || COLUMN_TYPE in field.annotations) return false;
  return means.kind === "time" || (means.kind.endsWith("datetime") && means.places > 6);
}

/** Some row groups of a worker's, and where their bytes start among all that it has written. */
interface WrittenGroups {
  readonly start: number;
  readonly groups: ParquetWriter["row_groups"];
}

class GroupWriter implements BatchWriter {
  readonly #definition: Definition;
  readonly #fields: readonly Field[];
  readonly #codec: Compressor;
  readonly #output = new ByteWriter();
  readonly #writer: ParquetWriter;
  readonly #batches: (readonly Vector[])[] = [];
  #bytes = 0;
  #rows = 0;
  /** In a worker, where its last part ended. */
  #partEnd = 0;

  readonly groups = {
    limits: ROW_GROUPS,
    end: (): Promise<Uint8Array> => this.#endGroup(),
    takePart: (): Promise<Part> => this.#takePart(),
    putPart: (part: Part): Uint8Array[] => this.#putPart(part as Part<WrittenGroups>),
  };

  constructor(definition: Definition, columns: readonly OutNode[], codec: Compressor) {
    this.#definition = definition;
    this.#fields = columns.map(({ field }) => field);
    this.#codec = codec;
    this.#writer = new ParquetWriter({ writer: this.#output, schema: schemaOf(this.#fields) });
  }

  write(batch: readonly Vector[]): Promise<Uint8Array> | undefined {
    this.#batches.push(batch);
    for (const vector of batch) this.#bytes += sizeOf(vector);
    this.#rows += batch[0]!.states.length;
    if (this.#bytes < GROUP_BYTES) return undefined;
    return this.#endGroup();
  }

  async finish(absent: readonly string[]): Promise<Uint8Array> {
    if (this.#batches.length > 0) await this.#writeGroup();
    const entries = [
      definitionEntry(this.#definition, compressZstd),
      ...absentEntries(absent),
      ...arrowEntries(this.#fields),
    ];
    this.#writer.kvMetadata = entries.map(([key, value]) => ({ key, value }));
    void this.#writer.finish();
    return this.#take();
  }

  async #endGroup(): Promise<Uint8Array> {
    if (this.#batches.length > 0) await this.#writeGroup();
    return this.#take();
  }

  async #takePart(): Promise<Part<WrittenGroups>> {
    const chunks = [await this.#endGroup()];
    const start = this.#partEnd;
    this.#partEnd = this.#output.offset;
    return { chunks, facts: { start, groups: this.#writer.row_groups.splice(0) } };
  }

  /** Each worker writes as if to a file of its own, so the offsets are moved to their place in this one. */
  #putPart({ chunks, facts: { start, groups } }: Part<WrittenGroups>): Uint8Array[] {
    const skipped = start === 0 ? MAGIC_BYTES : 0;
    const own = chunks.map((chunk, at) => chunk.subarray(at === 0 ? skipped : 0));
    const shift = BigInt(this.#output.offset - start - skipped);
    for (const group of groups) {
      for (const column of group.columns) {
        const meta = column.meta_data!;
        column.file_offset += shift;
        meta.data_page_offset += shift;
        if (meta.dictionary_page_offset !== undefined) meta.dictionary_page_offset += shift;
      }
      this.#writer.row_groups.push(group);
      this.#writer.num_rows += group.num_rows;
    }
    for (const { length } of own) this.#output.offset += length;
    return [this.#take(), ...own];
  }

  async #writeGroup(): Promise<void> {
    const batches = this.#batches.splice(0);
    const num_rows = BigInt(this.#rows);
    this.#bytes = this.#rows = 0;
    const columns = [];
    for (const [c, field] of this.#fields.entries()) {
      const parts = batches.map((batch) => leafPartsOf(field, batch[c]!));
      for (const leaf of parts[0]!.keys())
        columns.push(
          await writeChunk(
            this.#output,
            parts.map((each) => each[leaf]!),
            this.#codec,
          ),
        );
    }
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

function sizeOf({ states, values, offsets, children = [], dictionary }: Vector): number {
  let size = VECTOR_BYTES + states.length + values.length + (offsets?.byteLength ?? 0);
  for (const text of dictionary?.literals.values() ?? []) size += LITERAL_BYTES + text.length;
  return children.reduce((sum, child) => sum + sizeOf(child), size);
}
