// flechette's entry reads and writes whole tables. Streaming needs its modules for single messages,
// which come without types. They are given theirs here, and its version is pinned.

import type { Field } from "@uwdata/flechette";
// @ts-expect-error -- see above
import * as block from "@uwdata/flechette/src/decode/block.js";
// @ts-expect-error -- see above
import * as dictionaryIn from "@uwdata/flechette/src/decode/dictionary-batch.js";
// @ts-expect-error -- see above
import * as metadataIn from "@uwdata/flechette/src/decode/metadata.js";
// @ts-expect-error -- see above
import * as batchIn from "@uwdata/flechette/src/decode/record-batch.js";
// @ts-expect-error -- see above
import * as schemaIn from "@uwdata/flechette/src/decode/schema.js";
// @ts-expect-error -- see above
import * as builder from "@uwdata/flechette/src/encode/builder.js";
// @ts-expect-error -- see above
import * as dictionaryOut from "@uwdata/flechette/src/encode/dictionary-batch.js";
// @ts-expect-error -- see above
import * as footer from "@uwdata/flechette/src/encode/footer.js";
// @ts-expect-error -- see above
import * as message from "@uwdata/flechette/src/encode/message.js";
// @ts-expect-error -- see above
import * as metadataOut from "@uwdata/flechette/src/encode/metadata.js";
// @ts-expect-error -- see above
import * as batchOut from "@uwdata/flechette/src/encode/record-batch.js";
// @ts-expect-error -- see above
import * as schemaOut from "@uwdata/flechette/src/encode/schema.js";
// @ts-expect-error -- see above
import * as read from "@uwdata/flechette/src/util/read.js";
import type { Metadata } from "../columnar/metadata.js";

/** The kinds of message. */
export const HEADER = { schema: 1, dictionary: 2, batch: 3 } as const;

/** A file starts with this, padded to eight bytes, and ends with it. A stream has neither. */
export const MAGIC = "ARROW1";

/** A view holds so many bytes itself, and points to any more. */
export const INLINE_BYTES = 12;

export interface Schema {
  fields: Field[];
  metadata?: Metadata | null;
  endianness?: number;
}

/** The header of a record batch: a node for each field at any depth, and where their buffers lie. */
export interface BatchHeader {
  length: number;
  nodes: { length: number; nullCount: number }[];
  regions: { offset: number; length: number }[];
  variadic: number[];
  compression?: { codec: number } | null;
}

export interface DictionaryHeader {
  id: number;
  isDelta: boolean;
  data: BatchHeader;
}

/** Where a file has a message. */
export interface Block {
  offset: number;
  metadataLength: number;
  bodyLength: number;
}

export interface Builder {
  /** Writes bytes, padded to a multiple of eight. */
  addBuffer(bytes: Uint8Array): void;
}

type Decode<Value> = (bytes: Uint8Array, at: number, version?: number) => Value;
type Encode<Value> = (builder: Builder, value: Value) => number;

export const decoders = {
  ...block,
  ...dictionaryIn,
  ...metadataIn,
  ...batchIn,
  ...schemaIn,
  ...read,
} as {
  decodeBlocks: Decode<Block[]>;
  decodeDictionaryBatch: Decode<DictionaryHeader>;
  decodeMetadata: Decode<Metadata | null>;
  decodeRecordBatch: Decode<BatchHeader>;
  decodeSchema: Decode<Schema>;
  readInt16: Decode<number>;
  readInt64: Decode<number>;
  readUint8: Decode<number>;
  readObject: Decode<<Value>(slot: number, decode: Decode<Value>) => Value | null>;
};

export const encoders = {
  ...builder,
  ...dictionaryOut,
  ...footer,
  ...message,
  ...metadataOut,
  ...batchOut,
  ...schemaOut,
} as {
  Builder: new (sink: { write(bytes: Uint8Array): void; pad(length: number): void }) => Builder;
  encodeDictionaryBatch: Encode<DictionaryHeader>;
  encodeMetadata: Encode<Metadata>;
  encodeRecordBatch: Encode<BatchHeader>;
  encodeSchema: Encode<Schema>;
  writeFooter: (builder: Builder, schema: Schema, dictionaries: Block[], batches: Block[]) => void;
  writeMessage: (
    builder: Builder,
    kind: number,
    header: number,
    bodyLength: number,
    blocks?: Block[],
    metadata?: number,
  ) => void;
};
