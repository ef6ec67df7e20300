import { PilError } from "@pilpack/core";
import type { jsonColumns } from "@pilpack/core/json";
import type { ConvertError, Note } from "./errors.js";
import { TEXT_FORMATS, type TextFormat } from "./file/name.js";
import type { Guessed } from "./fit/guessed-field.js";
import type { Bookmark } from "./formats/text/bookmark.js";
import type { Settings } from "./settings.js";

/** How to read a file of records. */
export interface FileOptions extends Settings {
  /** The file's name, whose extension may give its format. */
  fileName?: string | undefined;
  /** Told of whatever is skipped, renamed or changed. Counts come when the file has been read. */
  onNote?: ((note: Note) => void) | undefined;
}

/** Options of `readRecords`. */
export interface ReadOptions extends FileOptions {
  /** Told of a bad record, which is then left out. Default: the error is thrown. */
  onBadRecord?: ((error: ConvertError) => void) | undefined;
}

/** The same, within the package. */
export interface TextOptions extends ReadOptions {
  /** Whether the Definition was chosen to give every value back as it is written. */
  isAsWritten?: boolean | undefined;
  /** Set if it was chosen from a sample, so that a value which would not come back is refused. */
  guessed?: Guessed | undefined;
  /** Is shown the readers, for a caller that has parts of the file read elsewhere. */
  bookmark?: Bookmark | undefined;
}

/** How to survey a file of text. */
export interface SurveyOptions extends FileOptions, Pick<InferOptions, "sampleSize"> {
  codegen?: boolean | undefined;
  /** In a sample, gives the line of the file that one of its own lines is. */
  lineInFile?: ((line: number) => Promise<number>) | undefined;
}

/** Options of `inferDefinition`. */
export interface InferOptions extends FileOptions {
  /** The Definition's identity. Default: the file's name without extensions, or `records`. */
  name?: string | undefined;
  /** Choose F32 where it holds every number seen. Default: false, as it would round later ones. */
  float32?: boolean | undefined;
  /** Infer one CBOR field for each object and list. Default: false, and steady ones are nested. */
  flat?: boolean | undefined;
  /** The most records in the `sample`. Default: 50,000. With fewer, a large file is surveyed sooner. */
  sampleSize?: number | undefined;
  /** Propose the smallest successor of this Definition that still reads its records. Default: none. */
  extend?: AnyDefinition | undefined;
}

/** Options of `writeRecords`. */
export interface WriteOptions extends Pick<FileOptions, "verbatim" | "onNote"> {
  /** Default: `jsonl`. */
  format?: TextFormat | undefined;
  /** The keys to write, dynamic ones too, in their order. Default: all. */
  fields?: readonly string[] | undefined;
}

/** The rules for all of `Settings` but the format. */
export const SETTING_RULES = {
  encoding: "string",
  path: "string",
  delimiter: "string",
  quotes: "boolean",
  header: "boolean",
  headerLine: { min: 1, max: 2 ** 32 - 1 },
  decimal: ["point", "comma"],
  keepBlankRows: "boolean",
  verbatim: "boolean",
} as const;

const FILE_RULES = {
  ...SETTING_RULES,
  format: TEXT_FORMATS,
  fileName: "string",
  onNote: "function",
} as const;

export const READ_RULES = { ...FILE_RULES, onBadRecord: "function" } as const;
export const INFER_RULES = {
  ...FILE_RULES,
  name: "string",
  float32: "boolean",
  flat: "boolean",
  sampleSize: { min: 1 },
  extend: "object",
} as const;
export const WRITE_RULES = {
  format: TEXT_FORMATS,
  fields: "array",
  verbatim: "boolean",
  onNote: "function",
} as const;

/** What reading and writing need of a Definition, whatever its records' types. */
export type AnyDefinition = Parameters<typeof jsonColumns>[0];

export function isDefinition(value: unknown): boolean {
  return typeof (Object(value) as { decode?: unknown }).decode === "function";
}

/** Refuses what is not a Definition, such as the document that it is made from. */
export function checkDefinition(definition: unknown): void {
  if (isDefinition(definition)) return;
  throw new PilError("invalid", "argument", "Expected a Definition, as `define` makes it");
}
