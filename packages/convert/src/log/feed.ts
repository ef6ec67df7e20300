import { ConvertError } from "../errors.js";
import { InputFile } from "../file/input.js";
import { contentOf } from "../file/open.js";
import type { Destination, Output } from "../file/output.js";
import { NO_RECORDS } from "../fit/choose.js";
import type { Job } from "../job.js";
import type { PackFilesOptions, Packing } from "../packing.js";
import { counted } from "../wording.js";
import { wholeLines } from "./lines.js";
import { encodingOf, isForLog } from "./recognise.js";
import { notLines, Rejects } from "./rejects.js";
import { failingIfStopped, untilStopped } from "./stop.js";
import { LogWriter } from "./writer.js";

/** The longest line that is a record, and the longest that is held back where the reader needs no whole ones. */
const LONGEST = { record: 2 ** 27, held: 2 ** 20 };

/** Stands between a job and its files, to end a live one at a whole record and to take out rejects. */
export class Feed {
  readonly #job: Job<PackFilesOptions>;
  readonly #rejects: Rejects | undefined;
  /** The caller's signal, if it is to end a live input and let the job finish. */
  readonly #signal: AbortSignal | undefined;
  readonly #stop = new AbortController();
  readonly #end = (): void => this.#stop.abort(this.#signal?.reason);
  readonly #destination: Destination;
  /** Whether its one file is a live stream, and is to be appended. */
  readonly #isLive: boolean;

  constructor(job: Job<PackFilesOptions>, destination: Destination, isLive: boolean) {
    const { options } = job;
    [this.#job, this.#destination, this.#isLive] = [job, destination, isLive];
    if (options.rejects !== undefined)
      this.#rejects = new Rejects(options.rejects, job, destination);
    if (!this.#isLive) return;
    this.#signal = options.signal;
    job.options = { ...options, signal: undefined };
  }

  /** Does the job: as a log's writer if its input is live JSON Lines with no Definition, or else by `pack`. */
  async run(packing: Packing, output: Output, pack: () => Promise<void>): Promise<void> {
    if (this.#signal?.aborted) this.#end();
    this.#signal?.addEventListener("abort", this.#end);
    try {
      const isLog = await this.#replaceFiles();
      await (isLog ? this.#keepLog(packing, this.#destination as string, output) : pack());
    } catch (error) {
      // Stopped before its first record, it has no Definition to give.
      if (error instanceof ConvertError && error.detail === NO_RECORDS)
        this.#signal?.throwIfAborted();
      throw error;
    } finally {
      this.#signal?.removeEventListener("abort", this.#end);
      this.#rejects?.note();
    }
  }

  /** Says whether they are a log's. */
  async #replaceFiles(): Promise<boolean> {
    const [job, rejects, stop] = [this.#job, this.#rejects, this.#stop.signal];
    let isLog = this.#isLive && !job.options.definition;
    for (const [at, given] of job.files.entries()) {
      const like = (chunks: AsyncIterable<Uint8Array>): InputFile =>
        job.own(Object.assign(new InputFile(chunks, given.name), { label: given.label }));
      const file = (job.current = this.#isLive ? like(untilStopped(given, stop)) : given);
      const encoding = await encodingOf(file, job.options);
      if (rejects) {
        if (encoding !== "utf-8") throw notLines(file);
        job.files[at] = like(rejects.sift(wholeLines(contentOf(file), LONGEST.record)));
      } else if (encoding && !encoding.startsWith("utf-16")) {
        isLog &&=
          encoding === "utf-8" && (await isForLog(file, this.#destination as string, job.options));
        const mostHeld = isLog ? LONGEST.record : LONGEST.held;
        job.files[at] = like(wholeLines(contentOf(file), mostHeld, stop));
      } else {
        isLog = false;
        // Where its records end is not known here, so its reader must not take a stop for its end.
        job.files[at] = like(failingIfStopped(file, stop));
      }
    }
    return isLog;
  }

  async #keepLog(packing: Packing, path: string, output: Output): Promise<void> {
    const job = this.#job;
    const writer = new LogWriter(path, job);
    writer.failed.addEventListener("abort", this.#end);
    try {
      try {
        for await (const lines of job.files[0]!) if (writer.add(lines)) await writer.flush();
      } finally {
        await writer.close();
      }
    } catch (error) {
      const message = `${path}: the ${counted(job.records, "record")} before this fault ${job.records === 1 ? "was" : "were"} appended.`;
      if (job.records > 0) job.note({ code: "appended", message, choices: [] });
      throw error;
    }
    const { newest, choices } = writer.packer;
    if (!newest) throw new ConvertError("file", NO_RECORDS);
    [packing.definition, packing.choices, output.bytes] = [newest, choices, writer.bytes];
  }
}
