import type { Definition, StreamOf } from "@pilpack/core";
import { checkOptions } from "@pilpack/core/scan";
import { absentEntries } from "../columnar/metadata.js";
import {
  type BatchWriter,
  COLUMN_WRITE_RULES,
  type ColumnWriteOptions,
  type NullableVector,
  type OutColumn,
  writeBatches,
} from "../columnar/out/batches.js";
import type { Vector } from "../columnar/out/vectors.js";
import { joined } from "../../file/chunks.js";
import { type OpenPac, type Rows, selectRows } from "../../rows.js";
import { Dictionary } from "./dictionary.js";
import { type BatchHeader, type Block, encoders, HEADER, MAGIC, type Schema } from "./flechette.js";
import { schemaOf } from "./schema.js";

/** Options of `writeArrow`. */
export interface ArrowOptions extends ColumnWriteOptions {
  /** Arrow's IPC format. A `file` ends in an index; a `stream` can be read as it comes. Default: `file`. */
  format?: "file" | "stream" | undefined;
}

const RULES = { ...COLUMN_WRITE_RULES, format: ["file", "stream"] } as const;
const END_OF_STREAM = Uint8Array.of(0xff, 0xff, 0xff, 0xff, 0, 0, 0, 0);
const NO_BYTES = new Uint8Array(0);

/** PACs of one Definition as Arrow, with a record batch for each. No record is built. */
export function writeArrow(
  pacs: StreamOf<OpenPac>,
  given?: ArrowOptions,
): AsyncGenerator<Uint8Array, void> {
  const options = checkOptions(given, RULES);
  return arrowOf(selectRows(pacs, options), options, options.format !== "stream");
}

/** The same for rows that have been selected. */
export function arrowOf(
  rows: AsyncIterable<Rows>,
  options: ColumnWriteOptions,
  isFile: boolean,
): AsyncGenerator<Uint8Array, void> {
  return writeBatches(rows, options, (...table) => new ArrowWriter(...table, isFile));
}

class ArrowWriter implements BatchWriter {
  readonly #columns: readonly OutColumn[];
  readonly #schema: Schema;
  readonly #dictionaries: readonly (Dictionary | undefined)[];
  /** Where the messages are, for a file's footer. */
  readonly #index: { dictionaries: Block[]; batches: Block[] } | undefined;
  readonly #pieces: Uint8Array[] = [];
  readonly #builder = new encoders.Builder({
    write: (bytes) => this.#pieces.push(bytes),
    pad: (length) => this.#pieces.push(new Uint8Array(length)),
  });

  constructor(definition: Definition, columns: readonly OutColumn[], isFile: boolean) {
    this.#columns = columns;
    this.#schema = schemaOf(definition, columns);
    this.#dictionaries = columns.map(
      ({ field }) => field.values && new Dictionary(field.values, !isFile),
    );
    this.#index = isFile ? { dictionaries: [], batches: [] } : undefined;
    const builder = this.#builder;
    if (isFile) builder.addBuffer(new TextEncoder().encode(MAGIC));
    encoders.writeMessage(builder, HEADER.schema, encoders.encodeSchema(builder, this.#schema), 0);
  }

  write(batch: readonly NullableVector[]): Uint8Array {
    this.#writeDictionaries(batch);
    const builder = this.#builder;
    const body = new Body();
    const absent: string[] = [];
    this.#columns.forEach(({ name, field }, c) => {
      const vector = batch[c]!;
      body.add(vector, field.scalar === "BOOL");
      if (vector.absentCount > 0 && vector.absentCount === vector.nullCount) absent.push(name);
    });
    const metadata = encoders.encodeMetadata(builder, new Map(absentEntries(absent)));
    const header = encoders.encodeRecordBatch(builder, body);
    this.#writeMessage(HEADER.batch, header, body, this.#index?.batches, metadata);
    return joined(this.#pieces.splice(0));
  }

  finish(): Uint8Array {
    // Readers expect every dictionary, even where there is no batch.
    this.#writeDictionaries([]);
    this.#builder.addBuffer(END_OF_STREAM);
    const index = this.#index;
    if (index) encoders.writeFooter(this.#builder, this.#schema, index.dictionaries, index.batches);
    return joined([NO_BYTES, ...this.#pieces.splice(0)]);
  }

  #writeDictionaries(batch: readonly Vector[]): void {
    const builder = this.#builder;
    this.#dictionaries.forEach((dictionary, id) => {
      const update = dictionary?.update(batch[id] ?? { values: NO_BYTES });
      if (!update) return;
      const data = new Body();
      data.add(update.entries, false);
      const header = encoders.encodeDictionaryBatch(builder, { id, isDelta: update.isDelta, data });
      this.#writeMessage(HEADER.dictionary, header, data, this.#index?.dictionaries);
    });
  }

  #writeMessage(
    kind: number,
    header: number,
    body: Body,
    index?: Block[],
    metadata?: number,
  ): void {
    encoders.writeMessage(this.#builder, kind, header, body.size, index, metadata);
    for (const buffer of body.buffers) this.#builder.addBuffer(buffer);
  }
}

/** The buffers of a batch, and the header that describes them. */
class Body implements BatchHeader {
  readonly nodes: BatchHeader["nodes"] = [];
  readonly regions: BatchHeader["regions"] = [];
  readonly variadic = [];
  readonly buffers: Uint8Array[] = [];
  size = 0;

  get length(): number {
    return this.nodes[0]!.length;
  }

  add(vector: Vector & Partial<NullableVector>, isBool: boolean): void {
    const { length, values, offsets, elements, validity, nullCount = 0 } = vector;
    this.nodes.push({ length, nullCount });
    this.#addBuffer(nullCount > 0 ? validity! : NO_BYTES);
    if (offsets) this.#addBuffer(new Uint8Array(offsets.buffer));
    if (elements) this.add(elements, isBool);
    else this.#addBuffer(isBool ? asBits(values) : values);
  }

  #addBuffer(bytes: Uint8Array): void {
    this.regions.push({ offset: this.size, length: bytes.length });
    this.buffers.push(bytes);
    this.size += 8 * Math.ceil(bytes.length / 8);
  }
}

function asBits(bytes: Uint8Array): Uint8Array {
  const bits = new Uint8Array((bytes.length + 7) >> 3);
  for (let row = 0; row < bytes.length; row++) bits[row >> 3]! |= bytes[row]! << (row & 7);
  return bits;
}
