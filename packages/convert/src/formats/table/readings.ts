import { ConvertError } from "../../errors.js";
import type { Settings } from "../../settings.js";
import { DELIMITERS, type Dialect, hasDelimiter, NO_DELIMITER } from "./dialect.js";
import { commonest, extentOf, fitsUnder, isSparse, likenessOf } from "./header.js";
import { fromLine, type Row, RowReader } from "./rows.js";

/** One way to read a file's start as a table. */
export interface Reading {
  dialect: Dialect;
  /** The header or, if there is none, the first record. */
  first: Row;
  /** The rows that are not blank: those that would be skipped, and a sample of the others. */
  above: Row[];
  below: Row[];
  /** The rows of `below` that have the wrong number of cells, or bad quotes. */
  misfits: Row[];
  likeness: "header" | "data" | undefined;
  /** Whether blank lines or comment marks set the skipped lines apart. */
  isSetApart: boolean;
}

/** The start of a file, and what is known of it. */
export interface Head extends Settings {
  text: string;
  isWhole: boolean;
  /** How many of a row's cells name fields of the Definition: none, if there is none. */
  countNames: (row: Row) => number;
}

const SAMPLE_ROWS = 100;

/** Each delimiter is tried on this many characters at a time, until it has its sample. */
const STEP = 4096;

/** Every reading that is worth weighing: for each delimiter, from the top and from below a title. */
export function readingsOf(head: Head): Reading[] {
  // Excel lets the first line declare the delimiter.
  const declared = /^"?sep=([^"\r\n\ufeff])"?[\r\n]/i.exec(head.text)?.[1];
  const given = head.delimiter ?? declared;
  if (given !== undefined && !/^[^"\r\n\ufeff]$/.test(given)) {
    throw new ConvertError("option", "the delimiter must be one character other than a quote");
  }
  const line = head.headerLine ?? (declared ? 2 : 1);
  const text = fromLine(head.text, line);

  function readingsUnder(dialect: Dialect): Reading[] {
    const rows = sampleRows({ ...head, text }, dialect, line);
    // A quote in TSV that cannot be quoting is text.
    const isTsv = dialect.delimiter === "\t" && head.quotes === undefined;
    if (isTsv && dialect.quotes && rows.some(({ fault }) => fault)) {
      return readingsUnder({ ...dialect, quotes: false });
    }
    const starts = possibleStarts(rows, head);
    if (!dialect.isSpaced && starts.length > 0 && isSpaced(starts.at(-1)!)) {
      return readingsUnder({ ...dialect, isSpaced: true });
    }
    return starts.map((first) => readingFrom(first, rows, dialect));
  }

  const dialectOf = (delimiter: string): Dialect => ({
    delimiter,
    quotes: head.quotes ?? true,
    isSpaced: false,
  });
  if (given !== undefined) return readingsUnder(dialectOf(given));
  return [
    ...DELIMITERS.filter((delimiter) => text.includes(delimiter))
      .flatMap((delimiter) => readingsUnder(dialectOf(delimiter)))
      .filter(({ first }) => first.cells.length > 1),
    ...readingsUnder(dialectOf(NO_DELIMITER)).filter(({ first }) =>
      first.isQuoted(0) ? !first.fault || !hasDelimiter(first.text) : !hasDelimiter(first.text),
    ),
  ];
}

/** Whether a row starts as a comment does. */
export function isComment({ text }: Row): boolean {
  return text.startsWith("#");
}

function sampleRows({ text, isWhole }: Head, dialect: Dialect, line: number): Row[] {
  const reader = new RowReader(dialect, line);
  const rows: Row[] = [];
  let count = 0;
  const keep = (found: Row[]): void => {
    for (const row of found) {
      if (count === SAMPLE_ROWS) return;
      rows.push(row);
      if (!row.isBlank && !isComment(row)) count++;
    }
  };
  for (let at = 0; at < text.length && count < SAMPLE_ROWS; at += STEP) {
    keep(reader.push(text.slice(at, at + STEP)));
  }
  if (count < SAMPLE_ROWS) keep(isWhole ? reader.end() : reader.flush());
  return rows;
}

/** The first row, the first that is as wide as the table, and any that alone names the fields. */
function possibleStarts(rows: Row[], { headerLine, countNames }: Head): Row[] {
  const filled = rows.filter((row) => !row.isBlank);
  if (headerLine !== undefined || filled.length === 0) return filled.slice(0, 1);

  const plain = filled.filter((row) => !isComment(row));
  const split = plain.filter((row) => extentOf(row) > 1);
  const extent = commonest(split.map(extentOf)) ?? 1;
  const width = commonest(split.map(({ cells }) => cells.length)) ?? Infinity;
  const spans = (row: Row): boolean =>
    extentOf(row) >= extent && extentOf(row) <= width && !isSparse(row);
  const starts = [filled[0]!, plain.find(spans) ?? filled[0]!];
  if (starts.every((row) => countNames(row) === 0)) {
    const most = filled.reduce((best, row) => (countNames(row) > countNames(best) ? row : best));
    starts.push(most);
  }
  return [...new Set(starts)].sort((a, b) => a.line - b.line);
}

/** Whether a header shows a space after every delimiter, as people type it, and not padding. */
function isSpaced(row: Row): boolean {
  const [first = "", ...others] = row.cells;
  const isSpacedOff = (cell: string, index: number): boolean =>
    /^ \S/.test(cell) && !row.isQuoted(index + 1);
  return others.length > 0 && first === first.trim() && others.every(isSpacedOff);
}

function readingFrom(first: Row, rows: Row[], dialect: Dialect): Reading {
  const at = rows.indexOf(first);
  const above = rows.slice(0, at).filter((row) => !row.isBlank);
  const below = rows
    .slice(at + 1)
    .filter((row) => !row.isBlank)
    .slice(0, SAMPLE_ROWS);
  const [named, width] = [extentOf(first), first.cells.length];
  const fits = (row: Row): boolean => !row.fault && fitsUnder(row, named, width);
  const followsGap = rows[at - 1]?.isBlank === true && rows[at + 1]?.isBlank === false;
  return {
    dialect,
    first,
    above,
    below,
    misfits: below.filter((row) => !fits(row)),
    likeness: likenessOf(first, below.filter(fits)),
    isSetApart: followsGap || above.every((row) => isComment(row) && row.cells.length !== width),
  };
}
