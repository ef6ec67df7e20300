import type { Definition } from "@pilpack/core";
import type { StoredRecords, Survey } from "@pilpack/core/infer";
import type { InputFile } from "../file/input.js";
import type { Job, JobOptions } from "../job.js";
import type { Rows } from "../rows.js";
import type { Sample } from "./text/sample.js";

/** The Definition that records are to be given. */
export interface Target {
  readonly definition: Definition;
  /** Whether it was inferred from them, and so gives each value back as it is written. */
  readonly isInferred: boolean;
}

/** Whole frames, and the source name of the PAC that they come from. */
export interface Frames {
  readonly bytes: Uint8Array;
  readonly source?: string | undefined;
}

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
  /** Its records, which it adds to the job's count. */
  read(target: Target): AsyncIterable<Frames>;
}

/** What a format is asked to write. */
export interface Writing {
  /** The name of the format, or of its variety. */
  readonly to: string;
  /** The Definition of all the rows. Undefined if each PAC has its own. */
  readonly definition: Definition | undefined;
  /** Finds the Definitions of the files that can be looked into. */
  readonly versions: () => Promise<Definition[]>;
  readonly job: Job<JobOptions & { verbatim?: boolean | undefined }>;
}

/** A kind of file that records come from and go to. */
export interface Format {
  open(file: InputFile, job: Job): Input;
  write(rows: AsyncIterable<Rows>, writing: Writing): AsyncIterable<Uint8Array>;
}

/** Names are separated by commas, unless a whole entry is a known name. */
export function splitNames(lists: readonly string[], known: readonly string[]): string[] {
  return lists
    .map(String)
    .flatMap((list) => (known.includes(list) ? [list] : list.split(",")))
    .map((name) => (known.includes(name) ? name : name.trim()));
}
