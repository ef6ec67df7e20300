import { createReadStream, fstatSync, openSync, type Stats } from "node:fs";
import { DataError, UsageError } from "../../terminal/exit.js";

/** Large reads spare the system; small chunks let their records die young, which is cheap. */
const READ_BYTES = 2 ** 19;
const CHUNK_BYTES = 2 ** 16;

/** A file or stdin, read once from start to end. */
export class Source implements AsyncIterable<Uint8Array> {
  /** What messages call it. */
  readonly name: string;
  readonly stats: Stats;
  readonly isKeyboard: boolean;
  bytesRead = 0;
  readonly #descriptor: number | undefined;

  /** Opens `path`, or stdin when there is none or it is `-`. */
  constructor(path: string | undefined) {
    const isStdin = path === undefined || path === "-";
    this.name = isStdin ? "stdin" : path;
    this.#descriptor = isStdin ? undefined : openSync(path, "r");
    this.stats = fstatSync(this.#descriptor ?? 0);
    this.isKeyboard = isStdin && process.stdin.isTTY;
    if (this.stats.isDirectory()) throw new UsageError(`${this.name} is a folder, not a file`);
  }

  get isStdin(): boolean {
    return this.#descriptor === undefined;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Uint8Array> {
    const fd = this.#descriptor;
    const stream =
      fd === undefined ? process.stdin : createReadStream("", { fd, highWaterMark: READ_BYTES });
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      for (let start = 0; start < chunk.length; start += CHUNK_BYTES) {
        const piece = chunk.subarray(start, start + CHUNK_BYTES);
        this.bytesRead += piece.length;
        yield piece;
      }
    }
  }

  /** Reads everything, or refuses as soon as it is known to be more than `what` may be. */
  async readAll(maxBytes: number, what: string): Promise<Buffer> {
    const tooLarge = new DataError(`larger than ${maxBytes / 2 ** 20} MiB, the limit for ${what}`);
    if (this.stats.size > maxBytes) throw tooLarge;
    const chunks: Uint8Array[] = [];
    for await (const chunk of this) {
      if (this.bytesRead > maxBytes) throw tooLarge;
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  }
}
