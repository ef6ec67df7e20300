import { identityOf } from "#disk";
import { type Definition, PilError } from "@pilpack/core";
import { evolve } from "@pilpack/core/evolve";
import { newestOf } from "@pilpack/core/infer";
import { checkOptions } from "@pilpack/core/scan";
import { blamed, ConvertError } from "./errors.js";
import type { FileSource, InputFile } from "./file/input.js";
import { parseFileName } from "./file/name.js";
import { type Content, type Destination, Output } from "./file/output.js";
import { chooseDefinition } from "./fit/choose.js";
import { CODECS, type ParquetCodec, type Stored, type Target } from "./formats/format.js";
import {
  OUTPUT_FORMATS,
  type OutputFormat,
  writerNamed,
  type WriterName,
} from "./formats/formats.js";
import { PacInput } from "./formats/pac/input.js";
import { Job, JOB_RULES, type JobOptions, type JobResult } from "./job.js";
import { type AnyDefinition, checkDefinition } from "./options.js";
import { followedRowsOf, rowsAgain, rowsOf, sharedRowsOf, type Unpacking } from "./wanted-rows.js";

/** Options of `unpackFiles`. */
export interface UnpackFilesOptions extends JobOptions {
  /** The Definition to read every PAC as. Default: in JSON each its own, and in a table one that holds them all. */
  definition?: AnyDefinition | undefined;
  /** Default: the format that the destination's name says, or `jsonl`. */
  to?: OutputFormat | undefined;
  /** The compression of Parquet. Default: `snappy`, which every reader has. */
  codec?: ParquetCodec | undefined;
  /** Only the records that meet all of these conditions, such as `level>=50`. */
  where?: readonly string[] | undefined;
  /** Write only how many records there are. */
  count?: boolean | undefined;
  /** Go on with what is appended to one file, given by its path, until `signal` or `limit` ends it. */
  follow?: boolean | undefined;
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
  where: "array",
  count: "boolean",
  follow: "boolean",
  limit: { min: 0 },
  last: { min: 0 },
  verbatim: "boolean",
} as const;

/** Writes the records of files of PACs as one file of JSON, JSON Lines, CSV, TSV, Arrow or Parquet. */
export async function unpackFiles(
  files: readonly FileSource[],
  destination: Destination,
  options?: UnpackFilesOptions,
): Promise<JobResult> {
  const checked = checkOptions(options, RULES);
  const { definition, limit, last, signal, follow, where = [] } = checked;
  const to = checked.count ? "count" : formatOf(checked.to, destination);
  checkTogether(checked, to, files, destination);
  const content: Content = to === "parquet" ? to : to.startsWith("arrow") ? "arrow" : "text";
  const filter =
    where.length > 0
      ? new (await import("./where/filter.js")).Filter(where.map(String), Date.now())
      : undefined;
  const job: Unpacking = new Job({ ...checked, filter });
  const followed = follow ? (files[0] as string) : undefined;
  const isAwaited = followed !== undefined && identityOf(followed) === undefined;

  return job.run(isAwaited ? [] : files, async () => {
    if (files.length === 0) throw new ConvertError("option", "there is no file to unpack");
    const hasStream = job.files.some(({ isStream }) => isStream);
    if (follow && hasStream) throw new ConvertError("option", "only a file can be followed");
    const output = new Output(destination, content, job.files);
    const inputs = new Map(job.files.map((file) => [file, new PacInput(file, job)]));
    const stored = (): Promise<Stored[]> =>
      storedIn(job, inputs, content === "text" ? "cells" : "typed");
    const target = definition
      ? { definition: definition as Definition, isInferred: false }
      : to.startsWith("json") || to === "count"
        ? undefined
        : await oneTable(job, await stored());
    const exact = target && { ...target, definition: exactly(target.definition, job) };
    const versions = async (): Promise<Definition[]> =>
      (await stored()).map((each) => each.definition);
    filter?.learn([...(await versions()), ...(definition ? [exact!.definition] : [])]);
    if (!hasStream) filter?.check(false);

    const writer = await writerNamed(to);
    const again = hasStream || follow ? undefined : () => rowsAgain(job, exact);
    const writing = {
      to,
      definition: exact?.definition,
      versions,
      again,
      asJson: new Set<string>(),
      job,
    } as const;
    const isWhole = limit === undefined && last === undefined;
    // Beside a stream, the first rows decide the shape of columns. With a filter, headers do not tell groups.
    const canShare = isWhole && (content === "text" || !hasStream) && !(filter && writer.groups);
    const rows =
      followed !== undefined
        ? followedRowsOf(job, followed, exact)
        : canShare
          ? sharedRowsOf(inputs, exact, writer.groups, writing)
          : rowsOf(job, inputs, exact);
    const chunks = writer.write(rows, writing);
    await output.write(chunks, signal).catch((error: unknown) => {
      throw blamed(error, {
        file: followed ?? job.current?.label,
        record: last === undefined ? job.records : undefined,
      });
    });
    return job.resultWith(output);
  });
}

function checkTogether(
  options: UnpackFilesOptions,
  to: WriterName,
  files: readonly FileSource[],
  destination: Destination,
): void {
  const { definition, limit, last, count, follow, codec, fields } = options;
  const refuse = (detail: string): never => {
    throw new ConvertError("option", detail);
  };
  if (definition) checkDefinition(definition);
  if (limit !== undefined && last !== undefined)
    refuse("the first records or the last can be chosen, but not both");
  if (codec && to !== "parquet") refuse("a codec is chosen only for Parquet");
  if (count && (options.to ?? fields ?? follow))
    refuse("a count has no format and no fields, and needs an end");
  if (!follow) return;
  if (!Array.isArray(files) || files.length !== 1 || typeof files[0] !== "string")
    refuse("one file can be followed, by its path");
  if (typeof destination === "string" || to === "parquet" || to === "arrow")
    refuse("a followed file has no end, so it can only be passed on, as text or as Arrow's stream");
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
