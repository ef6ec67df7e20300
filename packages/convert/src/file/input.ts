import { keep, openPath, pathsUnder } from "#disk";
import type { RangedFile } from "@pilpack/compression";
import { type ByteSource, chunksOf, joined, rangesOf } from "./chunks.js";
import { identifyFile, isText } from "./kind.js";
import { parseFileName } from "./name.js";
import { contentOf } from "./open.js";
import { type Store, storeOf } from "./store.js";

/** A file of a job: a path in Node, its bytes, a `Blob` or `File`, a stream, or ranges to read. */
export type FileSource = string | ByteSource | RangedFile | InputFile;

const USUAL_INFLATION = 6;

/** The paths of the Parquet files in a folder, at any depth. Any other path or file stands for itself. */
export function filesIn<Source>(source: Source | string): (Source | string)[] {
  return typeof source === "string" ? pathsUnder(source) : [source];
}

/** A file that is open. Its start can be looked at, and unless it is a stream it can be read again. */
export class InputFile implements AsyncIterable<Uint8Array> {
  /** Its name or path, whose extension may give its format. */
  readonly name: string | undefined;
  /** What messages call it. */
  readonly label: string | undefined;
  /** The same for every path to one file on a disk. */
  readonly identity: string | undefined;
  /** How far the latest reading has got. */
  bytesRead = 0;
  readonly #sizeAtFirst: number;
  #store: Store | undefined;
  readonly #openStream: (() => AsyncIterable<Uint8Array>) | undefined;
  #stream: AsyncIterator<Uint8Array> | undefined;
  readonly #peeked: Uint8Array[] = [];
  #start: Uint8Array | undefined;
  #isGzipped = false;

  /** The number 0 stands for stdin. `name` is for a source that has none of its own. */
  constructor(source: Exclude<FileSource, InputFile> | 0, name?: string) {
    const isPath = typeof source === "string" || source === 0;
    const own = isPath ? source : (Object(source) as { name?: unknown; path?: unknown });
    const found = typeof own === "object" ? (own.name ?? own.path) : own;
    this.name = name ?? (typeof found === "string" ? found : undefined);
    this.label = source === 0 ? "stdin" : this.name;
    const ranges = isPath ? undefined : rangesOf(source);
    const opened = isPath ? openPath(source) : undefined;
    const content =
      opened?.content ?? (ranges ? storeOf(ranges) : () => chunksOf(source as ByteSource));
    if (typeof content === "function") this.#openStream = content;
    else this.#store = content;
    this.identity = opened?.identity;
    this.#sizeAtFirst = opened?.size ?? 0;
  }

  /** Whether it can be read only once. */
  get isStream(): boolean {
    return this.#store === undefined;
  }

  /** Whether its bytes may be slow to come. */
  get isLive(): boolean {
    return this.isStream && this.identity === undefined;
  }

  /** 0 where that is not known. */
  get size(): number {
    return this.#store?.size ?? this.#sizeAtFirst;
  }

  /** The same, or about what it inflates to once its start has shown gzip. */
  get likelyContentSize(): number {
    return this.size * (this.#isGzipped ? USUAL_INFLATION : 1);
  }

  [Symbol.asyncIterator](): AsyncGenerator<Uint8Array, void> {
    return this.chunks();
  }

  /** Its bytes from `start`, which is 0 in a stream. If they are `lent`, each chunk may replace the last. */
  async *chunks({ start = 0, lent = false } = {}): AsyncGenerator<Uint8Array, void> {
    this.bytesRead = start;
    for await (const chunk of this.#store?.chunks(start, lent) ?? this.#streamed(false)) {
      this.bytesRead += chunk.length;
      yield chunk;
    }
  }

  /** What the stream gives, after whatever was only peeked at. */
  async *#streamed(isPeeking: boolean): AsyncGenerator<Uint8Array, void> {
    const stream = (this.#stream ??= this.#openStream!()[Symbol.asyncIterator]());
    try {
      yield* isPeeking ? [...this.#peeked] : this.#peeked.splice(0);
      for (let next; !(next = await stream.next()).done;) {
        if (isPeeking) this.#peeked.push(new Uint8Array(next.value));
        yield next.value;
      }
    } finally {
      if (!isPeeking) await stream.return?.();
    }
  }

  /** The first bytes of its content, inflated, without using them up. Live text is not waited for. */
  async start(): Promise<Uint8Array> {
    const isPlainText = (bytes: Uint8Array): boolean =>
      /^[\t\r\n -~]{8}/.test(String.fromCharCode(...bytes.subarray(0, 8)));
    return (this.#start ??= await this.peek((bytes) => bytes.length >= 64 || isPlainText(bytes)));
  }

  /** As much of that as `isEnough` asks for. */
  async peek(isEnough: (bytes: Uint8Array) => boolean): Promise<Uint8Array> {
    const chunks = (): AsyncIterable<Uint8Array> =>
      this.#store?.chunks(0, false) ?? this.#streamed(true);
    const read = async (source: AsyncIterable<Uint8Array>): Promise<Uint8Array> => {
      let bytes: Uint8Array = new Uint8Array();
      for await (const chunk of source) if (isEnough((bytes = joined([bytes, chunk])))) break;
      return bytes;
    };
    const stored = await read(chunks());
    this.#isGzipped = identifyFile(stored.subarray(0, 4096)) === "gzip";
    return this.#isGzipped ? read(contentOf(chunks())) : stored;
  }

  /** Whether it is one of our binary formats, by its content or, as its start may be damaged, by its name. */
  async binaryFormat(): Promise<"pac" | "arrow" | "parquet" | undefined> {
    const start = (await this.start()).subarray(0, 4096);
    const named = isText(start) ? undefined : parseFileName(this.name ?? "").format;
    const found = [identifyFile(start), named];
    return found.find((format) => format === "pac" || format === "arrow" || format === "parquet");
  }

  /** Lets a stream be read again. */
  async keep(): Promise<void> {
    this.#store ??= await keep(this);
  }

  /** Its content by ranges, unless it is a stream or is gzipped as a whole. */
  async ranges(): Promise<(RangedFile & { fd: number | undefined }) | undefined> {
    await this.start();
    const store = this.#isGzipped ? undefined : this.#store;
    return (
      store && {
        size: store.size,
        fd: store.fd,
        read: (start, end) => {
          this.bytesRead = end;
          return store.read(start, end);
        },
      }
    );
  }

  /** Lets go of it. A stream that is silent is not waited for. */
  close(): void {
    this.#store?.close();
    this.#stream?.return?.().catch(Boolean);
  }
}
