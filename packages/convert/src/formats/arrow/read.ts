import { checkOptions } from "@pilpack/core/scan";
import { type Field, Type } from "@uwdata/flechette";
import {
  COLUMN_READ_RULES,
  type ColumnFile,
  type ColumnReadOptions,
  openColumns,
  type OpenedColumns,
} from "../columnar/in/records.js";
import { Elements, type InBatch, pastLimit } from "../columnar/in/shapes.js";
import { type ColumnSource, openSource } from "../columnar/in/source.js";
import { absentIn } from "../columnar/metadata.js";
import { ConvertError } from "../../errors.js";
import { startsWith } from "../../file/chunks.js";
import { identifyFile } from "../../file/kind.js";
import { peek } from "../../file/streams.js";
import { BatchBuffers } from "./buffers.js";
import { type BatchHeader, MAGIC } from "./flechette.js";
import { fileMessages, type Message, streamMessages } from "./messages.js";
import { childrenOf, type FieldType, shapeOf } from "./types.js";
import { skipField, valuesOf } from "./values.js";

/** Nulls and runs take no room, so a batch may have this many rows that its bytes do not account for. */
const MAX_UNBACKED_ROWS = 2 ** 24;

/** Opens Arrow's IPC format, as a file (Feather 2) or a stream, plain or with LZ4 or zstd. */
export async function readArrow(
  source: ColumnSource,
  given?: ColumnReadOptions,
): Promise<OpenedColumns> {
  return openColumns("Arrow", () => openArrow(source), checkOptions(given, COLUMN_READ_RULES));
}

async function openArrow(source: ColumnSource): Promise<ColumnFile> {
  const file = await openSource(source);
  if (identifyFile(file.start) !== "arrow") throw new ConvertError("file", "this is not Arrow");
  const messages = startsWith(file.start, MAGIC)
    ? fileMessages(await file.ranges())
    : streamMessages(file.chunks());
  // A Definition needs the dictionaries that come before the first batch.
  const { head, resume, close } = await peek(messages, (read) => read.at(-1)?.batch !== undefined);
  const schema = head.shift()?.schema;
  if (!schema || schema.endianness) {
    await close();
    throw schema
      ? new ConvertError("file", "big-endian Arrow is not supported")
      : new Error("it has no schema");
  }
  const { fields, metadata } = schema;

  function entriesOf(field: Field): readonly unknown[] | undefined {
    if (field.type.typeId !== Type.Dictionary) return undefined;
    const dictionaries = new Dictionaries([field]);
    for (const message of head) dictionaries.update(message);
    return dictionaries.entries.get(field.type.id);
  }

  async function* batches(
    chosen: readonly number[],
    elements: Elements,
  ): AsyncGenerator<InBatch, void> {
    const wanted = new Set(chosen.map((index) => fields[index]!));
    const dictionaries = new Dictionaries([...wanted]);
    for await (const message of resume()) {
      if (message.schema) throw new Error("it has a second schema");
      dictionaries.update(message);
      if (!message.batch) continue;
      const length = checkedLength(message.batch, message.body);
      const buffers = new BatchBuffers(message.batch, message.body);
      const context = { buffers, dictionaries: dictionaries.entries, elements };
      const readers = fields.map((field) => {
        if (!wanted.has(field)) {
          skipField(field, buffers);
          return undefined;
        }
        const values = valuesOf(field, context);
        if (values.length !== length) throw new Error("a batch has columns of different lengths");
        return values.read;
      });
      yield {
        length,
        readers: chosen.map((index) => readers[index]!),
        absent: absentIn(message.metadata),
      };
    }
  }

  const columns = fields.map((field) => ({
    name: field.name,
    shape: () => shapeOf(field),
    entries: () => entriesOf(field),
  }));
  return { metadata, columns, batches, close };
}

function checkedLength({ length, compression }: BatchHeader, body: Uint8Array): number {
  const most = MAX_UNBACKED_ROWS + body.length * (compression ? 2 ** 10 : 8);
  if (length > most) throw pastLimit(`a batch of ${body.length} bytes`, most, "rows");
  return length;
}

/** The dictionaries of some fields, as the messages so far have left them. */
class Dictionaries {
  readonly entries = new Map<number, unknown[]>();
  readonly #types = new Map<number, FieldType>();

  constructor(fields: readonly FieldType[]) {
    const visit = ({ type, metadata }: FieldType): void => {
      childrenOf(type).forEach(visit);
      if (type.typeId !== Type.Dictionary) return;
      this.#types.set(type.id, { type: type.dictionary, metadata });
      visit(this.#types.get(type.id)!);
    };
    fields.forEach(visit);
  }

  update({ dictionary, body }: Message): void {
    const type = dictionary && this.#types.get(dictionary.id);
    if (!type) return;
    const buffers = new BatchBuffers(dictionary.data, body);
    const elements = new Elements();
    const { length, read } = valuesOf(type, { buffers, dictionaries: this.entries, elements });
    checkedLength({ ...dictionary.data, length }, body);
    const entries = (dictionary.isDelta && this.entries.get(dictionary.id)) || [];
    for (let id = 0; id < length; id++) entries.push(read(id));
    this.entries.set(dictionary.id, entries);
  }
}
