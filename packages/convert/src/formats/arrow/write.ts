import type { Definition, StreamOf } from "@pilpack/core";
import { checkOptions } from "@pilpack/core/scan";
import { type DictionaryType, type Field, Type } from "@uwdata/flechette";
import { absentEntries, definitionEntry } from "../columnar/metadata.js";
import {
  type BatchWriter,
  COLUMN_WRITE_RULES,
  type ColumnWriteOptions,
  type CreateWriter,
  writeBatches,
} from "../columnar/out/batches.js";
import type { OutNode } from "../columnar/out/node.js";
import { ColumnRefusal, type Vector } from "../columnar/out/vector.js";
import { childrenOf } from "../columnar/types.js";
import { type OpenPac, selectRows } from "../../rows.js";
import { Body } from "./body.js";
import { Dictionary } from "./dictionary.js";
import { type Block, type Builder, encoders, HEADER, MAGIC, type Schema } from "./flechette.js";
import { messageWriter, withIds, writeSchema } from "./schema.js";

/** Options of `writeArrow`. */
export interface ArrowOptions extends ColumnWriteOptions {
  /** Arrow's IPC format. A `file` ends in an index; a `stream` can be read as it comes. Default: `file`. */
  format?: "file" | "stream" | undefined;
}

const RULES = { ...COLUMN_WRITE_RULES, format: ["file", "stream"] } as const;
const END_OF_STREAM = Uint8Array.of(0xff, 0xff, 0xff, 0xff, 0, 0, 0, 0);
/** Dictionaries are kept in maps, which hold no more. */
const MAX_ENTRIES = 2 ** 24 - 2 ** 20;

/** PACs of one Definition as Arrow, with a record batch for each. */
export function writeArrow(
  pacs: StreamOf<OpenPac>,
  given?: ArrowOptions,
): AsyncGenerator<Uint8Array, void> {
  const options = checkOptions(given, RULES);
  const writer = arrowWriter(options.format !== "stream");
  return writeBatches(selectRows(pacs, options), options, "arrow", writer);
}

export function arrowWriter(isFile: boolean): CreateWriter {
  return (...table) => new ArrowWriter(...table, isFile);
}

class ArrowWriter implements BatchWriter {
  readonly #schema: Schema;
  readonly #dictionaries = new Map<DictionaryType, Dictionary>();
  /** Where the messages are, for a file's footer. */
  readonly #index: { dictionaries: Block[]; batches: Block[] } | undefined;
  readonly #builder: Builder;
  readonly #take: () => Uint8Array;

  constructor(definition: Definition, columns: readonly OutNode[], isFile: boolean) {
    const fields = withIds(columns.map(({ field }) => field));
    this.#schema = { fields, metadata: new Map([definitionEntry(definition)]) };
    for (const type of fields.flatMap(dictionariesIn))
      this.#dictionaries.set(type, new Dictionary(!isFile));
    this.#index = isFile ? { dictionaries: [], batches: [] } : undefined;
    [this.#builder, this.#take] = messageWriter();
    if (isFile) this.#builder.addBuffer(new TextEncoder().encode(MAGIC));
    writeSchema(this.#builder, this.#schema);
  }

  /** A file has one dictionary for a column, and some readers want it before the batches. */
  previewOf(column: number): ((vector: Vector) => void) | undefined {
    const field = this.#schema.fields[column]!;
    if (!this.#index || dictionariesIn(field).length === 0) return undefined;
    return (vector) => this.#addLiterals(field, vector, field.name);
  }

  write(batch: readonly Vector[], absent: readonly string[]): Uint8Array {
    const builder = this.#builder;
    const body = new Body();
    this.#schema.fields.forEach((field, c) => {
      this.#addLiterals(field, batch[c]!, field.name);
      body.add(field, batch[c]!);
    });
    if (!this.#index?.batches.length) this.#writeDictionaries();
    const metadata = encoders.encodeMetadata(builder, new Map(absentEntries(absent)));
    const header = encoders.encodeRecordBatch(builder, body);
    this.#writeMessage(HEADER.batch, header, body, this.#index?.batches, metadata);
    return this.#take();
  }

  finish(): Uint8Array {
    // Readers expect every dictionary, even where there is no batch.
    this.#writeDictionaries();
    this.#builder.addBuffer(END_OF_STREAM);
    const index = this.#index;
    if (index) encoders.writeFooter(this.#builder, this.#schema, index.dictionaries, index.batches);
    return this.#take();
  }

  #addLiterals({ type }: Field, vector: Vector, column: string): void {
    childrenOf(type).forEach((child, c) => this.#addLiterals(child, vector.children![c]!, column));
    if (type.typeId !== Type.Dictionary) return;
    const dictionary = this.#dictionaries.get(type)!;
    dictionary.add(vector);
    const most = Math.min(MAX_ENTRIES, 2 ** (type.indices.bitWidth - Number(type.indices.signed)));
    if (dictionary.size > most)
      throw new ColumnRefusal(
        `it has more than the ${most} texts that its Arrow dictionary can hold; Parquet has no such limit`,
        column,
      );
  }

  #writeDictionaries(): void {
    for (const [{ id, dictionary: type }, dictionary] of this.#dictionaries) {
      const texts = dictionary.take();
      if (!texts) continue;
      const data = new Body();
      data.add({ type, nullable: false }, texts);
      const header = encoders.encodeDictionaryBatch(this.#builder, { id, isDelta: false, data });
      // In a file it takes the place of an earlier one, which is then not listed.
      const written: Block[] = [];
      this.#writeMessage(HEADER.dictionary, header, data, written);
      if (this.#index) this.#index.dictionaries[id] = written[0]!;
    }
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

function dictionariesIn({ type }: Field): DictionaryType[] {
  return type.typeId === Type.Dictionary ? [type] : childrenOf(type).flatMap(dictionariesIn);
}
