import { Appender, identityOf } from "#disk";
import { blamed, isFaultOfData } from "../errors.js";
import { countLines } from "../fast/bytes.js";
import { joined } from "../file/chunks.js";
import { noteTornTail } from "../fit/append.js";
import type { Job } from "../job.js";
import type { PackFilesOptions } from "../packing.js";
import { firstBadLine, isBlank } from "./lines.js";
import { LogPacker } from "./packer.js";

/** A batch starts to be written after so many milliseconds, so that it is on the disk within a second. */
const DELAY = 750;
/** Or once it has this much text, which fills a few PACs. */
const BATCH_BYTES = 2 ** 23;

/** Appends JSON Lines to a log in batches. It holds the file's lock only while it writes one. */
export class LogWriter {
  readonly packer: LogPacker;
  /** How many bytes it has appended. */
  bytes = 0;
  readonly #path: string;
  readonly #job: Job<PackFilesOptions>;
  readonly #appender: InstanceType<typeof Appender>;
  readonly #failure = new AbortController();
  /** It takes lines until it is full or its turn comes, so a slow disk gets fewer and larger ones. */
  #batch: { lines: Uint8Array[]; bytes: number; isSent: boolean } | undefined;
  #linesWritten = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The end of all the work so far. */
  #work = Promise.resolve();

  constructor(path: string, job: Job<PackFilesOptions>) {
    [this.#path, this.#job] = [path, job];
    this.#appender = new Appender(path);
    this.packer = new LogPacker(job);
    // An old log is looked through while its first record is awaited. No empty one is made.
    if (identityOf(path)) this.#queue(() => this.#inTurn(() => Promise.resolve()));
  }

  /** Aborted by the fault that ends its writing. */
  get failed(): AbortSignal {
    return this.#failure.signal;
  }

  /** Takes whole lines. If they fill a batch it returns true, and the caller does well to `flush`. */
  add(lines: Uint8Array): boolean {
    if (!this.#batch) {
      this.#batch = { lines: [], bytes: 0, isSent: false };
      this.#timer = setTimeout(() => this.#send(), this.#job.options.maxDelay ?? DELAY);
    }
    this.#batch.lines.push(lines);
    if ((this.#batch.bytes += lines.length) < BATCH_BYTES) return false;
    this.#send();
    this.#batch = undefined;
    return true;
  }

  /** Waits until all that it has taken is on the disk. */
  flush(): Promise<void> {
    this.#send();
    return this.#work;
  }

  async close(): Promise<void> {
    try {
      await this.flush();
    } finally {
      await this.#appender.close();
    }
  }

  #send(): void {
    const batch = this.#batch;
    if (!batch || batch.isSent) return;
    clearTimeout(this.#timer);
    batch.isSent = true;
    this.#queue(() => {
      if (this.#batch === batch) this.#batch = undefined;
      return this.#write(joined(batch.lines));
    });
  }

  #queue(task: () => Promise<void>): void {
    this.#work = this.#work.then(task);
    this.#work.catch((error: unknown) => this.#failure.abort(error));
  }

  async #write(lines: Uint8Array): Promise<void> {
    // A bad first line must not leave an empty file, so it is looked for before there is one.
    let bad = identityOf(this.#path) ? undefined : firstBadLine(lines, this.#linesWritten, 1);
    try {
      if (!bad) await this.#append(lines);
    } catch (error) {
      bad = isFaultOfData(error) ? firstBadLine(lines, this.#linesWritten) : undefined;
      if (!bad) throw error;
      await this.#append(lines.subarray(0, bad.start));
    }
    if (bad) throw blamed(bad.error, { file: this.#job.files[0]?.label });
    this.#linesWritten += countLines(lines);
  }

  async #append(lines: Uint8Array): Promise<void> {
    if (isBlank(lines)) return;
    await this.#inTurn(async () => {
      for await (const pac of this.packer.pacsOf(lines, this.#job.options.source)) {
        await this.#appender.append(pac);
        this.bytes += pac.length;
      }
    });
  }

  async #inTurn(work: () => Promise<void>): Promise<void> {
    const onTornTail = noteTornTail(this.#job, this.#path);
    try {
      const { added, isNewFile } = await this.#appender.take({ onTornTail });
      await this.packer.meet(added, isNewFile);
      await work();
    } catch (error) {
      throw blamed(error, { file: this.#path });
    } finally {
      await this.#appender.rest().finally(() => this.#appender.release());
    }
  }
}
