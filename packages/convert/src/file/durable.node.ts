/// <reference types="node" />
import type { FileHandle } from "node:fs/promises";

/** The disk is set to work after so many bytes, which leaves little to wait for at the end. */
const FLUSH_BYTES = 2 ** 23;
/** Chunks come in bursts, so this much may be on its way to the file at once. */
const MOST_WAITING = { chunks: 64, bytes: 2 ** 24 };

/** Writes a new file through to the disk. Chunks are written while the next are being made. */
export async function writeDurably(
  file: FileHandle,
  chunks: AsyncIterable<Uint8Array>,
): Promise<void> {
  const writes: { start: number; done: Promise<void> }[] = [];
  let flushing = Promise.resolve();
  let [length, flushed] = [0, 0];
  for await (const bytes of chunks) {
    const done = writeWhole(file, bytes, length);
    writes.push({ start: length, done });
    length += bytes.length;
    if (length - flushed >= FLUSH_BYTES) {
      flushing = flushing.then(() => file.datasync());
      flushed = length;
    }
    // Their failures are thrown in their turn.
    for (const task of [done, flushing]) task.catch(Boolean);
    const oldest = length - MOST_WAITING.bytes;
    while (writes[0] && (writes[0].start < oldest || writes.length > MOST_WAITING.chunks))
      await writes.shift()!.done;
  }
  await Promise.all([...writes.map(({ done }) => done), flushing]);
  await file.sync();
}

/** A short write is how a full disk first shows. The next one then fails. */
async function writeWhole(file: FileHandle, bytes: Uint8Array, start: number): Promise<void> {
  for (let at = 0; at < bytes.length;) {
    at += (await file.write(bytes, at, bytes.length - at, start + at)).bytesWritten;
  }
}
