import { type FileHandle, open } from "node:fs/promises";

/** The disk is set to work after so many bytes, which leaves little to wait for at the end. */
const FLUSH_BYTES = 2 ** 23;

/** Writes a new file through to the disk. Each chunk is written while the next is being made. */
export async function writeDurably(
  path: string,
  mode: number | undefined,
  chunks: AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>,
): Promise<void> {
  const file = await open(path, "wx", mode);
  let [writing, flushing] = [Promise.resolve(), Promise.resolve()];
  let unflushed = 0;
  try {
    for await (const chunk of chunks) {
      await writing;
      writing = writeWhole(file, typeof chunk === "string" ? Buffer.from(chunk) : chunk);
      if ((unflushed += chunk.length) >= FLUSH_BYTES) {
        flushing = flushing.then(() => file.datasync());
        unflushed = 0;
      }
      // Their failures are thrown in their turn.
      for (const task of [writing, flushing]) task.catch(Boolean);
    }
    await Promise.all([writing, flushing]);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** A short write is how a full disk first shows. The next one then fails. */
async function writeWhole(file: FileHandle, bytes: Uint8Array): Promise<void> {
  for (let at = 0; at < bytes.length;) at += (await file.write(bytes, at)).bytesWritten;
}
