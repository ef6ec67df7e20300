import { appendPacs, identityOf } from "#disk";
import { compressStream } from "@pilpack/compression";
import { type Definition, PilError } from "@pilpack/core";
import type { Choice as FieldChoice } from "@pilpack/core/infer";
import { checkOptions } from "@pilpack/core/scan";
import { packFrameStream, type PackStreamOptions } from "@pilpack/pac";
import { blamed, ConvertError } from "./errors.js";
import type { FileSource, InputFile } from "./file/input.js";
import { parseFileName } from "./file/name.js";
import { type Destination, Output } from "./file/output.js";
import { checkNamed, keptIn } from "./fit/append.js";
import { chooseDefinition } from "./fit/choose.js";
import type { Frames, Input, Stored } from "./formats/format.js";
import { openInput, openInputs } from "./formats/formats.js";
import { PacInput } from "./formats/pac/input.js";
import { Job, type JobResult, READING_RULES, type ReadingOptions } from "./job.js";
import { type AnyDefinition, checkDefinition } from "./options.js";
import { counted } from "./wording.js";

/** Options of `packFiles`. */
export interface PackFilesOptions extends ReadingOptions {
  /** Default: one is inferred that gives every value back as it was written. */
  definition?: AnyDefinition | undefined;
  /** Says that every file is data, as it always is here. It rules out a `definition`. */
  merge?: boolean | undefined;
  /** Add to the file of PACs at the destination's path, which is made if need be. */
  append?: boolean | undefined;
  /** Compress each PAC. */
  gzip?: boolean | undefined;
  /** How hard, from 1 to 9. It implies `gzip`. Default: 5. */
  level?: number | undefined;
  /** A name to store in each PAC. Default: that of the PAC which the records come from, if any. */
  source?: string | undefined;
  /** The most records in a PAC. Default: 65,536. */
  maxRecords?: number | undefined;
  /** The most milliseconds that a record waits for its PAC. Default: 1,000 for a stream that is passed on. */
  maxDelay?: number | undefined;
  /** Write no checksum, and do not carry the Definition. */
  bare?: boolean | undefined;
  /** `frames` writes those alone, in no PAC. Default: `pac`. */
  to?: "pac" | "frames" | undefined;
}

/** What `packFiles` did. */
export interface Packed extends JobResult {
  /** The Definition that the records were written with. */
  definition: Definition;
  /** Why each field has its type, if that was inferred. For a new version, what changed. */
  choices: FieldChoice[];
}

const RULES = {
  ...READING_RULES,
  definition: "object",
  merge: "boolean",
  append: "boolean",
  gzip: "boolean",
  level: { min: 1, max: 9 },
  source: "string",
  maxRecords: { min: 1 },
  maxDelay: { min: 0 },
  bare: "boolean",
  to: ["pac", "frames"],
} as const;

/** How long records from a stream wait to be appended or passed on, in milliseconds. */
const LIVE_DELAY = 1000;

/** Packs files of JSON, CSV, TSV, Arrow, Parquet and PACs, in any mix, into one file of PACs. */
export async function packFiles(
  files: readonly FileSource[],
  destination: Destination,
  options?: PackFilesOptions,
): Promise<Packed> {
  const job = new Job(checkOptions(options, RULES));
  checkTogether(job.options, destination);
  return job.run(files, async () => {
    if (job.files.length === 0) throw new ConvertError("option", "there is no file to pack");
    const output = new Output(destination, "binary", job.files);
    // Inferring reads a file before it is packed. Only a lone file of columns needs no look at its values.
    const isLone = files.length === 1 && !job.options.append;
    const neededAgain = (input: Input): boolean => input.survey !== undefined || !isLone;
    const packing = new Packing(
      job,
      job.options.definition ? [] : await openInputs(job, neededAgain),
    );
    if (job.options.append) await packing.append(destination as string, output);
    else {
      await packing.choose([]);
      await output.write(packing.chunks(typeof destination !== "string"), job.options.signal);
    }
    return { ...job.resultWith(output), definition: packing.definition, choices: packing.choices };
  });
}

function checkTogether(options: PackFilesOptions, destination: Destination): void {
  const { definition, append, bare, merge, name, to } = options;
  const refuse = (detail: string): never => {
    throw new ConvertError("option", detail);
  };
  if (definition) checkDefinition(definition);
  if (definition && (merge ?? name !== undefined))
    refuse(
      `a Definition is either named or inferred, and to ${merge ? "merge" : "give a name"} is to infer one`,
    );
  if (bare && !definition)
    refuse("bare PACs would lose an inferred Definition; infer one, keep it and name it");
  const { format = "pac", isGzipped } = parseFileName(
    typeof destination === "string" ? destination : "",
  );
  if (
    append &&
    (typeof destination !== "string" || format !== "pac" || isGzipped || to === "frames")
  )
    refuse(
      "only a file of PACs can be appended to, by its path; the option gzip compresses what is added",
    );
}

/** Takes a job's files to PACs. */
class Packing {
  definition!: Definition;
  choices: FieldChoice[] = [];
  readonly #job: Job<PackFilesOptions>;
  /** The files that a Definition is inferred from, if one is. */
  readonly #inputs: readonly [InputFile, Input][];

  constructor(job: Job<PackFilesOptions>, inputs: readonly [InputFile, Input][]) {
    this.#job = job;
    this.#inputs = inputs;
  }

  /** Settles the Definition, which must also read the records that are `kept`. */
  async choose(kept: readonly Stored[]): Promise<void> {
    const { definition: named, codegen } = this.#job.options;
    if (!named) {
      ({ definition: this.definition, choices: this.choices } = await chooseDefinition(
        this.#job,
        this.#inputs,
        kept,
        1,
      ));
    } else
      this.definition = (
        codegen === false ? (named as Definition).with({ codegen }) : named
      ) as Definition;
  }

  /** `isSeenAtOnce` says that someone may be waiting for each PAC. `check` may refuse any frames. */
  chunks(isSeenAtOnce: boolean, check?: (frames: Uint8Array) => void): AsyncIterable<Uint8Array> {
    const { to, bare, gzip, level, source, maxRecords, maxDelay } = this.#job.options;
    const frames = this.#frames(check);
    if (to === "frames") return bytesOf(frames);
    const isLive = isSeenAtOnce && !bare && this.#job.files.some(({ isLive }) => isLive);
    const pacs = packBySource(this.definition, frames, {
      ...{ source, maxRecords, checksum: !bare, carryDefinition: !bare },
      maxDelay: maxDelay ?? (isLive ? LIVE_DELAY : undefined),
    });
    return (gzip ?? level !== undefined) ? compressStream(pacs, { level }) : pacs;
  }

  async *#frames(check?: (frames: Uint8Array) => void): AsyncGenerator<Frames, void> {
    const target = { definition: this.definition, isInferred: !this.#job.options.definition };
    for (const [at, file] of this.#job.files.entries()) {
      this.#job.current = file;
      const input = this.#inputs[at]?.[1] ?? (await openInput(file, this.#job));
      for await (const frames of input.read(target)) {
        check?.(frames.bytes);
        yield frames;
      }
    }
  }

  async append(path: string, output: Output): Promise<void> {
    const job = this.#job;
    const say = (code: "torn-tail" | "appended", text: string): void =>
      job.note({ code, message: `${path}: ${text}`, choices: [] });
    // Bad input must not leave an empty file where there was none.
    const isNew = identityOf(path) === undefined;
    if (isNew) await this.choose([]);
    let added = 0;
    try {
      await appendPacs(path, output.counting(this.#whileLocked(path, isNew), job.options.signal), {
        onSynced: () => added++,
        onTornTail: ({ offset, length }) =>
          say(
            "torn-tail",
            `took off a torn tail of ${counted(length, "byte")}, from offset ${offset}.`,
          ),
      });
    } catch (error) {
      if (added > 0)
        say(
          "appended",
          `the records before this fault were appended, in ${counted(added, "PAC")}.`,
        );
      const isOfTarget = error instanceof PilError && error.code.startsWith("file-");
      throw isOfTarget ? blamed(error, { file: path }) : error;
    }
  }

  /** The appender asks for its first PAC once it holds the lock, so no other can add a version meanwhile. */
  async *#whileLocked(path: string, hasChosen: boolean): AsyncGenerator<Uint8Array, void> {
    const job = this.#job;
    const file = (job.current = job.open(path));
    const old = file.size > 0 ? new PacInput(file, job) : undefined;
    const isNamed = job.options.definition !== undefined;
    if (old ?? !hasChosen) await this.choose(old && !isNamed ? await keptIn(old) : []);
    yield* this.chunks(
      true,
      old && isNamed ? await checkNamed(this.definition, old, job.options) : undefined,
    );
  }
}

async function* bytesOf(frames: AsyncIterable<Frames>): AsyncGenerator<Uint8Array, void> {
  for await (const { bytes } of frames) yield bytes;
}

/** Packs frames. Those that come from PACs keep their source names, unless one is given. */
async function* packBySource(
  definition: Definition,
  frames: AsyncGenerator<Frames, void>,
  options: PackStreamOptions,
): AsyncGenerator<Uint8Array, void> {
  let next = await frames.next();
  const nextSource = (): string | undefined => options.source ?? next.value?.source;
  async function* from(source: string | undefined): AsyncGenerator<Uint8Array, void> {
    for (; !next.done && nextSource() === source; next = await frames.next())
      yield next.value.bytes;
  }
  try {
    do {
      const source = nextSource();
      yield* packFrameStream(definition, from(source), { ...options, source });
    } while (!next.done);
  } finally {
    // A live stream may be silent for ever, so this is not waited for.
    frames.return().catch(Boolean);
  }
}
