import { PilError } from "@pilpack/core";
import type { RecordJsonError } from "@pilpack/core/json";
import type { Settings } from "./settings.js";
import { quoted } from "./wording.js";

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
    | "blank-rows"
    | "kept-as-text"
    | "new-definition"
    | "one-record"
    | "quotes"
    | "renamed"
    | "respelt"
    | "rounded"
    | "title";
  readonly message: string;
  readonly choices: readonly Choice[];
}

/** What is wrong: an option's value, the bytes, their syntax, one value, or that there are two readings. */
export type ConvertErrorCode = "option" | "file" | "json" | "table" | "value" | "ambiguous";

/** Where in a file an error is. Lines and columns count from 1; in a table, a column is a cell. */
export interface Place {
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
  readonly line: number | undefined;
  readonly column: number | undefined;
  readonly field: string | undefined;
  /** The options that would, or may, get past it. */
  readonly choices: readonly Choice[];

  constructor(
    code: ConvertErrorCode,
    detail: string,
    { choices = [], ...place }: Place & { choices?: readonly Choice[] } = {},
  ) {
    const summary = [describePlace(place), detail].filter(Boolean).join(": ");
    const advice = choices.map(({ options, outcome }) => `${JSON.stringify(options)} ${outcome}`);
    super([summary, ...advice].join("\n  "));
    this.code = code;
    this.detail = detail;
    this.summary = summary;
    this.line = place.line;
    this.column = place.column;
    this.field = place.field;
    this.choices = choices;
  }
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

/** Names in capitals, such as CBOR, keep them. */
function asClause(sentence: string): string {
  return sentence.replace(/^[A-Z](?=[a-z ])/, (capital) => capital.toLowerCase());
}
