import type { ConvertError } from "@pilpack/convert";
import { type RecordSpan, recordSpans } from "@pilpack/core/json";
import type { FileOptions, Mistake, RecordsSource } from "../contract.js";
import { sentenceOf } from "../files.js";

// Finds records and their fields in the text of the editor.

/** Finds the text that a refusal is about. In JSON, many records may share a line. */
export function locate(
  error: ConvertError,
  { input: { text = "" }, options }: RecordsSource,
): Mistake {
  const { code, detail, record, line, column, field, span: cell, choices } = error;
  const inJson = code === "value" && record !== undefined && jsonRecords(text, options);
  const span = inJson && inJson.spans[record];
  if (span) {
    const where = field === undefined ? "" : `, field ${JSON.stringify(field)}`;
    const { offset, length } = span.keys.get(field ?? "") ?? span;
    const from = inJson.start + offset;
    return { message: `Record ${record}${where}: ${detail}`, from, to: from + length, choices };
  }
  const told = { message: sentenceOf(error), choices };
  if (line === undefined) return { ...told, from: 0, to: 0 };
  const from = startOfLine(text, line);
  if (code === "json" && column) return { ...told, from: from + column - 1, to: from + column };
  if (cell) return { ...told, from: from + cell.start, to: from + cell.end };
  return { ...told, from, to: from + text.slice(from).search(/[\r\n]|$/) };
}

/** The record of JSON text that a place is in, or follows. Lines and columns count from 1. */
export function recordAt(
  { input: { text = "" }, options }: RecordsSource,
  line: number,
  column: number,
): number | undefined {
  const caret = startOfLine(text, line) + column - 1;
  const { start, spans } = jsonRecords(text, options) ?? { start: 0, spans: [] };
  const record = spans.findLastIndex(({ offset }) => start + offset <= caret);
  return record < 0 ? undefined : record;
}

/** The places of the records, counted from `start`, if the text is JSON. */
function jsonRecords(
  text: string,
  { path }: FileOptions,
): { start: number; spans: RecordSpan[] } | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined;
  let start = 0;
  for (const name of path?.split(".") ?? []) {
    const [holder] = recordSpans(text.slice(start));
    const key = holder?.keys.get(name);
    if (!key) return undefined;
    start += key.offset + key.length;
  }
  return { start, spans: [...recordSpans(text.slice(start))] };
}

function startOfLine(text: string, line: number): number {
  const lineEnd = /\r\n?|\n/g;
  while (--line > 0) if (!lineEnd.test(text)) return text.length;
  return lineEnd.lastIndex;
}
