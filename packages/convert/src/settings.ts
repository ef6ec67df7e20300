import type { TextFormat } from "./file/name.js";

/** The options that say how a file is written. Whatever is left out is found from the file. */
export interface Settings {
  /** Default: that of the file's name, else JSON if the text starts with `{` or `[`. */
  format?: TextFormat | undefined;
  /** A label of `TextDecoder`. A byte-order mark overrides it. Default: UTF-8. */
  encoding?: string | undefined;
  /** The key under which a JSON document holds the records, or several keys joined by dots. */
  path?: string | undefined;
  /** The character between a table's cells. */
  delimiter?: string | undefined;
  /** Whether `"` quotes a cell, or is text. Default: it quotes, but a TSV file has to show that. */
  quotes?: boolean | undefined;
  /** Whether a table has a header. Default: it has, and one that looks like data is refused. */
  header?: boolean | undefined;
  /** The line of a table's header, or of its first row if it has none. Lines count from 1. */
  headerLine?: number | undefined;
  /** A table's decimal mark. Naming it also allows thousands separators. */
  decimal?: "point" | "comma" | undefined;
  /** Read a table's blank rows as records of NULLs. Default: false, and they are counted. */
  keepBlankRows?: boolean | undefined;
  /** Neither add nor take off the apostrophe that keeps a cell from running as a formula. */
  verbatim?: boolean | undefined;
}
