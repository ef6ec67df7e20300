import { CLOSE_BRACE, COMMA, LF, QUOTE, utf8 } from "../../fast/bytes.js";
import { ChunkDecoder } from "../../file/text.js";
import type { FileOptions } from "../../options.js";
import { SIZES } from "../../workers/sizes.js";
import type { Row } from "../table/rows.js";
import { openText } from "./open.js";

// A cut is only a good guess at where a record ends. The readers find out whether it was one.

/** How a file of text is cut. */
export interface Cutter {
  /** The least length of its head. */
  readonly headBytes: number;
  /** What makes a whole file of the text up to a cut. */
  readonly closing: Uint8Array;
  /** The first place in some of its bytes where a record seems to end, or -1. */
  find(bytes: Uint8Array): number;
}

/** The rows in so many bytes after a line end must be sound, for it to pass as the end of a row. */
const TRIAL_BYTES = 2048;
const MOST_TRIALS = 32;
/** A table's layout is found from so many lines. */
const LAYOUT_LINES = 21;

/** A character for each byte, so that places agree. The marks that matter are ASCII. */
const BYTEWISE = new TextDecoder("latin1");

/** The cutter of a file with this start. Undefined if it has to be read in one piece. */
export async function cutterOf(
  start: Uint8Array,
  options: FileOptions,
): Promise<Cutter | undefined> {
  if (options.path !== undefined || !new ChunkDecoder(start, options.encoding).isUtf8)
    return undefined;
  const { text, isTable } = await openText(start, options);
  try {
    return isTable ? await tableCutter(start, text, options) : jsonCutter(start);
  } finally {
    await text.return();
  }
}

/** A record starts as the first does: after the same indent or, all on one line, with the same key. */
function jsonCutter(start: Uint8Array): Cutter {
  const [, array, spaces = "", key = ""] =
    /^[^[{]*(\[?)(\s*)\{(\s*"[^"]*")?/.exec(BYTEWISE.decode(start.subarray(0, SIZES.window))) ?? [];
  const indent = /\n.*$/.exec(spaces)?.[0];
  const opening = array ? (indent ? `${indent}{` : `{${key}`) : "\n{";
  return {
    headBytes: SIZES.head,
    closing: utf8.encode(array ? "]" : ""),
    find(bytes) {
      const text = BYTEWISE.decode(bytes);
      for (let at = text.indexOf(opening); at >= 0; at = text.indexOf(opening, at + 1)) {
        let end = at;
        while (bytes[end - 1]! <= 0x20 || (array && bytes[end - 1] === COMMA)) end--;
        if (bytes[end - 1] === CLOSE_BRACE) return end;
      }
      return -1;
    },
  };
}

async function tableCutter(
  start: Uint8Array,
  text: AsyncGenerator<string, void>,
  options: FileOptions,
): Promise<Cutter | undefined> {
  const [{ openTable }, { RowReader }, { extentOf, fitsUnder }] = await Promise.all([
    import("../table/table.js"),
    import("../table/rows.js"),
    import("../table/header.js"),
  ]);
  const table = await openTable(text, options);
  if (!table) return undefined;
  const { first, dialect } = table;
  let layoutEnd = 0;
  for (let line = 0; line < first.line + LAYOUT_LINES; line++)
    if ((layoutEnd = start.indexOf(LF, layoutEnd) + 1) === 0) return undefined;

  // Read from within a quoted cell, its closing quote stands in a bare cell, or rows lose their width.
  const hasBareQuote = (row: Row): boolean =>
    row.cells.some((cell, index) => cell.includes('"') && !row.isQuoted(index));
  const mayHaveBareQuotes = !dialect.quotes || table.sample.some(hasBareQuote);
  const [named, width] = [extentOf(first), first.cells.length];
  const isSound = (row: Row): boolean =>
    row.isBlank ||
    (!row.fault && fitsUnder(row, named, width) && (mayHaveBareQuotes || !hasBareQuote(row)));
  function startsRows(bytes: Uint8Array): boolean {
    for (let length = TRIAL_BYTES; ; length *= 4) {
      const rows = new RowReader(dialect).push(BYTEWISE.decode(bytes.subarray(0, length)));
      const isShown = rows.filter(({ isBlank }) => !isBlank).length > 1;
      if (isShown || length >= bytes.length) return isShown && rows.every(isSound);
    }
  }
  return {
    headBytes: Math.max(SIZES.head, 2 * layoutEnd),
    closing: new Uint8Array(),
    find(bytes) {
      for (let from = 0, trials = 0; from >= 0 && trials < MOST_TRIALS; trials++) {
        const at = bytes.indexOf(LF, from) + 1;
        if (at === 0) break;
        if (startsRows(bytes.subarray(at))) return at;
        from = Math.max(at, bytes.indexOf(QUOTE, at));
      }
      return -1;
    },
  };
}
