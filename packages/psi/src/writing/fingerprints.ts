import crc32 from "crc-32";
import type { Content } from "../storage/storage.js";

/** Stands for some bytes by their number and their CRC-32, as in `1204-9a8b7c6d`. */
export class Fingerprint {
  size = 0;
  #crc = 0;

  add(bytes: Uint8Array): this {
    this.size += bytes.length;
    this.#crc = crc32.buf(bytes, this.#crc);
    return this;
  }

  /** Hands content on, and takes it in on the way. */
  async *along(content: Content): AsyncGenerator<Uint8Array, void> {
    for await (const chunk of content) {
      this.add(chunk);
      yield chunk;
    }
  }

  toString(): string {
    return `${this.size}-${(this.#crc >>> 0).toString(16).padStart(8, "0")}`;
  }
}

/** The fingerprint of a whole file. */
export async function fingerprintOf(content: Content): Promise<string> {
  const fingerprint = new Fingerprint();
  for await (const chunk of content) fingerprint.add(chunk);
  return fingerprint.toString();
}

/** How many bytes a fingerprint stands for. */
export function sizeOf(fingerprint: string): number {
  return parseInt(fingerprint);
}

/** For each fingerprint, the first of some files that starts with its bytes. None is read twice. */
export async function findStarts<File extends { read(): Content }>(
  fingerprints: Iterable<string>,
  files: Iterable<File>,
): Promise<Map<string, File>> {
  const found = new Map<string, File>();
  const wanted = new Set(fingerprints);
  for (const file of files) {
    if (wanted.size === 0) break;
    const sizes = [...new Set(Array.from(wanted, sizeOf))].sort((a, b) => b - a);
    const start = new Fingerprint();
    const take = (chunk: Uint8Array): void => {
      while ((sizes.at(-1) ?? Infinity) <= start.size + chunk.length) {
        const length = sizes.pop()! - start.size;
        const fingerprint = start.add(chunk.subarray(0, length)).toString();
        if (wanted.delete(fingerprint)) found.set(fingerprint, file);
        chunk = chunk.subarray(length);
      }
      start.add(chunk);
    };
    take(new Uint8Array());
    for await (const chunk of file.read()) {
      take(chunk);
      if (sizes.length === 0) break;
    }
  }
  return found;
}

/** The first `size` bytes of a file. */
export async function* startOf(content: Content, size: number): AsyncGenerator<Uint8Array, void> {
  for await (const chunk of content) {
    yield chunk.subarray(0, size);
    if ((size -= chunk.length) <= 0) return;
  }
}
