import { type Dialect, type Row, RowReader } from "./rows.js";

/** How a table is written, and where it starts. */
export interface Layout {
  dialect: Dialect;
  header: Row;
  /** The first rows, titles and header included. */
  rows: Row[];
}

/** What is known of a table before it is read. */
export interface LayoutHints {
  delimiter?: string | undefined;
  headerLine?: number | undefined;
  /** Whether a cell names a field of the Definition, when there is one. */
  isFieldName?: ((cell: string) => boolean) | undefined;
}

/** In order of preference, for when several fit equally well. */
const DELIMITERS = ["\t", ",", ";", "|"];
const SAMPLE_ROWS = 100;

/** Each delimiter is tried on this many characters at a time, until it has its sample. */
const STEP = 4096;

/** Finds the layout from the start of a file. Undefined means that it has no rows. */
export function findLayout(head: string, isWhole: boolean, hints: LayoutHints): Layout | undefined {
  const newline = /\r(?!\n|$)/.test(head) && !/\r\n|^[^\r]*\n/.test(head) ? "\r" : "\n";
  // Excel lets the first line declare the delimiter.
  const declared = /^"?sep=(.)"?[\r\n]/i.exec(head)?.[1];
  const given = hints.delimiter ?? declared;

  function layoutOf(dialect: Dialect): Layout | undefined {
    const rows = sampleRows(head, isWhole, dialect, hints.headerLine ?? (declared ? 2 : 1));
    const header = hints.headerLine ? rows.find(isFilled) : findHeader(rows, hints);
    return header && { dialect, header, rows };
  }

  const candidates = (given === undefined ? DELIMITERS : [given]).flatMap((delimiter) => {
    const bare = layoutOf({ delimiter, newline, isSpaced: false });
    const layout = bare && isSpaced(bare) ? layoutOf({ delimiter, newline, isSpaced: true }) : bare;
    return layout ? [{ layout, merits: meritsOf(layout, hints) }] : [];
  });
  return candidates.sort((a, b) => compareMerits(b.merits, a.merits))[0]?.layout;
}

function sampleRows(head: string, isWhole: boolean, dialect: Dialect, firstLine: number): Row[] {
  const reader = new RowReader(dialect);
  const rows: Row[] = [];
  const keep = (found: Row[]): number =>
    rows.push(...found.filter(({ line }) => line >= firstLine).slice(0, SAMPLE_ROWS));
  for (let at = 0; at < head.length && rows.length < SAMPLE_ROWS; at += STEP) {
    keep(reader.push(head.slice(at, at + STEP)));
  }
  if (rows.length < SAMPLE_ROWS) keep(isWhole ? reader.end() : reader.flush());
  return rows.slice(0, SAMPLE_ROWS);
}

/** The header is the row that names the most fields, or else the first that is no title. */
function findHeader(rows: Row[], { isFieldName }: LayoutHints): Row | undefined {
  const filled = rows.filter(isFilled);
  const width = commonest(filled.map(extentOf));
  const firstFull = filled.find((row) => extentOf(row) >= width);
  const isTitle = (row: Row): boolean =>
    extentOf(row) < width &&
    (extentOf(row) <= width / 2 ||
      rows.some(({ isBlank, line }) => isBlank && line > row.line && line < firstFull!.line));
  const below = filled.find((row) => !isTitle(row));
  // Nothing but numbers is data, however narrow the row above it: unquoted decimal commas do that.
  const isData = below?.cells.every((cell) => !/\p{L}/u.test(cell));
  const byShape = isData ? filled[0] : below;
  if (!isFieldName || !byShape) return byShape;

  const names = ({ cells }: Row): number => cells.filter(isFieldName).length;
  if (names(byShape) > 0) return byShape;
  return filled.reduce((best, row) => (names(row) > names(best) ? row : best), byShape);
}

/** Whether the header shows a space after every delimiter, as people type it, and not padding. */
function isSpaced({ header: { cells } }: Layout): boolean {
  const [first = "", ...others] = cells;
  return others.length > 0 && first === first.trim() && others.every((cell) => /^ \S/.test(cell));
}

/** What speaks for a delimiter, the weightiest first. */
function meritsOf({ header, rows }: Layout, hints: LayoutHints): number[] {
  const filled = rows.filter(isFilled);
  const width = header.cells.length;
  const table = filled.filter(({ line }) => line >= header.line);
  const fitting = table.filter(({ cells, fault }) => cells.length === width && !fault).length;
  const share = fitting / filled.length;
  return [
    hints.isFieldName ? header.cells.filter(hints.isFieldName).length : 0,
    Number(width > 1 && fitting > table.length / 2 && (fitting > 1 || filled.length === 1)),
    Number(width > 1 && header === filled[0]),
    share,
    width,
  ];
}

function compareMerits(a: number[], b: number[]): number {
  return a.map((merit, index) => merit - b[index]!).find((difference) => difference !== 0) ?? 0;
}

function isFilled(row: Row): boolean {
  return !row.isBlank;
}

/** How many cells a row has, up to its last one that is not empty. */
function extentOf({ cells }: Row): number {
  return cells.findLastIndex((cell) => cell.trim() !== "") + 1;
}

/** The commonest number, or the largest of several. */
function commonest(numbers: number[]): number {
  const count = (wanted: number): number => numbers.filter((number) => number === wanted).length;
  return [...new Set(numbers)].sort((a, b) => count(b) - count(a) || b - a)[0] ?? 0;
}
