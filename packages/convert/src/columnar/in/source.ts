import { bytesOf } from "@pilpack/core/scan";
import { type ByteSource, joined, peekBytes } from "../../file/chunks.js";
import { isGzip } from "../../file/kind.js";
import { contentOf } from "../../file/open.js";

/** A file that can be read from anywhere, such as one on a disk or behind HTTP ranges. */
export interface RangedFile {
  readonly size: number;
  read(start: number, end: number): Promise<Uint8Array> | Uint8Array;
}

/** A file of columns. One whose index is at its end is held in memory, if it comes as a stream. */
export type ColumnSource = ByteSource | RangedFile;

/** Carries a failure to get bytes, which is no sign of damage, past the readers. */
export class SourceFailure extends Error {}

/** A file's first bytes, and ways to read all of it, of which one may be taken. */
export interface OpenedSource {
  start: Uint8Array;
  ranges(): Promise<RangedFile>;
  chunks(): AsyncGenerator<Uint8Array, void>;
}

const START_BYTES = 64;
const CHUNK_BYTES = 2 ** 20;

/** Opens a file, and inflates it if it is gzipped. */
export async function openSource(source: ColumnSource): Promise<OpenedSource> {
  const file = rangesOf(source);
  if (!file) return openStream(source as ByteSource);
  const start = await file.read(0, Math.min(file.size, START_BYTES));
  if (isGzip(start)) return openStream(chunksIn(file));
  return { start, ranges: () => Promise.resolve(file), chunks: () => chunksIn(file) };
}

async function openStream(source: ByteSource): Promise<OpenedSource> {
  async function* watched(): AsyncGenerator<Uint8Array, void> {
    try {
      yield* contentOf(source);
    } catch (cause) {
      throw new SourceFailure("", { cause });
    }
  }
  const { start, resume } = await peekBytes(watched(), ({ length }) => length >= START_BYTES);
  async function ranges(): Promise<RangedFile> {
    const chunks = [];
    for await (const chunk of resume()) chunks.push(chunk);
    return rangesOf(joined(chunks))!;
  }
  return { start, ranges, chunks: () => resume() };
}

function rangesOf(source: ColumnSource): RangedFile | undefined {
  if (source instanceof Blob) {
    const read = async (start: number, end: number): Promise<Uint8Array> =>
      new Uint8Array(await source.slice(start, end).arrayBuffer());
    return checked({ size: source.size, read });
  }
  if (source instanceof ArrayBuffer || ArrayBuffer.isView(source)) {
    const bytes = bytesOf(source);
    return checked({ size: bytes.length, read: (start, end) => bytes.subarray(start, end) });
  }
  const { size, read } = Object(source) as Partial<RangedFile>;
  return typeof size === "number" && read ? checked(source as RangedFile) : undefined;
}

/** Ranges come from the file itself, so they are checked before any memory is found for them. */
function checked(file: RangedFile): RangedFile {
  const { size } = file;
  async function read(start: number, end: number): Promise<Uint8Array> {
    if (!(start >= 0 && start <= end && end <= size)) {
      throw new Error(`it refers to bytes ${start} to ${end}, and has ${size}`);
    }
    let bytes: Uint8Array;
    try {
      bytes = await file.read(start, end);
    } catch (cause) {
      throw new SourceFailure("", { cause });
    }
    if (bytes.length !== end - start) throw new Error("it changed while it was read");
    // A Buffer's own views are slow to make.
    return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  }
  return { size, read };
}

async function* chunksIn(file: RangedFile): AsyncGenerator<Uint8Array, void> {
  for (let at = 0; at < file.size; at += CHUNK_BYTES) {
    yield await file.read(at, Math.min(file.size, at + CHUNK_BYTES));
  }
}
