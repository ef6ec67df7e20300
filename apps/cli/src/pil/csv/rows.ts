import Papa from "papaparse";
import { DataError } from "../../terminal/exit.js";
import { MAX_ROW_LENGTH } from "../limits.js";

/** How a file separates its cells and rows. `\n` covers CRLF too, so the two may be mixed. */
export interface Dialect {
  delimiter: string;
  newline: "\n" | "\r";
  /** Whether a space after a delimiter belongs to it, as in `a, b, c`. */
  isSpaced: boolean;
}

/** A row of cells, and the line that it starts on. */
export interface Row {
  cells: string[];
  line: number;
  /** Nothing but delimiters and spaces. A row with `""` in it is a record of empty cells. */
  isBlank: boolean;
  /** What is wrong with its quotes, if anything. */
  fault: string | undefined;
}

const QUOTE_FAULTS: Partial<Record<string, string>> = {
  MissingQuotes: "a cell opens a quote and never closes it",
  InvalidQuotes: 'a quoted cell goes on after its closing quote; inside quotes, write " as ""',
};

/** Cuts text that arrives in chunks into rows. */
export class RowReader {
  readonly #dialect: Dialect;
  #pending = "";
  /** An unfinished row is parsed again only once it has doubled, which keeps the time linear. */
  #retryAt = 0;
  #line = 1;

  constructor(dialect: Dialect) {
    this.#dialect = dialect;
  }

  /** The rows that `text` completes. */
  push(text: string): Row[] {
    this.#pending += text;
    return this.#pending.length > this.#retryAt ? this.#parse() : [];
  }

  /** The whole rows that `push` is holding back behind a long one. */
  flush(): Row[] {
    return this.#parse();
  }

  /** The rows that are left. */
  end(): Row[] {
    // A final Ctrl-Z is how DOS ended a file.
    // eslint-disable-next-line no-control-regex -- see above
    const text = this.#pending.replace(/\x1a$/, "");
    this.#pending = text + this.#dialect.newline;
    const rows = this.#parse();
    return this.#pending === "" ? rows : [...rows, ...this.#parse(true)];
  }

  #parse(isLast = false): Row[] {
    const { delimiter, newline, isSpaced } = this.#dialect;
    const text = this.#pending;
    const rows: Row[] = [];
    let start = 0;
    const step = ({ data, errors, meta }: Papa.ParseStepResult<string[][]>): void => {
      const raw = text.slice(start, meta.cursor);
      rows.push(isSpaced ? this.#spacedRow(raw) : this.#row(data[0]!, raw, errors[0]));
      start = meta.cursor;
    };
    new Papa.Parser({ delimiter, newline, step }).parse(text, 0, !isLast);
    this.#pending = text.slice(start);
    this.#checkLength(this.#pending.length);
    this.#retryAt = Math.min(2 * this.#pending.length, MAX_ROW_LENGTH);
    return rows;
  }

  /** The parser sees a quote only right after a delimiter, so it gets the row without the spaces. */
  #spacedRow(raw: string): Row {
    const { delimiter, newline } = this.#dialect;
    const mark = `\\u{${delimiter.charCodeAt(0).toString(16)}}`;
    const tight = raw.replace(new RegExp(`(^|${mark}) ?((?:"[^"]*")*)`, "gu"), "$1$2");
    const parsed = new Papa.Parser({ delimiter, newline }).parse(
      tight,
      0,
      false,
    ) as Papa.ParseResult<string[]>;
    return this.#row(parsed.data[0] ?? [""], raw, parsed.errors[0]);
  }

  #row(cells: string[], raw: string, error: Papa.ParseError | undefined): Row {
    const { newline } = this.#dialect;
    this.#checkLength(raw.length - 1);
    // The parser drops the CR of a CRLF after a closing quote, but not after a bare cell.
    if (raw.endsWith("\r\n") && !raw.endsWith('\r"\r\n') && cells.at(-1)!.endsWith("\r")) {
      cells.push(cells.pop()!.slice(0, -1));
    }
    const line = this.#line;
    for (let at = raw.indexOf(newline); at >= 0; at = raw.indexOf(newline, at + 1)) this.#line++;
    const isBlank = cells.every((cell) => cell.trim() === "") && !raw.includes('"');
    return { cells, line, isBlank, fault: error && (QUOTE_FAULTS[error.code] ?? error.message) };
  }

  #checkLength(length: number): void {
    if (length <= MAX_ROW_LENGTH) return;
    throw new DataError(
      `line ${this.#line}: the row is longer than ${MAX_ROW_LENGTH / 2 ** 20} MiB; is a quote left open?`,
    );
  }
}
