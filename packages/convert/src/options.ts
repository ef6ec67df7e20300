import type { jsonColumns } from "@pilpack/core/json";
import { ConvertError, type Note } from "./errors.js";
import { TEXT_FORMATS, type TextFormat } from "./file/name.js";
import type { Settings } from "./settings.js";
import { listed, quoted } from "./wording.js";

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

/** Options of `inferDefinition`. */
export interface InferOptions extends FileOptions {
  /** The Definition's identity. Default: the file's name without extensions, or `records`. */
  name?: string | undefined;
  /** Choose F32 where it holds every number seen. Default: false, as it would round later ones. */
  float32?: boolean | undefined;
}

/** Options of `writeRecords`. */
export interface WriteOptions extends Pick<FileOptions, "verbatim" | "onNote"> {
  /** Default: `jsonl`. */
  format?: TextFormat | undefined;
  /** The keys to write, dynamic ones too, in their order. Default: all. */
  fields?: readonly string[] | undefined;
}

/** What an option must be, in words and as a test. */
type Rule = readonly [expected: string, accepts: (value: unknown) => boolean];
type Rules<Options> = Record<keyof Options, Rule>;

const isText = (value: unknown): value is string => typeof value === "string";
const oneOf = (values: readonly string[]): Rule => [
  `one of ${listed(values)}`,
  (value) => isText(value) && values.includes(value),
];
const FLAG: Rule = ["true or false", (value) => typeof value === "boolean"];
const NAME: Rule = ["text that is not empty", (value) => isText(value) && value !== ""];
const CALLBACK: Rule = ["a function", (value) => typeof value === "function"];

const FILE_RULES: Rules<FileOptions> = {
  format: oneOf(TEXT_FORMATS),
  encoding: NAME,
  path: NAME,
  delimiter: [
    "one character other than a quote",
    (value) => isText(value) && /^[^"\r\n\ufeff]$/.test(value),
  ],
  quotes: FLAG,
  header: FLAG,
  headerLine: ["a whole number from 1", (value) => Number.isInteger(value) && Number(value) > 0],
  decimal: oneOf(["point", "comma"]),
  keepBlankRows: FLAG,
  verbatim: FLAG,
  fileName: ["text", isText],
  onNote: CALLBACK,
};

export const READ_RULES: Rules<ReadOptions> = { ...FILE_RULES, onBadRecord: CALLBACK };
export const INFER_RULES: Rules<InferOptions> = { ...FILE_RULES, name: NAME, float32: FLAG };
export const WRITE_RULES: Rules<WriteOptions> = {
  format: FILE_RULES.format,
  fields: [
    "a list of names",
    (value) => Array.isArray(value) && value.length > 0 && value.every(isText),
  ],
  verbatim: FLAG,
  onNote: CALLBACK,
};

/** Refuses an option that is unknown, or of the wrong kind. */
export function checkOptions(options: unknown, rules: Record<string, Rule>): void {
  if (typeof options !== "object" || options === null) {
    throw new ConvertError("argument", "the options must be an object");
  }
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(rules, name)) {
      const known = Object.keys(rules).join(", ");
      throw new ConvertError("argument", `there is no option ${quoted(name)}, only ${known}`);
    }
    const [expected, accepts] = rules[name]!;
    if (value !== undefined && !accepts(value)) {
      throw new ConvertError("argument", `the option ${name} must be ${expected}`);
    }
  }
}

/** What reading and writing need of a Definition, whatever its records' types. */
export type AnyDefinition = Parameters<typeof jsonColumns>[0];

/** Refuses what is not a Definition, such as the document that it is made from. */
export function checkDefinition(definition: unknown): void {
  if (typeof (Object(definition) as { decode?: unknown }).decode === "function") return;
  throw new ConvertError("argument", "expected a Definition, as `define` makes it");
}
