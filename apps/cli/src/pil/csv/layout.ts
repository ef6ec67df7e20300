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
const DELIMITERS = ["\t", ", ", ",", "; ", ";", "|"];
const SAMPLE_ROWS = 100;

/** Finds the layout from the start of a file. Undefined means that it has no rows. */
export function findLayout(head: string, isWhole: boolean, hints: LayoutHints): Layout | undefined {
  const newline = /\r(?!\n|$)/.test(head) && !/\r\n|^[^\r]*\n/.test(head) ? "\r" : "\n";
  // Excel lets the first line declare the delimiter.
  const declared = /^"?sep=(.)"?[\r\n]/i.exec(head)?.[1];
  const given = hints.delimiter ?? declared;

  const candidates = (given === undefined ? DELIMITERS : [given]).flatMap((delimiter) => {
    const reader = new RowReader({ delimiter, newline });
    const rows = [...reader.push(head), ...(isWhole ? reader.end() : [])]
      .filter(({ line }) => line >= (hints.headerLine ?? (declared ? 2 : 1)))
      .slice(0, SAMPLE_ROWS);
    const header = hints.headerLine ? rows.find(isFilled) : findHeader(rows, hints);
    if (!header) return [];
    const layout: Layout = { dialect: { delimiter, newline }, header, rows };
    return [{ layout, merits: meritsOf(header, rows, delimiter, hints) }];
  });
  return candidates.sort((a, b) => compareMerits(b.merits, a.merits))[0]?.layout;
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
  const byShape = filled.find((row) => !isTitle(row));
  if (!isFieldName || !byShape) return byShape;

  const names = ({ cells }: Row): number => cells.filter(isFieldName).length;
  if (names(byShape) > 0) return byShape;
  return filled.reduce((best, row) => (names(row) > names(best) ? row : best), byShape);
}

/** What speaks for a delimiter, the weightiest first. */
function meritsOf(header: Row, rows: Row[], delimiter: string, hints: LayoutHints): number[] {
  const filled = rows.filter(isFilled);
  const width = header.cells.length;
  const table = filled.filter(({ line }) => line >= header.line);
  const fitting = table.filter(({ cells, fault }) => cells.length === width && !fault).length;
  const share = fitting / filled.length;
  // A space belongs to the delimiter only if it always follows it.
  const isBare = ({ cells }: Row): boolean => cells.some((cell) => cell.includes(delimiter[0]!));
  const isSpaced = delimiter.length === 1 || (fitting === table.length && !isBare(header));
  return [
    Number(isSpaced),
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
