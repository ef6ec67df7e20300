import { randomUUID } from "node:crypto";
import {
  createReadStream,
  fstatSync,
  openSync,
  readSync,
  rmSync,
  type Stats,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { identifyFile, openFile } from "@pilpack/convert";
import type { RangedFile } from "@pilpack/convert/arrow";
import { DataError, UsageError } from "../../terminal/exit.js";

/** Large reads spare the system. */
const READ_BYTES = 2 ** 19;
/** Often only the start is wanted. */
const FIRST_READ_BYTES = 2 ** 16;
/** A first JSON object that is longer than this is taken to be the only one. */
const TEXT_BYTES = 2 ** 21;

/** A file or stdin. Its start can be peeked at, and unless it is a pipe it can be read again. */
export class Source implements AsyncIterable<Uint8Array> {
  /** What messages call it. */
  readonly name: string;
  readonly stats: Stats;
  readonly isKeyboard: boolean;
  bytesRead = 0;
  readonly #descriptor: number | undefined;
  #copy: number | undefined;
  #pipe: AsyncIterator<Uint8Array> | undefined;
  readonly #peeked: Uint8Array[] = [];
  #isPeeking = false;
  #start: Uint8Array | undefined;
  #isGzipped = false;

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

  /** Its path, if it is a regular file, which can be read again and from anywhere. */
  get path(): string | undefined {
    return this.isStdin || !this.stats.isFile() ? undefined : this.name;
  }

  /** Whether its bytes may be slow to come. */
  get isPipe(): boolean {
    return !this.stats.isFile() && this.#copy === undefined;
  }

  get size(): number {
    return this.stats.size;
  }

  [Symbol.asyncIterator](): AsyncGenerator<Uint8Array, void> {
    return this.from(0);
  }

  /** Its bytes from an offset, which must be 0 unless it has a `path`. */
  from(start: number): AsyncGenerator<Uint8Array, void> {
    return this.#read(start, () =>
      Buffer.allocUnsafe(this.bytesRead === start ? FIRST_READ_BYTES : READ_BYTES),
    );
  }

  /** Its bytes for a reader that keeps no chunk. Fresh memory costs more than reading into it. */
  lent(): AsyncGenerator<Uint8Array, void> {
    const buffer = Buffer.allocUnsafe(READ_BYTES / 2);
    return this.#read(0, () => buffer);
  }

  async *#read(start: number, nextBuffer: () => Buffer): AsyncGenerator<Uint8Array, void> {
    const fd = this.#copy ?? (this.path === undefined ? undefined : this.#descriptor);
    this.bytesRead = start;
    for await (const chunk of fd === undefined ? this.#piped() : readFrom(fd, start, nextBuffer)) {
      this.bytesRead += chunk.length;
      yield chunk;
    }
  }

  /** What a pipe gives, after whatever was only peeked at. */
  async *#piped(): AsyncGenerator<Uint8Array, void> {
    const fd = this.#descriptor;
    const isPeeking = this.#isPeeking;
    const stream = (): AsyncIterable<Uint8Array> =>
      fd === undefined ? process.stdin : createReadStream("", { fd, highWaterMark: READ_BYTES });
    const pipe = (this.#pipe ??= stream()[Symbol.asyncIterator]());
    try {
      yield* isPeeking ? [...this.#peeked] : this.#peeked.splice(0);
      for (let next; !(next = await pipe.next()).done;) {
        if (isPeeking) this.#peeked.push(next.value);
        yield next.value;
      }
    } finally {
      if (!isPeeking) await pipe.return?.();
    }
  }

  /** The first bytes of its content, inflated, without using them up. A live text is not waited for. */
  async start(): Promise<Uint8Array> {
    return (this.#start ??= await this.#peek(
      (bytes) => bytes.length >= 64 || /^[\t\r\n -~]{8}/.test(bytes.toString("latin1", 0, 8)),
    ));
  }

  /** Its first megabytes as text, to tell one JSON object from several. */
  async startOfText(): Promise<string> {
    const bytes = await this.#peek(({ length }) => length >= TEXT_BYTES);
    return new TextDecoder(
      bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8",
    ).decode(bytes);
  }

  /** Whether it is a gzip file as a whole. */
  async isGzipped(): Promise<boolean> {
    await this.start();
    return this.#isGzipped;
  }

  async #peek(isEnough: (bytes: Buffer) => boolean): Promise<Buffer> {
    this.#isPeeking = true;
    let bytes = Buffer.alloc(0);
    try {
      for await (const chunk of this) if (isEnough((bytes = Buffer.concat([bytes, chunk])))) break;
      this.#isGzipped = identifyFile(bytes) === "gzip";
      if (!this.#isGzipped) return bytes;
      bytes = Buffer.alloc(0);
      for await (const chunk of (await openFile(this)).chunks)
        if (isEnough((bytes = Buffer.concat([bytes, chunk])))) break;
      return bytes;
    } finally {
      this.#isPeeking = false;
    }
  }

  /** Lets a pipe be read twice, by copying it to a file that no name leads to. */
  async keep(): Promise<void> {
    if (this.path !== undefined) return;
    const path = join(tmpdir(), `pil-${randomUUID()}`);
    const copy = openSync(path, "wx+", 0o600);
    rmSync(path);
    for await (const chunk of this) writeFileSync(copy, chunk);
    this.#copy = copy;
  }

  /** Lets it be read from anywhere. A pipe is kept for that. */
  async ranges(): Promise<RangedFile> {
    await this.keep();
    const fd = this.#copy ?? this.#descriptor!;
    this.bytesRead = 0;
    const readRange = (start: number, end: number): Uint8Array => {
      const bytes = new Uint8Array(end - start);
      this.bytesRead += bytes.length;
      return bytes.subarray(0, readSync(fd, bytes, 0, bytes.length, start));
    };
    return { size: fstatSync(fd).size, read: readRange };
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

/** A file's chunks. Reading on this thread leaves them in its cache, and the system reads ahead. */
async function* readFrom(
  fd: number,
  start: number,
  nextBuffer: () => Buffer,
): AsyncGenerator<Uint8Array, void> {
  for (let [position, turnAt] = [start, start]; ;) {
    const buffer = nextBuffer();
    const length = readSync(fd, buffer, 0, buffer.length, position);
    if (length === 0) return;
    position += length;
    yield buffer.subarray(0, length);
    if (position - turnAt < READ_BYTES) continue;
    // Signals, timers and finished writes get their turn.
    await setImmediate();
    turnAt = position;
  }
}
