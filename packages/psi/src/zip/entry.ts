import {
  ERR_BAD_FORMAT,
  ERR_EOCDR_NOT_FOUND,
  ERR_INVALID_COMPRESSED_DATA,
  ERR_INVALID_CRC32,
  ERR_INVALID_UNCOMPRESSED_SIZE,
  ERR_SPLIT_ZIP_FILE,
  ERR_UNSUPPORTED_COMPRESSION,
  type FileEntry,
} from "@zip.js/zip.js/lib/zip-core-native.js";
import { PsiError } from "../errors.js";
import type { OpenFile } from "../storage/storage.js";

/** The error for a zip that cannot be trusted. It names no entry, since a seal may hide it. */
export function badZip(reason: string): PsiError {
  return new PsiError("bad-zip", `The zip cannot be used: ${reason}.`);
}

const CUT = "its end is missing, so it was cut short or is no zip. Download or copy it again";
const DAMAGED = "a file in it is damaged. Download or copy the zip again";

const PLAIN_WORDS = new Map([
  [ERR_BAD_FORMAT, CUT],
  [ERR_EOCDR_NOT_FOUND, CUT],
  [ERR_INVALID_CRC32, "a file in it fails its checksum. Download or copy the zip again"],
  [ERR_INVALID_COMPRESSED_DATA, DAMAGED],
  [ERR_INVALID_UNCOMPRESSED_SIZE, DAMAGED],
  [ERR_SPLIT_ZIP_FILE, "it is one part of several. Unzip them together first"],
  [ERR_UNSUPPORTED_COMPRESSION, "it is compressed in an unusual way. Unzip it first"],
]);

/** Turns a failure of zip.js, whose messages are fixed phrases, into ours. */
export function asBadZip(error: unknown): never {
  if (error instanceof PsiError) throw error;
  const phrase = error instanceof Error ? error.message : "";
  throw badZip(PLAIN_WORDS.get(phrase) ?? (phrase ? `it could not be read (${phrase})` : DAMAGED));
}

/** One run of the inflater over an entry, from its start. */
class Pass {
  /** The offset in the entry of the first byte not yet handed out. */
  position = 0;
  #held: Uint8Array = new Uint8Array();
  readonly #reader: ReadableStreamDefaultReader<Uint8Array>;
  readonly #finished: Promise<unknown>;

  constructor(entry: FileEntry) {
    const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
    this.#reader = readable.getReader();
    this.#finished = entry.getData(writable);
    // zip.js leaves the stream open if it fails on the entry's header.
    this.#finished.catch((error: unknown) => writable.abort(error)).catch(() => undefined);
  }

  /** Reads on to `end`, and returns the bytes from `start`. */
  async read(start: number, end: number): Promise<Uint8Array> {
    const bytes = new Uint8Array(end - start);
    while (this.position < end) {
      if (this.#held.length === 0) {
        const { value } = await this.#reader.read();
        if (!value) throw badZip("a file is shorter than it claims");
        this.#held = value;
      }
      const used = this.#held.subarray(0, end - this.position);
      const skipped = Math.max(0, start - this.position);
      if (skipped < used.length) bytes.set(used.subarray(skipped), this.position + skipped - start);
      this.#held = this.#held.subarray(used.length);
      this.position += used.length;
    }
    return bytes;
  }

  /** Waits for the checksum, which comes after the last byte. */
  async verify(): Promise<void> {
    let extra = this.#held.length;
    for (let next; extra === 0 && !(next = await this.#reader.read()).done;) {
      extra = next.value.length;
    }
    if (extra > 0) throw badZip("a file is longer than it claims");
    await this.#finished;
  }

  stop(): Promise<void> {
    return this.#reader.cancel().catch(() => undefined);
  }
}

/** An entry as a file. It streams, so reading forwards is cheap and each step back starts again. */
export async function openEntry(entry: FileEntry): Promise<OpenFile> {
  const size = entry.uncompressedSize;
  let pass: Pass | undefined;
  const read = async (start: number, end: number): Promise<Uint8Array> => {
    if (!pass || start < pass.position) {
      await pass?.stop();
      pass = new Pass(entry);
    }
    const bytes = await pass.read(start, end);
    if (end === size) await pass.verify();
    return bytes;
  };
  // Nobody reads a file that claims to be empty, so its claim is checked now.
  if (size === 0) await read(0, 0).catch(asBadZip);
  return {
    size,
    read: (start, end) => read(start, end).catch(asBadZip),
    close: async () => pass?.stop(),
  };
}
