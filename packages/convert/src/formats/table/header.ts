import type { Row } from "./rows.js";

/** What a cell looks like. Anything else is a word. */
const KINDS = Object.entries({
  missing: /^(?:|n\/?a|nan|null|none|[-?.])$/i,
  year: /^(?:1[89]|20)\d\d$/,
  date: /^(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{2,4})(?:[T ]\d\d?:.*)?$/,
  time: /^\d\d?:\d\d(?::[\d.]+)?$/,
  number: /^[-+−]?[$€£]?[.,]?\d[\d.,]*(?:e[-+]?\d+|%)?$/i,
  boolean: /^(?:true|false)$/i,
  uuid: /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i,
});

/** No value that `KINDS` describes is longer. */
const LONGEST_VALUE = 64;

function kindOf(cell: string): string {
  if (cell.length > LONGEST_VALUE) return "word";
  const text = cell.trim();
  return KINDS.find(([, pattern]) => pattern.test(text))?.[0] ?? "word";
}

/** Whether a name could be taken for a value. Years are common names, and pass as such. */
export function looksLikeValue(name: string): boolean {
  return !["word", "year", "missing"].includes(kindOf(name));
}

/**
 * What a row looks like beside those below it. Each column of numbers, dates or the like votes: for
 * a header if the row has something else there, and for data if it has one more of the same.
 */
export function likenessOf(row: Row, below: readonly Row[]): "header" | "data" | undefined {
  const votes = { header: 0, data: 0 };
  row.cells.forEach((cell, index) => {
    const kind = kindOf(cell);
    if (kind === "missing") return;
    const kinds = below.map(({ cells }) => kindOf(cells[index] ?? ""));
    const usual = commonest(kinds.filter((other) => other !== "missing"));
    if (usual === "word") return;
    // Quotes that the cells below do without make a number a name.
    const isMarked = row.isQuoted(index) && !below.some((other) => other.isQuoted(index));
    const isAlike =
      usual === undefined
        ? looksLikeValue(cell)
        : kind === usual || (kind === "number" && usual === "year");
    if (isAlike && !isMarked) votes.data++;
    else if (usual !== undefined) votes.header++;
  });
  if (votes.header > votes.data) return "header";
  return votes.data > 0 ? "data" : undefined;
}

/** The commonest item, or the last of several. */
export function commonest<Item>(items: readonly Item[]): Item | undefined {
  const counts = new Map<Item, number>();
  let best: Item | undefined;
  for (const item of items) {
    counts.set(item, (counts.get(item) ?? 0) + 1);
    if (best === undefined || counts.get(item)! >= counts.get(best)!) best = item;
  }
  return best;
}

/** How many cells a row has, up to its last one that is not empty. */
export function extentOf({ cells }: Row): number {
  return cells.findLastIndex((cell) => cell.trim() !== "") + 1;
}

/** Whether most of a row's cells are gaps, as in headings that each stand over several columns. */
export function isSparse(row: Row): boolean {
  const extent = extentOf(row);
  return extent > 2 && row.cells.filter((cell) => cell.trim() !== "").length <= extent / 2;
}

/** Whether a row has a cell for each of a header's names, and nothing beyond its last column. */
export function fitsUnder(row: Row, named: number, width: number): boolean {
  const { length } = row.cells;
  return length >= named && (length <= width || extentOf(row) <= width);
}
