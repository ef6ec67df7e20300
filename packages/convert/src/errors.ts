import { PilError } from "@pilpack/core";
import type { RecordJsonError } from "@pilpack/core/json";
import type { Settings } from "./settings.js";
import { asClause, quoted } from "./wording.js";

/** One way to settle what a file leaves open. */
export interface Choice {
  /** The options to add. */
  readonly options: Settings;
  /** What they do, as the rest of a sentence: `reads it as 1.5`. */
  readonly outcome: string;
}

/** Something that was skipped, renamed or changed on the way, of which the user should know. */
export interface Note {
  readonly code:
    | "absent-and-null"
    | "apostrophes"
    | "appended"
    | "blank-rows"
    | "column-type"
    | "doubtful"
    | "extensions"
    | "followed"
    | "gap"
    | "kept-as-text"
    | "new-definition"
    | "one-record"
    | "quotes"
    | "rejected"
    | "renamed"
    | "respelt"
    | "rounded"
    | "title"
    | "torn-tail";
  readonly message: string;
  readonly choices: readonly Choice[];
}

/** What is wrong: an option's value, the bytes, their syntax, one value, that there are two readings, or a thread. */
export type ConvertErrorCode =
  "option" | "file" | "json" | "table" | "value" | "ambiguous" | "worker";

/** A stretch of text, in characters from the start of its row. A line end counts as one. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Where in a file an error is. Lines and columns count from 1; in a table, a column is a cell. */
export interface Place {
  readonly file?: string | undefined;
  readonly record?: number | undefined;
  readonly span?: Span | undefined;
  readonly line?: number | undefined;
  readonly column?: number | undefined;
  readonly field?: string | undefined;
}

/** The refusal of a file, or of an option that cannot suit it. */
export class ConvertError extends Error {
  override readonly name = "ConvertError";
  readonly code: ConvertErrorCode;
  /** The cause alone. */
  readonly detail: string;
  /** The place and the cause: the message without the choices. */
  readonly summary: string;
  /** The file's name, in a job that may have several. */
  readonly file: string | undefined;
  /** How many sound records came before it, where that is known. */
  readonly record: number | undefined;
  readonly line: number | undefined;
  readonly column: number | undefined;
  /** Where a table's cell lies in the row that starts on `line`. */
  readonly span: Span | undefined;
  readonly field: string | undefined;
  /** The options that would, or may, get past it. */
  readonly choices: readonly Choice[];

  constructor(
    code: ConvertErrorCode,
    detail: string,
    {
      choices = [],
      cause,
      ...place
    }: Place & { choices?: readonly Choice[]; cause?: unknown } = {},
  ) {
    const summary = [place.file, describePlace(place), detail].filter(Boolean).join(": ");
    const advice = choices.map(({ options, outcome }) => `${JSON.stringify(options)} ${outcome}`);
    super([summary, ...advice].join("\n  "), cause === undefined ? {} : { cause });
    this.code = code;
    this.detail = detail;
    this.summary = summary;
    this.file = place.file;
    this.record = place.record;
    this.span = place.span;
    this.line = place.line;
    this.column = place.column;
    this.field = place.field;
    this.choices = choices;
  }
}

/** Whether something was thrown for what a file holds. */
export function isFaultOfData(error: unknown): boolean {
  if (error instanceof PilError) return error.code !== "argument";
  return error instanceof ConvertError && error.code !== "option" && error.code !== "worker";
}

/** A place in words: `line 3, column 2 ("price")`. */
export function describePlace({ line, column, field }: Place): string {
  const name = field === undefined ? undefined : quoted(field);
  const within = column ? `column ${column}${name ? ` (${name})` : ""}` : name && `field ${name}`;
  return [line && `line ${line}`, within].filter(Boolean).join(", ");
}

/** An error of the core's or of ours, with a place in the file. Any other exception is passed on. */
export function placed(error: unknown, place: Place): unknown {
  if (error instanceof ConvertError) {
    return new ConvertError(error.code, error.detail, { choices: error.choices, ...place });
  }
  if (!(error instanceof PilError)) return error;
  if (!("reason" in error)) {
    return new ConvertError("value", asClause(error.detail), { field: error.field, ...place });
  }
  const { reason, line, column } = error as RecordJsonError;
  return new ConvertError("json", asClause(reason), { line, column });
}

/** An error of the core's in words, with its place first, as people look for it. */
export function describeFault({ pac, record, field, offset, detail }: PilError): string {
  const place = [
    pac !== undefined && `PAC ${pac}`,
    record !== undefined && `record ${record}`,
    field !== undefined && `field ${quoted(field)}`,
    offset !== undefined && `offset ${offset}`,
  ].filter(Boolean);
  return [place.join(", "), asClause(detail)].filter(Boolean).join(": ");
}

/** A fault in some data, as one of a file's, unless it has a file. Any other exception is passed on. */
export function blamed(error: unknown, place: Pick<Place, "file" | "record">): unknown {
  if (error instanceof PilError && error.code !== "argument")
    return new ConvertError("file", describeFault(error), { ...place, cause: error });
  if (!(error instanceof ConvertError) || error.code === "option" || error.file) return error;
  const { code, detail, choices, cause, record, line, column, span, field } = error;
  return new ConvertError(code, detail, {
    record,
    ...place,
    line,
    column,
    span,
    field,
    choices,
    cause,
  });
}
