import { appendPacs, identityOf, keep } from "#disk";
import type { CompressOptions } from "@pilpack/compression";
import { type Definition, PilError } from "@pilpack/core";
import type { Choice } from "@pilpack/core/infer";
import { blamed, isFaultOfData } from "./errors.js";
import type { InputFile } from "./file/input.js";
import type { Output } from "./file/output.js";
import { checkNamed, keptIn, noteTornTail } from "./fit/append.js";
import { chooseDefinition, type Surveyed } from "./fit/choose.js";
import { Guess } from "./fit/guess.js";
import type { Guessed } from "./fit/guessed-field.js";
import { Misfit } from "./fit/misfit.js";
import type { Input, Packable, Stored, Target } from "./formats/format.js";
import { openInput, openInputs } from "./formats/formats.js";
import { PacInput } from "./formats/pac/input.js";
import { finishPacs } from "./formats/pac/output.js";
import type { Job, ReadingOptions } from "./job.js";
import type { AnyDefinition } from "./options.js";
import { counted } from "./wording.js";

/** Options of `packFiles`. */
export interface PackFilesOptions extends ReadingOptions {
  /** Default: one is inferred that gives every value back as it was written. */
  definition?: AnyDefinition | undefined;
  /** Says that every file is data, as it always is here. It rules out a `definition`. */
  merge?: boolean | undefined;
  /** Add to the file of PACs at the destination's path, which is made if need be. */
  append?: boolean | undefined;
  /** The path of a file to add each line of JSON Lines to that is no record. Default: such a line is thrown. */
  rejects?: string | undefined;
  /** Compress each PAC. */
  gzip?: boolean | undefined;
  /** How hard, from 1 to 9. It implies `gzip`. Default: 5. */
  level?: number | undefined;
  /** A name to store in each PAC. Default: that of the PAC which the records come from, if any. */
  source?: string | undefined;
  /** The most records in a PAC. Default: 65,536. */
  maxRecords?: number | undefined;
  /** The most milliseconds that a record waits for its PAC. Default: at most 1,000 for a stream that is passed on. */
  maxDelay?: number | undefined;
  /** Write no checksum, and do not carry the Definition. */
  bare?: boolean | undefined;
  /** `frames` writes those alone, in no PAC. Default: `pac`. */
  to?: "pac" | "frames" | undefined;
}

type Chunks = AsyncIterable<Uint8Array>;

/** How long records from a stream wait to be appended or passed on, in milliseconds. */
const LIVE_DELAY = 1000;

/** Takes a job's files to PACs. */
export class Packing {
  definition!: Definition;
  choices: Choice[] = [];
  readonly #job: Job<PackFilesOptions>;
  /** The files that a Definition is inferred from, if one is, and those of which it saw only a sample. */
  #inputs: readonly [InputFile, Input][] = [];
  #sampled = new Set<InputFile>();
  #guessed: Guessed | undefined;

  constructor(job: Job<PackFilesOptions>) {
    this.#job = job;
  }

  /** `isSeenAtOnce` says that someone may be waiting for each PAC. */
  async write(output: Output, isSeenAtOnce: boolean): Promise<void> {
    const write = (chunks: Chunks): Promise<void> => output.write(chunks, this.#job.options.signal);
    if (!output.canStartOver)
      return write((await this.#chooseAndKeep([])) ?? this.#chunks(isSeenAtOnce));
    if (!(await this.#choose([], write))) await write(this.#chunks(isSeenAtOnce));
  }

  async append(path: string, output: Output): Promise<void> {
    const job = this.#job;
    // Bad input must not leave an empty file where there was none.
    const isNew = identityOf(path) === undefined;
    const first = isNew ? ((await this.#chooseAndKeep([])) ?? this.#chunks(true)) : undefined;
    // Nor should others wait for the lock while a stream is slow to end.
    if (!isNew && !job.options.definition) for (const file of job.each()) await file.keep();
    let added = 0;
    try {
      await appendPacs(path, output.counting(this.#whileLocked(path, first), job.options.signal), {
        onSynced: () => added++,
        onTornTail: noteTornTail(job, path),
        signal: job.options.signal,
      });
    } catch (error) {
      const message = `${path}: the records before this fault were appended, in ${counted(added, "PAC")}.`;
      if (added > 0) job.note({ code: "appended", message, choices: [] });
      const isOfTarget = error instanceof PilError && error.code.startsWith("file-");
      throw isOfTarget ? blamed(error, { file: path }) : error;
    }
  }

  /** The appender asks for its first PAC once it holds the lock, so no other can add a version meanwhile. */
  async *#whileLocked(path: string, first: Chunks | undefined): AsyncGenerator<Uint8Array, void> {
    const job = this.#job;
    const file = (job.current = job.open(path));
    const old = file.size > 0 ? new PacInput(file, job) : undefined;
    if (first && !old) {
      yield* first;
      return;
    }
    // Another has made the file meanwhile, so whatever was packed for an empty one is packed again.
    job.records = 0;
    const isNamed = job.options.definition !== undefined;
    const packed = await this.#chooseAndKeep(old && !isNamed ? await keptIn(old) : []);
    const check = old && isNamed ? await checkNamed(this.definition, old, job.options) : undefined;
    yield* packed ?? this.#chunks(true, check);
  }

  /**
   * Settles the Definition, which must also read the records that are `kept`. A guess is proved only
   * by packing: then it returns true, and the last call of `draft` has been given the whole result.
   */
  async #choose(
    kept: readonly Stored[],
    draft: (chunks: Chunks) => Promise<void>,
  ): Promise<boolean> {
    const job = this.#job;
    const { definition: named, codegen, append } = job.options;
    if (named) {
      this.definition = (
        codegen === false ? (named as Definition).with({ codegen }) : named
      ) as Definition;
      return false;
    }
    // Inferring reads a file before it is packed. Only a lone file of columns needs no look at its values.
    const isLone = job.files.length === 1 && !append;
    const guess = new Guess(job.files);
    for (;;) {
      this.#inputs = await openInputs(job, (input) => input.survey !== undefined || !isLone);
      const { surveyed, sampled } = await guess.plan(this.#inputs);
      this.#sampled = sampled;
      if (sampled.size === 0) return this.#infer(surveyed, kept).then(() => false);
      try {
        await job.trial(() => this.#infer(surveyed, kept).then(() => draft(this.#chunks(false))));
        return true;
      } catch (error) {
        if (error instanceof Misfit) guess.missed(job.current!, error.range);
        else if (isFaultOfData(error)) guess.giveUp();
        else throw error;
      }
    }
  }

  /** The same where nothing can be taken back. A guess's result waits in a temporary file, and is returned. */
  async #chooseAndKeep(kept: readonly Stored[]): Promise<Chunks | undefined> {
    let result: Chunks | undefined;
    await this.#choose(kept, async (chunks) => void (result = await spooled(chunks, this.#job)));
    return result;
  }

  async #infer(surveyed: readonly Surveyed[], kept: readonly Stored[]): Promise<void> {
    const { definition, choices, emptyFields } = await chooseDefinition(
      this.#job,
      surveyed,
      kept,
      1,
    );
    [this.definition, this.choices, this.#guessed] = [definition, choices, { emptyFields }];
  }

  /** `check` may refuse any frames. */
  #chunks(isSeenAtOnce: boolean, check?: (frames: Uint8Array) => void): Chunks {
    const { to, bare, source, maxRecords, maxDelay } = this.#job.options;
    if (to === "frames") return bytesOf(this.#read({}));
    const isLive = isSeenAtOnce && !bare && this.#job.files.some(({ isLive }) => isLive);
    const pacs = { source, maxRecords, checksum: !bare, carryDefinition: !bare };
    const gzip = gzipOf(this.#job.options);
    const options = { ...pacs, maxDelay: maxDelay ?? (isLive ? LIVE_DELAY : undefined) };
    return finishPacs(
      this.definition,
      this.#read(check ? {} : { pacs, gzip }, check),
      options,
      gzip,
    );
  }

  async *#read(
    packing: Pick<Target, "pacs" | "gzip">,
    check?: (frames: Uint8Array) => void,
  ): AsyncGenerator<Packable, void> {
    const target = {
      ...packing,
      definition: this.definition,
      isInferred: !this.#job.options.definition,
    };
    for (const [at, file] of this.#job.files.entries()) {
      this.#job.current = file;
      const input = this.#inputs[at]?.[1] ?? (await openInput(file, this.#job));
      const guessed = this.#sampled.has(file) ? this.#guessed : undefined;
      for await (const frames of input.read({ ...target, guessed })) {
        check?.(frames.bytes);
        yield frames;
      }
    }
  }
}

/** How PACs are to be compressed, if they are. */
export function gzipOf({ gzip, level }: PackFilesOptions): CompressOptions | undefined {
  return (gzip ?? level !== undefined) ? { level } : undefined;
}

async function* bytesOf(frames: AsyncIterable<Packable>): AsyncGenerator<Uint8Array, void> {
  for await (const { bytes } of frames) yield bytes;
}

/** Takes all of some chunks, and then gives the same ones. */
async function spooled(chunks: Chunks, job: Job<PackFilesOptions>): Promise<Chunks> {
  const ends = [0];
  async function* measured(): AsyncGenerator<Uint8Array, void> {
    for await (const chunk of chunks) {
      ends.push(ends.at(-1)! + chunk.length);
      yield chunk;
    }
  }
  const store = job.own(await keep(measured()));
  return (async function* () {
    for (let at = 1; at < ends.length; at++) yield await store.read(ends[at - 1]!, ends[at]!);
  })();
}
