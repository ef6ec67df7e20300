import type { SoundPac } from "@pilpack/compression";
import { type Definition, PilError } from "@pilpack/core";
import { evolve } from "@pilpack/core/evolve";
import { newestOf } from "@pilpack/core/infer";
import { checkOptions } from "@pilpack/core/scan";
import { isCompressed } from "@pilpack/pac/scan";
import { blamed, ConvertError } from "./errors.js";
import type { FileSource, InputFile } from "./file/input.js";
import { parseFileName } from "./file/name.js";
import { type Content, type Destination, Output } from "./file/output.js";
import { chooseDefinition } from "./fit/choose.js";
import { CODECS, type ParquetCodec, type Stored, type Target } from "./formats/format.js";
import { formatNamed, OUTPUT_FORMATS, type OutputFormat } from "./formats/formats.js";
import { PacInput } from "./formats/pac/input.js";
import { Job, JOB_RULES, type JobOptions, type JobResult } from "./job.js";
import { type AnyDefinition, checkDefinition } from "./options.js";
import { type Part, type Rows, selectRows } from "./rows.js";
import { SIZES } from "./workers/sizes.js";

/** Options of `unpackFiles`. */
export interface UnpackFilesOptions extends JobOptions {
  /** The Definition to read every PAC as. Default: in JSON each its own, and in a table one that holds them all. */
  definition?: AnyDefinition | undefined;
  /** Default: the format that the destination's name says, or `jsonl`. */
  to?: OutputFormat | undefined;
  /** The compression of Parquet. Default: `snappy`, which every reader has. */
  codec?: ParquetCodec | undefined;
  /** Only the first so many records. */
  limit?: number | undefined;
  /** Only the last so many. */
  last?: number | undefined;
  /** Put no apostrophe before a cell that a spreadsheet would run as a formula. */
  verbatim?: boolean | undefined;
}

const RULES = {
  ...JOB_RULES,
  definition: "object",
  to: OUTPUT_FORMATS,
  codec: CODECS,
  limit: { min: 0 },
  last: { min: 0 },
  verbatim: "boolean",
} as const;

type Unpacking = Job<UnpackFilesOptions>;

/** Writes the records of files of PACs as one file of JSON, JSON Lines, CSV, TSV, Arrow or Parquet. */
export async function unpackFiles(
  files: readonly FileSource[],
  destination: Destination,
  options?: UnpackFilesOptions,
): Promise<JobResult> {
  const job = new Job(checkOptions(options, RULES));
  const { definition, limit, last, signal } = job.options;
  if (definition) checkDefinition(definition);
  if (limit !== undefined && last !== undefined)
    throw new ConvertError("option", "the first records or the last can be chosen, but not both");
  const to = formatOf(job.options.to, destination);
  if (job.options.codec && to !== "parquet")
    throw new ConvertError("option", "a codec is chosen only for Parquet");
  const content: Content = to === "parquet" ? to : to.startsWith("arrow") ? "arrow" : "text";

  return job.run(files, async () => {
    if (job.files.length === 0) throw new ConvertError("option", "there is no file to unpack");
    const output = new Output(destination, content, job.files);
    const inputs = new Map(job.files.map((file) => [file, new PacInput(file, job)]));
    const stored = (): Promise<Stored[]> =>
      storedIn(job, inputs, content === "text" ? "cells" : "typed");
    const target = definition
      ? { definition: definition as Definition, isInferred: false }
      : to.startsWith("json")
        ? undefined
        : await oneTable(job, await stored());
    const exact = target && { ...target, definition: exactly(target.definition, job) };

    const format = await formatNamed(to);
    const versions = async (): Promise<Definition[]> =>
      (await stored()).map((each) => each.definition);
    const isWhole = limit === undefined && last === undefined;
    const rows =
      isWhole && format.partWriter
        ? sharedRowsOf(job, inputs, exact, to)
        : rowsOf(job, inputs, exact);
    const chunks = format.write(rows, {
      to,
      definition: exact?.definition,
      versions,
      again: job.files.some(({ isStream }) => isStream) ? undefined : () => rowsAgain(job, exact),
      job,
    });
    await output.write(chunks, signal).catch((error: unknown) => {
      throw blamed(error, {
        file: job.current?.label,
        record: last === undefined ? job.records : undefined,
      });
    });
    return job.resultWith(output);
  });
}

function formatOf(to: OutputFormat | undefined, destination: Destination): OutputFormat {
  const { format, extension } = parseFileName(typeof destination === "string" ? destination : "");
  const chosen = to ?? OUTPUT_FORMATS.find((name) => name === format) ?? "jsonl";
  return chosen === "arrow" && extension === ".arrows" ? "arrows" : chosen;
}

function exactly(definition: Definition, { options: { codegen } }: Unpacking): Definition {
  if (definition.options.exact && codegen !== false) return definition;
  return definition.with({ exact: true, ...(codegen === false && { codegen }) });
}

/** The records of every version in the files. A stream cannot be looked into, so it has no say. */
async function storedIn(
  job: Unpacking,
  inputs: ReadonlyMap<InputFile, PacInput>,
  fate: Stored["fate"],
): Promise<Stored[]> {
  const stored = [];
  for (const file of job.each())
    if (!file.isStream) stored.push(...(await inputs.get(file)!.stored(fate)));
  return stored;
}

/** The Definition of a table that is to hold them all: their newest version, or else their union. */
async function oneTable(job: Unpacking, stored: Stored[]): Promise<Target | undefined> {
  const newest = newestOf(stored.map(({ definition }) => definition));
  if (!newest) return undefined;
  if (stored.every(({ definition }) => isSuperseded(definition, newest, job.options)))
    return { definition: newest, isInferred: false };
  const { definition } = await chooseDefinition(job, [
    [job.current, { stored: () => Promise.resolve(stored) }],
  ]);
  return { definition, isInferred: true };
}

function isSuperseded(old: Definition, newest: Definition, { drop }: JobOptions): boolean {
  try {
    return (
      old === newest || (old.version < newest.version && !evolve(old, newest, { drop }).mayRefuse)
    );
  } catch (error) {
    if (error instanceof PilError && error.code === "incompatible") return false;
    throw error;
  }
}

/** The same as `rowsOf` gives, for a job of its own, so that nothing is counted or reported twice. */
function rowsAgain(
  { options, files, definitions }: Unpacking,
  target: Target | undefined,
): AsyncIterable<Rows> {
  const job = new Job<UnpackFilesOptions>({ ...options, onNote: undefined });
  job.files.push(...files);
  for (const entry of definitions) job.definitions.set(...entry);
  return rowsOf(job, new Map(files.map((file) => [file, new PacInput(file, job)])), target);
}

/** The wanted rows of all the files, which are counted once they have been written. */
async function* rowsOf(
  job: Unpacking,
  inputs: ReadonlyMap<InputFile, PacInput>,
  target: Target | undefined,
): AsyncGenerator<Rows, void> {
  const files = new WeakMap<SoundPac, InputFile>();
  async function* pacs(): AsyncGenerator<SoundPac, void> {
    for (const file of job.each()) {
      for await (const pac of inputs.get(file)!.pacs(target, job.options.last)) {
        files.set(pac, file);
        yield pac;
      }
    }
  }
  for await (const rows of selectRows(pacs(), job.options)) {
    job.current = files.get(rows.pac);
    yield rows;
    job.records += rows.to - rows.from;
  }
}

/** The same for all rows, where workers may write those of large files. */
async function* sharedRowsOf(
  job: Unpacking,
  inputs: ReadonlyMap<InputFile, PacInput>,
  target: Target | undefined,
  to: OutputFormat,
): AsyncGenerator<Rows | Part, void> {
  for (const file of job.each()) {
    const input = inputs.get(file)!;
    const isLarge = file.size > SIZES.pacs && (await file.ranges()) !== undefined;
    const workers = isLarge && (await job.workersFor(await likelyTextSize(file)));
    const all = workers
      ? (await import("./workers/unpack.js")).unpackLarge(file, input, target, to, job, workers)
      : selectRows(input.pacs(target), {});
    for await (const rows of all) {
      yield rows;
      if ("pac" in rows) job.records += rows.to - rows.from;
    }
  }
}

/** Text takes about three times the bytes of PACs, and gzip about a third. */
async function likelyTextSize(file: InputFile): Promise<number> {
  return file.size * (isCompressed(await file.start()) ? 9 : 3);
}
