import { PilError } from "@pilpack/core";
import { DataError } from "../terminal/exit.js";
import { quoted } from "./wording.js";

/** Runs `work`, and blames any bad data that it meets on the file called `name`. */
export async function blaming<Result>(
  name: string,
  work: () => Promise<Result> | Result,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof PilError) throw new DataError(`${name}: ${describeFault(error)}`);
    throw error instanceof DataError ? new DataError(`${name}: ${error.message}`) : error;
  }
}

/** The refusal of the record that starts on `line`. Any other exception is passed on. */
export function faultOnLine(error: unknown, line: number | undefined): unknown {
  if (!(error instanceof PilError) || line === undefined) return error;
  const field = error.field === undefined ? "" : `, field ${quoted(error.field)}`;
  return new DataError(`line ${line}${field}: ${inSentence(error.detail)}`);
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
