/** How a file separates its cells. Any line end separates its rows. */
export interface Dialect {
  delimiter: string;
  /** Whether `"` quotes a cell, or is text. */
  quotes: boolean;
  /** Whether a space after a delimiter belongs to it, as in `a, b, c`. */
  isSpaced: boolean;
  /** Whether the first quote is still to show what quotes do. */
  areQuotesUnsure?: boolean;
}

/** The delimiters that are tried when none is given. */
export const DELIMITERS = ["\t", ",", ";", "|"];

/** The delimiter of a table with one column, whose cells may hold any of the others. */
export const NO_DELIMITER = "\0";

/** Whether text holds one of `DELIMITERS`. */
export function hasDelimiter(text: string): boolean {
  return /[\t,;|]/.test(text);
}

/** Whether text needs quotes in any table, whatever its delimiter. */
export function alwaysNeedsQuotes(text: string): boolean {
  return /^\s|\s$|["\r\n\0]|^$/.test(text);
}
