import { chunksFrom, type RangedFile } from "@pilpack/compression";
import { type ByteSource, copiesOf, joined, peekBytes, rangesOf } from "../../../file/chunks.js";
import { InputFile } from "../../../file/input.js";
import { isGzip } from "../../../file/kind.js";
import { contentOf } from "../../../file/open.js";

/** A file of columns. One whose index is at its end is held in memory, if it comes as a stream. */
export type ColumnSource = ByteSource | RangedFile;

/** Carries a failure of the caller's stream or listener, which is no sign of damage, past the readers. */
export class SourceFailure extends Error {}

/** A file's first bytes, and ways to read all of it, of which one may be taken. */
export interface OpenedSource {
  /** Whether the same source can be opened again. */
  isRepeatable: boolean;
  start: Uint8Array;
  ranges(): Promise<RangedFile>;
  chunks(): AsyncGenerator<Uint8Array, void>;
}

const START_BYTES = 64;

/** Opens a file, and inflates it if it is gzipped. */
export async function openSource(source: ColumnSource): Promise<OpenedSource> {
  const ranges = rangesOf(source);
  if (!ranges)
    return openStream(source as ByteSource, source instanceof InputFile && !source.isStream);
  const file = checked(ranges);
  const start = await file.read(0, Math.min(file.size, START_BYTES));
  if (isGzip(start)) return openStream(chunksFrom(file, 0), true);
  return {
    isRepeatable: true,
    start,
    ranges: () => Promise.resolve(file),
    chunks: () => chunksFrom(file, 0),
  };
}

async function openStream(source: ByteSource, isRepeatable: boolean): Promise<OpenedSource> {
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
    for await (const chunk of copiesOf(resume())) chunks.push(chunk);
    return checked(rangesOf(joined(chunks))!);
  }
  return { isRepeatable, start, ranges, chunks: () => resume() };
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
