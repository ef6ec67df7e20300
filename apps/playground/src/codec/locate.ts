import type { ConvertError } from "@pilpack/convert";
import { recordSpans } from "@pilpack/core/json";
import type { Mistake, RecordsSource } from "./contract.js";
import { sentenceOf } from "./files.js";

/** Whether the records are text in which they can be counted from the top. */
export function isPlainJson({ input, options }: RecordsSource): boolean {
  return options.path === undefined && /^\s*[[{]/.test(input.text ?? "");
}

/**
 * Finds the text that a refusal is about. `record` is given for JSON whose records can be counted
 * from its top, since many of them may share a line.
 */
export function locate(error: ConvertError, text: string, record: number | undefined): Mistake {
  const { code, detail, line, column, field, choices } = error;
  const span = code === "value" && record !== undefined && [...recordSpans(text)][record];
  if (span) {
    const where = field === undefined ? "" : `, field ${JSON.stringify(field)}`;
    const { offset: from, length } = span.keys.get(field ?? "") ?? span;
    return { message: `Record ${record}${where}: ${detail}`, from, to: from + length, choices };
  }
  const told = { message: sentenceOf(error), choices };
  if (line === undefined) return { ...told, from: 0, to: 0 };
  const from = startOfLine(text, line);
  if (code === "json" && column) return { ...told, from: from + column - 1, to: from + column };
  return { ...told, from, to: from + text.slice(from).search(/[\r\n]|$/) };
}

/** The record of JSON text that a place is in, or follows. Lines and columns count from 1. */
export function recordAt(text: string, line: number, column: number): number | undefined {
  const caret = startOfLine(text, line) + column - 1;
  let before = 0;
  for (const { offset } of recordSpans(text)) {
    if (offset > caret) break;
    before++;
  }
  return before > 0 ? before - 1 : undefined;
}

function startOfLine(text: string, line: number): number {
  const lineEnd = /\r\n?|\n/g;
  while (--line > 0) if (!lineEnd.test(text)) return text.length;
  return lineEnd.lastIndex;
}
