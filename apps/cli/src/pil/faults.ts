import { type Choice, ConvertError, type Note } from "@pilpack/convert";
import { PilError } from "@pilpack/core";
import { escapeLine } from "@pilpack/core/escape";
import { DataError, UsageError } from "../terminal/exit.js";
import { note } from "../terminal/print.js";
import { quoted } from "./wording.js";

/** Runs `work`, and blames any bad data that it meets on a file, by its name at that time. */
export async function blaming<Result>(
  blamed: string | (() => string),
  work: () => Promise<Result> | Result,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const name = typeof blamed === "string" ? blamed : blamed();
    if (error instanceof ConvertError) {
      if (error.code === "option") throw new UsageError(error.summary);
      throw new DataError(`${name}: ${describeRefusal(error)}`);
    }
    if (error instanceof PilError) throw new DataError(`${name}: ${describeFault(error)}`);
    throw error instanceof DataError ? new DataError(`${name}: ${error.message}`) : error;
  }
}

/** The refusal of a file of records, with the flags that settle it. */
export function describeRefusal({ summary, choices }: ConvertError): string {
  return withFlags(summary, choices);
}

/** Tells the user what was skipped or changed, and which flag does otherwise. */
export function printNote({ message, choices }: Note): void {
  note(withFlags(message, choices));
}

function withFlags(text: string, choices: readonly Choice[]): string {
  const advice = choices.map(
    ({ options, outcome }) => `${Object.entries(options).map(flagOf).join(" ")} ${outcome}`,
  );
  return [text, ...advice].map(escapeLine).join("\n  ");
}

/** An option of the library's as it is typed in a shell. */
function flagOf([option, value]: [string, unknown]): string {
  const name = option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  if (typeof value === "boolean") return value ? `--${name}` : `--no-${name}`;
  const word = value === "\t" ? "tab" : String(value);
  return `--${name} ${/^[\w.-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`}`;
}

/** A library's error with its place first, as people look for it. */
export function describeFault({ pac, record, field, offset, detail }: PilError): string {
  const place = [
    pac !== undefined && `PAC ${pac}`,
    record !== undefined && `record ${record}`,
    field !== undefined && `field ${quoted(field)}`,
    offset !== undefined && `offset ${offset}`,
  ].filter(Boolean);
  return place.length > 0 ? `${place.join(", ")}: ${inSentence(detail)}` : inSentence(detail);
}

/** A library's sentence as a clause of ours. Names in capitals, such as CBOR, keep them. */
export function inSentence(detail: string): string {
  return detail.replace(/(?<=^|^Line \d+, column \d+: )[A-Z](?=[a-z ])/g, (capital) =>
    capital.toLowerCase(),
  );
}
