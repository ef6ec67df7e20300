import { createReadStream, fstatSync, openSync, type Stats } from "node:fs";
import { openFile } from "@pilpack/convert";
import { DataError, UsageError } from "../../terminal/exit.js";

/** Large reads spare the system. */
const READ_BYTES = 2 ** 19;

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
      this.bytesRead += chunk.length;
      yield chunk;
    }
  }

  /** Reads and inflates everything, or refuses as soon as it is more than `what` may be. */
  async readAll(maxBytes: number, what: string): Promise<Buffer> {
    const tooLarge = new DataError(`larger than ${maxBytes / 2 ** 20} MiB, the limit for ${what}`);
    if (this.stats.size > maxBytes) throw tooLarge;
    const chunks: Uint8Array[] = [];
    let length = 0;
    for await (const chunk of (await openFile(this)).chunks) {
      if ((length += chunk.length) > maxBytes) throw tooLarge;
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  }
}
