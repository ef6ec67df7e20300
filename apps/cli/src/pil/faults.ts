import { type Choice, ConvertError, describeFault, type Note } from "@pilpack/convert";
import { PilError } from "@pilpack/core";
import { escapeLine } from "@pilpack/core/escape";
import { DataError, UsageError } from "../terminal/exit.js";
import { note } from "../terminal/print.js";

/** Runs `work`, and blames any bad data that it meets on a file. */
export async function blaming<Result>(
  name: string,
  work: () => Promise<Result> | Result,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw blame(name, error);
  }
}

/** A fault in some data as the command's own, with its file's name unless it has that. */
export function blame(name: string, error: unknown): unknown {
  const own = asOwn(error);
  const isNamed = error instanceof ConvertError && error.file !== undefined;
  return own instanceof DataError && !isNamed ? new DataError(`${name}: ${own.message}`) : own;
}

/** A library's refusal as the command's own. Any other exception is passed on. */
export function asOwn(error: unknown): unknown {
  if (error instanceof PilError) return new DataError(describeFault(error));
  if (!(error instanceof ConvertError)) return error;
  return error.code === "option"
    ? new UsageError(error.summary)
    : new DataError(describeRefusal(error));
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
