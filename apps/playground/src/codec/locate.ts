import type { PilError } from "@pilpack/core";
import type { Mistake } from "./contract.js";

/** Finds the text that an error in some JSON records is about. `lines` has each record's first. */
export function locate(error: PilError, text: string, lines: readonly number[]): Mistake {
  const { detail, record, field } = error;
  const syntax = /^Line (\d+), column (\d+)/.exec(detail);
  if (syntax) {
    const from = startOfLine(text, Number(syntax[1])) + Number(syntax[2]) - 1;
    return { message: detail, from, to: from + 1 };
  }
  const line = lines[record ?? -1];
  if (line === undefined) return { message: detail, from: 0, to: 0 };

  const where =
    field === undefined ? `Record ${record!}` : `Record ${record!}, field ${JSON.stringify(field)}`;
  const message = `${where}: ${detail}`;
  const start = startOfLine(text, line);
  const next = lines[record! + 1];
  const end = next === undefined ? text.length : startOfLine(text, next);
  // Records that share a line cannot be told apart by it, so then the line is what is marked.
  const sharesLine = next === line || lines[record! - 1] === line;
  const key = field === undefined || sharesLine ? -1 : text.indexOf(JSON.stringify(field), start);
  if (key >= 0 && key < end) return { message, from: key, to: key + JSON.stringify(field).length };
  return { message, from: start, to: startOfLine(text, line + 1) };
}

function startOfLine(text: string, line: number): number {
  let at = 0;
  while (--line > 0) at = text.indexOf("\n", at) + 1 || text.length;
  return at;
}
