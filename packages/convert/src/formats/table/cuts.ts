import { LF, QUOTE } from "../../fast/bytes.js";
import type { FileOptions } from "../../options.js";
import { SIZES } from "../../workers/sizes.js";
import { BYTEWISE, type Cutter } from "../text/cutter.js";
import { extentOf, fitsUnder } from "./header.js";
import { type Row, RowReader } from "./rows.js";
import { openTable } from "./table.js";

/** The rows in so many bytes after a line end must be sound, for it to pass as the end of a row. */
const TRIAL_BYTES = 2048;
const MOST_TRIALS = 32;
/** A table's layout is found from so many lines. */
const LAYOUT_LINES = 21;

/** Cuts after a line end that sound rows follow. Undefined if the start has too few lines. */
export async function tableCutter(
  start: Uint8Array,
  text: AsyncGenerator<string, void>,
  options: FileOptions,
): Promise<Cutter | undefined> {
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
  const hasQuotes = start.includes(QUOTE);
  function startsRows(bytes: Uint8Array): boolean {
    if (!hasQuotes && !bytes.includes(QUOTE)) return true;
    for (let length = TRIAL_BYTES; ; length *= 4) {
      const rows = new RowReader(dialect).push(BYTEWISE.decode(bytes.subarray(0, length)));
      const isShown = rows.filter(({ isBlank }) => !isBlank).length > 1;
      if (isShown || length >= bytes.length) return isShown && rows.every(isSound);
    }
  }
  return {
    headBytes: Math.max(SIZES.head, 2 * layoutEnd),
    density: 2,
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
