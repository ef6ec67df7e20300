import type { PilError } from "@pilpack/core";
import { type RecordJsonError, recordSpans } from "@pilpack/core/json";
import type { Mistake } from "./contract.js";

/** Finds the text that an error in some JSON records is about. */
export function locate(error: PilError & Partial<RecordJsonError>, text: string): Mistake {
  const { detail, record, field, line, column } = error;
  if (line && column) {
    const from = startOfLine(text, line) + column - 1;
    return { message: detail, from, to: from + 1 };
  }
  const span = record === undefined ? undefined : [...recordSpans(text)][record];
  if (!span) return { message: detail, from: 0, to: 0 };
  const where = field === undefined ? "" : `, field ${JSON.stringify(field)}`;
  const { offset, length } = span.keys.get(field ?? "") ?? span;
  return { message: `Record ${record!}${where}: ${detail}`, from: offset, to: offset + length };
}

function startOfLine(text: string, line: number): number {
  let at = 0;
  while (--line > 0) at = text.indexOf("\n", at) + 1 || text.length;
  return at;
}
