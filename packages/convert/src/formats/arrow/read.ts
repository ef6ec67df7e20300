import { checkOptions, viewOf } from "@pilpack/core/scan";
import { type Field, Type } from "@uwdata/flechette";
import {
  type ColumnFile,
  Elements,
  type InBatch,
  pastLimit,
  type ReadBatches,
} from "../columnar/in/file.js";
import { namedRangeIn } from "../columnar/in/implied.js";
import { needsLook } from "../columnar/in/look-ahead.js";
import {
  COLUMN_READ_RULES,
  type ColumnReadOptions,
  openColumns,
  type OpenedColumns,
  type OpenOptions,
} from "../columnar/in/records.js";
import { type ColumnSource, openSource } from "../columnar/in/source.js";
import { absentIn, carriesDefinition } from "../columnar/metadata.js";
import { childrenOf, type FieldType, memberAt } from "../columnar/types.js";
import type { InputFile } from "../../file/input.js";
import { ConvertError } from "../../errors.js";
import { startsWith } from "../../file/chunks.js";
import { identifyFile } from "../../file/kind.js";
import { peek } from "../../file/streams.js";
import { BatchBuffers } from "./buffers.js";
import { type BatchHeader, MAGIC } from "./flechette.js";
import {
  decodeFramed,
  fileMessages,
  MAX_MESSAGE_BYTES,
  type Message,
  streamMessages,
} from "./messages.js";
import { skipField, valuesOf } from "./values.js";

/** Nulls and runs take no room, so a batch may have this many rows that its bytes do not account for. */
const MAX_UNBACKED_ROWS = 2 ** 24;

/** Opens Arrow's IPC format, as a file (Feather 2) or a stream, plain or with LZ4 or zstd. */
export async function readArrow(
  source: ColumnSource,
  given?: ColumnReadOptions,
): Promise<OpenedColumns> {
  return arrowIn(source, checkOptions(given, COLUMN_READ_RULES));
}

/** The same within the package. */
export function arrowIn(source: ColumnSource, options: OpenOptions): Promise<OpenedColumns> {
  return openColumns("Arrow", ({ onNote }) => openArrow(source, onNote), options);
}

/** Whether it is Arrow's stream, and no value past its first batch has a say in its Definition. */
export async function isReadOnce(file: InputFile, hasDefinition: boolean): Promise<boolean> {
  const start = await file.start();
  if (start.length < 8 || start[0] !== 0xff) return false;
  if (hasDefinition) return true;
  const length = Math.min(8 + viewOf(start).getUint32(4, true), MAX_MESSAGE_BYTES);
  try {
    const { fields, metadata } = decodeFramed(
      await file.peek((bytes) => bytes.length >= length),
    ).schema!;
    return carriesDefinition(metadata) || !(namedRangeIn(metadata) ?? fields.some(needsLook));
  } catch {
    // Reading it in earnest will say what is wrong.
    return true;
  }
}

async function openArrow(
  source: ColumnSource,
  onNote?: OpenOptions["onNote"],
): Promise<ColumnFile> {
  const file = await openSource(source);
  if (startsWith(file.start, "FEA1"))
    throw new ConvertError("file", "Feather 1 is not supported; write it as version 2");
  if (identifyFile(file.start) !== "arrow") throw new ConvertError("file", "this is not Arrow");
  const message = "The Arrow stream has no end mark. That is allowed, but it may have been cut.";
  let isOurs = false;
  function onNoMark(): void {
    // We always write one.
    if (isOurs) throw new Error("the stream stops before its end mark");
    onNote?.({ code: "torn-tail", message, choices: [] });
  }
  const ranges = startsWith(file.start, MAGIC) ? await file.ranges() : undefined;
  const messages = ranges ? fileMessages(ranges) : streamMessages(file.chunks(), onNoMark);
  // A Definition needs the dictionaries that come before the first batch.
  const { head, resume, close } = await peek(messages, (read) => {
    isOurs = carriesDefinition(read[0]?.schema?.metadata);
    return read.at(-1)?.batch !== undefined;
  });
  const schema = head.shift()?.schema;
  if (!schema || schema.endianness) {
    await close();
    throw schema
      ? new ConvertError("file", "big-endian Arrow is not supported")
      : new Error("it has no schema");
  }
  const { fields, metadata } = schema;

  function entriesOf(field: Field | undefined): readonly unknown[] | undefined {
    if (field?.type.typeId !== Type.Dictionary) return undefined;
    const dictionaries = new Dictionaries([field]);
    for (const message of head) dictionaries.update(message);
    return dictionaries.entries.get(field.type.id);
  }

  async function* batchesIn(
    messages: AsyncIterable<Message> | Iterable<Message>,
    chosen: readonly number[],
    elements: Elements,
  ): AsyncGenerator<InBatch, void> {
    const wanted = new Set(chosen.map((index) => fields[index]!));
    const dictionaries = new Dictionaries([...wanted]);
    for await (const message of messages) {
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
    type: () => field,
    entries: (keys: readonly string[]) => Promise.resolve(entriesOf(memberAt(field, keys))),
  }));
  async function* again(): AsyncGenerator<Message, void> {
    const all = ranges ? fileMessages(ranges) : streamMessages((await openSource(source)).chunks());
    await all.next();
    yield* all;
  }
  const batches: ReadBatches = (...wanted) => batchesIn(resume(), ...wanted);
  const lookAhead: ReadBatches = (...wanted) =>
    batchesIn((ranges ?? file.isRepeatable) ? again() : head, ...wanted);
  return { metadata, columns, batches, lookAhead, close };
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
