import Papa from "papaparse";
import { ConvertError, type Span } from "../../errors.js";
import type { Dialect } from "./dialect.js";

/** A row, in characters: room for the largest frame with its bytes in base64. */
const MAX_ROW_LENGTH = 128 * 2 ** 20;

/** LF, CRLF, CR alone, or the CR CR LF of a file whose line ends were converted twice. */
const LINE_END = /\r\r?\n|\r|\n/g;
const OTHER_THAN_LF = /\r\r?\n|\r/g;

const QUOTE_FAULTS: Partial<Record<string, string>> = {
  MissingQuotes: "a cell opens a quote and never closes it",
  InvalidQuotes: 'a quoted cell goes on after its closing quote; inside quotes, write " as ""',
};

/** A row of cells, and the line that it starts on. */
export class Row {
  readonly cells: string[];
  readonly line: number;
  /** The row as it was written, without its line end. */
  readonly text: string;
  /** What is wrong with its quotes, if anything. */
  readonly fault: string | undefined;
  readonly #dialect: Dialect;
  /** The same with any spaces after its delimiters. */
  readonly #spaced: string;
  #spans: Span[] | undefined;

  constructor(
    cells: string[],
    line: number,
    text: string,
    dialect: Dialect,
    fault?: string,
    spaced = text,
  ) {
    this.cells = cells;
    this.line = line;
    this.text = text;
    this.fault = fault;
    this.#dialect = dialect;
    this.#spaced = spaced;
  }

  /** Nothing but delimiters and spaces. A row with `""` in it is a record of empty cells. */
  get isBlank(): boolean {
    return this.cells.every((cell) => cell.trim() === "") && !this.text.includes('"');
  }

  /** Whether a cell stood in quotes, which the parser does not tell. */
  isQuoted(index: number): boolean {
    if (!this.#dialect.quotes || !this.text.includes('"')) return false;
    return this.#spaced[this.spanOf(index)?.start ?? -1] === '"';
  }

  /** Where a cell lies in the row, with its quotes. */
  spanOf(index: number): Span | undefined {
    const [text, { delimiter, quotes, isSpaced }] = [this.#spaced, this.#dialect];
    let at = 0;
    this.#spans ??= this.cells.map(() => {
      const start = (at += isSpaced && text[at] === " " ? 1 : 0);
      // A doubled quote closes and opens again.
      while (quotes && text[at] === '"') at = text.indexOf('"', at + 1) + 1 || text.length;
      at = text.indexOf(delimiter, at) + 1 || text.length + 1;
      return { start, end: at - 1 };
    });
    return this.#spans[index];
  }
}

/** Text from the start of a line on. Lines count from 1. */
export function fromLine(text: string, line: number): string {
  const ends = new RegExp(LINE_END);
  for (let at = 1; at < line; at++) if (!ends.test(text)) return "";
  return text.slice(ends.lastIndex);
}

/** Cuts text that arrives in chunks into rows. */
export class RowReader {
  /** The line on which `pending` starts. */
  line: number;
  /** The text that has not been given out as rows. */
  pending = "";
  readonly dialect: Dialect;
  /** An unfinished row is parsed again only once it has doubled, which keeps the time linear. */
  #retryAt = 0;

  constructor(dialect: Dialect, firstLine = 1) {
    this.dialect = dialect;
    this.line = firstLine;
  }

  /** The rows that `text` completes. */
  push(text: string): Row[] {
    this.pending += text;
    return this.pending.length > this.#retryAt ? this.flush() : [];
  }

  /** Makes the next `push` hold no whole row back. */
  hurry(): void {
    this.#retryAt = 0;
  }

  /** The whole rows that `push` is holding back behind a long one. */
  flush(): Row[] {
    // The last CRs may be the start of a longer line end.
    const held = /\r*$/.exec(this.pending.slice(-2))![0];
    return this.#parse(this.pending.slice(0, this.pending.length - held.length), false);
  }

  /** The rows that are left. */
  end(): Row[] {
    // A final Ctrl-Z is how DOS ended a file.
    if (this.pending.endsWith("\x1a")) this.pending = this.pending.slice(0, -1);
    if (!/^$|\n$/.test(this.pending.slice(-1))) this.pending += "\n";
    const rows = this.#parse(this.pending, false);
    return this.pending === "" ? rows : [...rows, ...this.#parse(this.pending, true)];
  }

  /** The parser knows one kind of line end, so it gets LF, and quoted cells get their own back. */
  #parse(original: string, isLast: boolean): Row[] {
    const { delimiter, quotes } = this.dialect;
    const text = original.replace(OTHER_THAN_LF, "\n");
    let ends: string[] | undefined;
    const endsOfLines = (): string[] => (ends ??= original.match(LINE_END) ?? []);
    const rows: Row[] = [];
    let [start, lines] = [0, 0];
    const step = ({ data, errors, meta }: Papa.ParseStepResult<string[][]>): void => {
      this.#checkLength(meta.cursor - start - 1, this.line + lines);
      const row = this.#row(
        data[0]!,
        text.slice(start, meta.cursor - 1),
        this.line + lines,
        errors,
      );
      if (row.text.includes("\n")) {
        const restore = (): string => endsOfLines()[lines++] ?? "\n";
        row.cells.forEach((cell, index) => (row.cells[index] = cell.replaceAll("\n", restore)));
      }
      rows.push(row);
      lines++;
      start = meta.cursor;
    };
    const config = { delimiter, newline: "\n", step, ...(!quotes && { fastMode: true }) } as const;
    new Papa.Parser(config).parse(text, 0, !isLast);

    let ended = lines;
    const rest = text.slice(start).replaceAll("\n", () => endsOfLines()[ended++]!);
    this.pending = rest + this.pending.slice(original.length);
    this.line += lines;
    this.#checkLength(this.pending.length, this.line);
    this.#retryAt = Math.min(2 * this.pending.length, MAX_ROW_LENGTH);
    return rows;
  }

  #row(cells: string[], spaced: string, line: number, errors: Papa.ParseError[]): Row {
    const { delimiter, quotes, isSpaced } = this.dialect;
    let text = spaced;
    if (isSpaced) {
      // The parser sees a quote only right after a delimiter, so it gets the row without the spaces.
      const mark = `\\u{${delimiter.charCodeAt(0).toString(16)}}`;
      text = text.replace(new RegExp(`(^|${mark}) ?((?:"[^"]*")*)`, "gu"), "$1$2");
      const parser = new Papa.Parser({ delimiter, newline: "\n", fastMode: !quotes });
      const parsed = parser.parse(text, 0, false) as Papa.ParseResult<string[]>;
      [cells, errors] = [parsed.data[0] ?? [""], parsed.errors];
    }
    const [error] = errors;
    const fault = error && (QUOTE_FAULTS[error.code] ?? error.message);
    return new Row(cells, line, text, this.dialect, fault, spaced);
  }

  #checkLength(length: number, line: number): void {
    if (length <= MAX_ROW_LENGTH) return;
    const detail = `the row is longer than ${MAX_ROW_LENGTH / 2 ** 20} MiB; is a quote left open?`;
    throw new ConvertError("table", detail, { line });
  }
}
