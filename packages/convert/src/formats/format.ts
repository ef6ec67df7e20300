import type { CompressOptions } from "@pilpack/compression";
import type { Definition } from "@pilpack/core";
import type { StoredRecords, Survey } from "@pilpack/core/infer";
import type { PackStreamOptions } from "@pilpack/pac";
import type { InputFile } from "../file/input.js";
import type { Guessed } from "../fit/guessed-field.js";
import type { Job, JobOptions } from "../job.js";
import type { GroupLimits, Part, Rows } from "../rows.js";
import type { Sample } from "./text/sample.js";

/** The Definition that records are to be given. */
export interface Target {
  readonly definition: Definition;
  /** Whether it was inferred from them, and so gives each value back as it is written. */
  readonly isInferred: boolean;
  /** Set if it was inferred from only a sample of this file. */
  readonly guessed?: Guessed | undefined;
  /** Set if an input may make the PACs itself, and if it may compress them. */
  readonly pacs?: PackStreamOptions | undefined;
  readonly gzip?: CompressOptions | undefined;
}

/** Whole frames, and the source name of the PAC that they come from. */
export interface Frames {
  readonly bytes: Uint8Array;
  readonly source?: string | undefined;
}

/** Frames, or at a later `stage` one PAC: `packed`, or `finished` with any compression too. */
export interface Packable extends Frames {
  readonly stage?: "packed" | "finished" | undefined;
}

/** Some bytes of a file's content. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

/** Shows a survey some records from all over a file, and all of those in the `wanted` ranges. */
export type SurveySample = (survey: Survey, wanted: readonly Range[]) => Promise<void>;

/** Records under a Definition of their own. */
export interface Stored extends StoredRecords {
  readonly definition: Definition;
}

/** One file of records, in any format. */
export interface Input {
  /** The Definitions that its records have already. Text has none. */
  stored(): Promise<Stored[]>;
  /** Shows a survey the records that have none. */
  survey?(survey: Survey, sampleSize: number | undefined): Promise<Sample | undefined>;
  /** Undefined unless it is so large that a sample should stand for it. */
  sampler?(): Promise<SurveySample | undefined>;
  /** Its records, which it adds to the job's count. */
  read(target: Target): AsyncIterable<Packable>;
}

/** The codecs that Parquet can be written with. */
export const CODECS = ["snappy", "zstd", "gzip", "none"] as const;

/** The name of one. */
export type ParquetCodec = (typeof CODECS)[number];

/** What a format is asked to write. */
export interface Writing {
  /** The name of the format, or of its variety. */
  readonly to: string;
  /** The Definition of all the rows. Undefined if each PAC has its own. */
  readonly definition: Definition | undefined;
  /** Finds the Definitions of the files that can be looked into. */
  readonly versions: () => Promise<Definition[]>;
  /** Gives the same rows once more, and says nothing of them. Undefined if a file is a stream. */
  readonly again?: (() => AsyncIterable<Rows>) | undefined;
  /** The objects and lists that columns hold as JSON. `write` finds them by its first rows, for `partWriter`. */
  readonly asJson: Set<string>;
  readonly job: Job<
    JobOptions & { verbatim?: boolean | undefined; codec?: ParquetCodec | undefined }
  >;
}

/** Makes a part of some whole PACs, unless it would be too large. */
export type PartWriter = (rows: AsyncIterable<Rows>) => Promise<Part | undefined>;

/** A kind of file that records come from and go to. */
export interface Format {
  open(file: InputFile, job: Job): Input;
  /** Parts come only after some rows, which may be none of their PAC's. */
  write(rows: AsyncIterable<Rows | Part>, writing: Writing): AsyncIterable<Uint8Array>;
  /** For a worker. */
  partWriter(writing: Writing): Promise<PartWriter>;
  /** Set if PACs are written in groups, so that a part has to be one. */
  readonly groups?: GroupLimits | undefined;
}

/** Names are separated by commas, unless a whole entry is a known name. */
export function splitNames(lists: readonly string[], known: readonly string[]): string[] {
  return lists
    .map(String)
    .flatMap((list) => (known.includes(list) ? [list] : list.split(",")))
    .map((name) => (known.includes(name) ? name : name.trim()));
}
