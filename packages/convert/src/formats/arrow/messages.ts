import type { RangedFile } from "@pilpack/compression";
import { ChunkQueue } from "@pilpack/core/scan";
import { pastLimit } from "../columnar/in/file.js";

import { viewOf } from "@pilpack/core/scan";
import type { Metadata } from "../columnar/metadata.js";
import { ConvertError } from "../../errors.js";
import { startsWith } from "../../file/chunks.js";
import {
  type BatchHeader,
  decoders,
  type DictionaryHeader,
  HEADER,
  MAGIC,
  type Schema,
} from "./flechette.js";

/** One message. It has one of the three headers. */
export interface Message {
  schema?: Schema;
  dictionary?: DictionaryHeader;
  batch?: BatchHeader;
  metadata?: Metadata | null;
  body: Uint8Array;
}

/** The most that a message takes, as it is stored or once it is decompressed. */
export const MAX_MESSAGE_BYTES = 2 ** 31 - 1;

const CONTINUATION = -1;
const { readObject, readInt16, readInt64, readUint8 } = decoders;

/** The messages of a stream. Its end mark is optional, but without it batches may be missing. */
export async function* streamMessages(
  chunks: AsyncGenerator<Uint8Array, void>,
  onNoMark?: () => void,
): AsyncGenerator<Message, void> {
  const queue = new ChunkQueue();
  async function has(length: number): Promise<boolean> {
    for (let next; queue.length < length && !(next = await chunks.next()).done;)
      queue.push(next.value);
    return queue.length >= length;
  }
  async function take(length: number): Promise<Uint8Array> {
    if (length > MAX_MESSAGE_BYTES) throw pastLimit("a message", MAX_MESSAGE_BYTES, "bytes");
    if (length < 0 || !(await has(length))) throw new Error("the stream stops within a message");
    const bytes = new Uint8Array(queue.bytes.subarray(0, length));
    queue.drop(length);
    return bytes;
  }
  const takeInteger = async (): Promise<number> => viewOf(await take(4)).getInt32(0, true);

  try {
    for (;;) {
      if (!(await has(1))) {
        onNoMark?.();
        return;
      }
      const first = await takeInteger();
      const length = first === CONTINUATION ? await takeInteger() : first;
      if (length === 0) break;
      const { bodyLength, ...message } = decodeHead(await take(length));
      yield { ...message, body: await take(bodyLength) };
    }
    if (await has(1)) throw new ConvertError("file", "more follows the end of the Arrow stream");
  } finally {
    await chunks.return();
  }
}

/** The messages of a file, as its footer lists them. Every dictionary comes before any batch. */
export async function* fileMessages(file: RangedFile): AsyncGenerator<Message, void> {
  const end = file.size - MAGIC.length - 4;
  const tail = await file.read(end, file.size);
  if (!startsWith(tail.subarray(4), MAGIC)) throw new Error("the file has no footer");
  const footer = await file.read(end - viewOf(tail).getInt32(0, true), end);
  const slot = readObject(guarded(footer), 0);
  const version = slot(4, readInt16) ?? 0;
  const schema = slot(6, (bytes, at) => schemaAt(bytes, at, version));
  if (schema) yield { schema, body: footer };

  let total = 0;
  for (const block of [8, 10].flatMap((list) => slot(list, decoders.decodeBlocks) ?? [])) {
    const { offset, metadataLength, bodyLength } = block;
    const length = metadataLength + bodyLength;
    if ((total += length) > file.size) throw new Error("its batches claim more bytes than it has");
    if (length > MAX_MESSAGE_BYTES) throw pastLimit("a message", MAX_MESSAGE_BYTES, "bytes");
    const bytes = await file.read(offset, offset + length);
    yield {
      ...decodeFramed(bytes.subarray(0, metadataLength)),
      body: bytes.subarray(metadataLength),
    };
  }
}

/** The head of a message, after its length and any mark before that. */
export function decodeFramed(bytes: Uint8Array): Omit<Message, "body"> {
  return decodeHead(bytes.subarray(viewOf(bytes).getInt32(0, true) === CONTINUATION ? 8 : 4));
}

function decodeHead(head: Uint8Array): Omit<Message, "body"> & { bodyLength: number } {
  const slot = readObject(guarded(head), 0);
  const [version, kind] = [slot(4, readInt16) ?? 0, slot(6, readUint8)];
  const header = slot(8, (bytes, at) => {
    if (kind === HEADER.schema) return { schema: schemaAt(bytes, at, version) };
    if (kind === HEADER.batch) return { batch: decoders.decodeRecordBatch(bytes, at, version) };
    if (kind !== HEADER.dictionary) return null;
    return { dictionary: decoders.decodeDictionaryBatch(bytes, at, version) };
  });
  if (!header) throw new Error("a message is neither a schema nor a batch");
  const metadata = slot(12, decoders.decodeMetadata);
  return { ...header, metadata, bodyLength: slot(10, readInt64) ?? 0 };
}

/** flechette reads no part of a schema that has a type which it does not know. */
function schemaAt(bytes: Uint8Array, at: number, version: number): Schema {
  try {
    return decoders.decodeSchema(bytes, at, version);
  } catch (error) {
    const message = error instanceof Error ? error.message : "";
    if (/^128 must be one of/.test(message))
      throw new ConvertError(
        "file",
        "it has a column of Int128 or UInt128, which is not supported; cast that to a decimal",
      );
    if (message.startsWith("Unsupported data type"))
      throw new ConvertError("file", "it has a column of a type that is not supported");
    throw error;
  }
}

/**
 * flechette trusts every length and offset, so a wrong one could keep it busy for minutes. Through
 * this, it cannot read outside the bytes, or many more of them than there are.
 */
function guarded(bytes: Uint8Array): Uint8Array {
  let left = 64 * bytes.length;
  function check(start: number, end: number): void {
    if (start >= 0 && start <= end && end <= bytes.length && (left -= end - start) >= 0) return;
    throw new Error("a header refers to bytes that it does not have");
  }
  const subarray = (start: number, end: number): Uint8Array => (
    check(start, end),
    bytes.subarray(start, end)
  );
  return new Proxy(bytes, {
    get(_, key) {
      if (key === "subarray") return subarray;
      const at = Number(key);
      check(at, at + 1);
      return bytes[at];
    },
  });
}
