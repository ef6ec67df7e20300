import { type Definition, PilError } from "@pilpack/core";
import { blamed, type Note } from "./errors.js";
import { filesIn, type FileSource, InputFile } from "./file/input.js";
import type { TextFormat } from "./file/name.js";
import { SETTING_RULES } from "./options.js";
import type { Settings } from "./settings.js";
import { SIZES } from "./workers/sizes.js";
import type { Workers } from "./workers/workers.js";

/** The options that every job on files has. */
export interface JobOptions {
  /** Only these fields or columns, in this order. An entry that names none may be several, with commas. */
  fields?: readonly string[] | undefined;
  /** The required extensions of PACs to accept. Default: none. */
  extensions?: readonly number[] | undefined;
  /** Report each damaged part of a file of PACs, and read on. Default: false, and the first is thrown. */
  skipDamaged?: boolean | undefined;
  /** Fields of other versions that may be lost, or `true` for any. Default: none. */
  drop?: boolean | readonly string[] | undefined;
  /** Generate code where that is allowed. `false` spares a strict Content-Security-Policy its report. */
  codegen?: boolean | undefined;
  /** How many threads share a large file, in Node. 1 starts none. Default: one for each core, as far as its size repays. */
  workers?: number | undefined;
  /** Stops the job. A file that it was to replace stays as it was. */
  signal?: AbortSignal | undefined;
  /** Told at once of whatever is skipped, renamed or changed. */
  onNote?: ((note: Note) => void) | undefined;
}

/** The options of a job that reads records of any format. */
export interface ReadingOptions extends JobOptions, Omit<Settings, "format"> {
  /** The format of every file. Default: each one's own, by its content and its name. */
  from?: TextFormat | undefined;
  /** The identity of a Definition that is inferred. Default: the first file's name, or `records`. */
  name?: string | undefined;
  /** Infer F32 where it holds every number seen. Default: false, as it would round later ones. */
  float32?: boolean | undefined;
  /** Infer one CBOR field for each object and list. Default: false, and steady ones are nested. */
  flat?: boolean | undefined;
}

export const JOB_RULES = {
  fields: "array",
  extensions: "array",
  skipDamaged: "boolean",
  drop: "any",
  codegen: "boolean",
  workers: { min: 1, max: 256 },
  signal: "object",
  onNote: "function",
} as const;

export const READING_RULES = {
  ...JOB_RULES,
  ...SETTING_RULES,
  from: ["jsonl", "json", "csv", "tsv"],
  name: "string",
  float32: "boolean",
  flat: "boolean",
} as const;

/** What every job says that it did. */
export interface JobResult {
  /** How many records were written. */
  records: number;
  /** How many bytes the destination was given. */
  bytes: number;
  /** How many damaged stretches `skipDamaged` passed over. Each has a note. */
  gaps: number;
  notes: Note[];
}

/** One job on some files: which of them it is at, and what it has to say. */
export class Job<Options extends JobOptions = ReadingOptions> {
  options: Options;
  readonly files: InputFile[] = [];
  readonly notes: Note[] = [];
  records = 0;
  gaps = 0;
  /** The file that a fault is blamed on. */
  current: InputFile | undefined;
  /** The Definitions that its files have been found to carry, by digest. */
  readonly definitions = new Map<string, Definition>();
  /** What is to be closed when it ends. */
  readonly #own: { close(): void }[] = [];
  #workers: Workers | undefined;
  /** The notes of a trial, which nobody hears of unless it succeeds. */
  #held: Note[] | undefined;

  constructor(options: Options) {
    this.options = options;
  }

  /** Opens the files, does the work and closes them. A fault in the data is given its file. */
  async run<Result>(sources: readonly FileSource[], work: () => Promise<Result>): Promise<Result> {
    if (!Array.isArray(sources))
      throw new PilError("invalid", "argument", "Expected a list of files");
    try {
      for (const source of (sources as FileSource[]).flatMap(filesIn))
        this.files.push(this.open(source));
      return await work();
    } catch (error) {
      throw blamed(error, { file: this.current?.label });
    } finally {
      // Workers read the files too.
      await this.#workers?.close();
      for (const file of this.#own) file.close();
    }
  }

  /** A file that is closed with the job, unless the caller has opened it. */
  open(source: FileSource): InputFile {
    return source instanceof InputFile ? source : this.own(new InputFile(source));
  }

  /** Has something closed with the job. */
  own<Owned extends { close(): void }>(owned: Owned): Owned {
    this.#own.push(owned);
    return owned;
  }

  /** Its threads, which start with the first file that has enough text for them. */
  async workersFor(textBytes: number): Promise<Workers | undefined> {
    const { workers } = this.options;
    if (this.#workers ?? (workers ?? textBytes / SIZES.perWorker) < 2) return this.#workers;
    return (this.#workers = (await import("#pool")).startWorkers(workers, textBytes));
  }

  /** Does some work that may have to be done again. If it throws, its notes and counts are taken back. */
  async trial(work: () => Promise<void>): Promise<void> {
    const { records, gaps } = this;
    const held = (this.#held = []);
    try {
      await work();
    } catch (error) {
      [this.records, this.gaps] = [records, gaps];
      throw error;
    } finally {
      this.#held = undefined;
    }
    held.forEach(this.note);
  }

  /** Each file, which is the current one while it is worked on. */
  *each(): Generator<InputFile, void> {
    for (const file of this.files) yield (this.current = file);
  }

  readonly note = (note: Note): void => {
    if (this.#held) return void this.#held.push(note);
    this.notes.push(note);
    this.options.onNote?.(note);
  };

  /** Passes on a file's chunks until the job is stopped. */
  async *unlessStopped<Chunk>(chunks: AsyncIterable<Chunk>): AsyncGenerator<Chunk, void> {
    for await (const chunk of chunks) {
      this.options.signal?.throwIfAborted();
      yield chunk;
    }
  }

  resultWith({ bytes }: { bytes: number }): JobResult {
    return { records: this.records, bytes, gaps: this.gaps, notes: this.notes };
  }
}
