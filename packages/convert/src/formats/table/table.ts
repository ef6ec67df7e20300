import { type Choice, ConvertError } from "../../errors.js";
import { parseFileName } from "../../file/name.js";
import type { TextOptions } from "../../options.js";
import { refuseRecord } from "../text/records.js";
import { type Batch, inBatches, peek } from "../../file/streams.js";
import { counted, quoted } from "../../wording.js";
import type { Dialect } from "./dialect.js";
import { extentOf, fitsUnder } from "./header.js";
import { findLayout } from "./layout.js";
import { readTsvRows } from "./quotes.js";
import type { Head, Reading } from "./readings.js";
import { fromLine, type Row, RowReader } from "./rows.js";

/** A table whose layout has been found. */
export interface Table {
  /** The header or, if there is none, the first record. */
  first: Row;
  hasHeader: boolean;
  delimiter: string;
  /** What its start shows. */
  dialect: Dialect;
  /** Some of the first records. */
  sample: Row[];
  /** The reader that gets the text just now, unless text is being held back. */
  reader: () => RowReader | undefined;
  /** Converts each record, once its cells are known to fit the header. */
  read: <Item>(convert: (row: Row) => Item) => AsyncGenerator<Batch<Item>, void>;
}

/** The layout is found from this many characters, or from more if they hold too few lines. */
const HEAD_LENGTH = 2 ** 16;
const HEAD_LINES = 20;
const MAX_HEAD_LENGTH = 2 ** 22;

const KEEP_QUOTES: Choice = { options: { quotes: false }, outcome: "reads quotes as text" };

/** Finds a table's layout and its first row. Undefined means that the text has no rows. */
export async function openTable(
  text: AsyncGenerator<string, void>,
  options: TextOptions,
  countNames: Head["countNames"] = () => 0,
): Promise<Table | undefined> {
  const lines = (options.headerLine ?? 1) + HEAD_LINES;
  let start = "";
  let checkAt = HEAD_LENGTH;
  const { isWhole, resume } = await peek(text, (chunks) => {
    start += chunks.at(-1) ?? "";
    if (start.length < checkAt) return false;
    checkAt = 2 * start.length;
    return start.length >= MAX_HEAD_LENGTH || fromLine(start, lines) !== "";
  });
  const delimiter = options.delimiter ?? (options.format === "tsv" ? "\t" : undefined);
  const usual = parseFileName(options.fileName ?? "").format === "tsv" ? "\t" : undefined;
  const layout = findLayout({ ...options, delimiter, text: start, isWhole, countNames }, usual);
  if (!layout) {
    if (isWhole && start.trim() === "") return undefined;
    const below = { options: { headerLine: 2 }, outcome: "or a later line skips what is above it" };
    throw new ConvertError("table", "found no header near the start; is a quote left open?", {
      choices: options.headerLine === undefined ? [KEEP_QUOTES, below] : [],
    });
  }
  reportTitle(layout, options);

  let reader: RowReader | undefined;
  const body = resume([fromLine(start, layout.first.line)]);
  const batches = readRows(body, layout, options, (current) => (reader = current));
  const rows = await peek(batches, (read) => read.some(({ length }) => length > 0));
  const first = rows.head.flat()[0]!;
  checkQuotes(first);
  const hasHeader = options.header ?? true;
  return {
    first,
    hasHeader,
    delimiter: layout.dialect.delimiter,
    dialect: layout.dialect,
    sample: hasHeader ? layout.below : [first, ...layout.below],
    reader: () => reader,
    read: (convert) => readBody(rows.resume(), first, convert, options),
  };
}

function reportTitle({ above, first }: Reading, { onNote }: TextOptions): void {
  const [title] = above;
  if (!title) return;
  const more = above.length > 1 ? ` and ${counted(above.length - 1, "more line")}` : "";
  onNote?.({
    code: "title",
    message: `Skipped ${quoted(title.text)}${more} above the table, which starts on line ${first.line}.`,
    choices: [{ options: { headerLine: title.line }, outcome: "starts there" }],
  });
}

async function* readRows(
  text: AsyncIterable<string>,
  { dialect, first }: Reading,
  options: TextOptions,
  onReader: (reader: RowReader | undefined) => void,
): AsyncGenerator<Row[], void> {
  if (dialect.delimiter === "\t" && options.quotes === undefined) {
    const start = { line: first.line, width: first.cells.length };
    return yield* readTsvRows(text, dialect, start, options, onReader);
  }
  const reader = new RowReader(dialect, first.line);
  onReader(reader);
  for await (const chunk of text) yield reader.push(chunk);
  yield reader.end();
}

function readBody<Item>(
  batches: AsyncIterable<Row[]>,
  first: Row,
  convert: (row: Row) => Item,
  options: TextOptions,
): AsyncGenerator<Batch<Item>, void> {
  const { header: hasHeader = true, keepBlankRows, onNote } = options;
  const [named, width] = [extentOf(first), first.cells.length];
  const couldRepeat = hasHeader && width > 1;
  const blank = { count: 0, line: 0 };
  options.bookmark?.counters.push(blank);

  function check(row: Row): void {
    const { line, text } = row;
    if (!fitsUnder(row, named, width)) throw wrongWidth(row, first, hasHeader);
    if (couldRepeat && (text.startsWith("\ufeff") ? text.slice(1) : text) === first.text) {
      throw new ConvertError("table", "the header again; were two files joined?", { line });
    }
  }

  return inBatches(batches, (deliver) => ({
    push(rows) {
      for (const row of rows) {
        if (hasHeader && row === first) continue;
        const { isBlank, line } = row;
        if (isBlank && !keepBlankRows) {
          if (blank.count++ === 0) blank.line = line;
          continue;
        }
        // With its quotes wrong, nobody can tell where the row ends and the next one starts.
        checkQuotes(row);
        try {
          if (isBlank) row.cells.length = 0;
          else check(row);
          deliver(convert(row), line);
        } catch (error) {
          refuseRecord(error, options);
        }
      }
    },
    end() {
      if (blank.count === 0) return;
      onNote?.({
        code: "blank-rows",
        message: `Skipped ${counted(blank.count, "blank row")}, from line ${blank.line} on.`,
        choices: [{ options: { keepBlankRows: true }, outcome: "reads them as records of NULLs" }],
      });
    },
  }));
}

function checkQuotes({ fault, line }: Row): void {
  if (fault) throw new ConvertError("table", fault, { line, choices: [KEEP_QUOTES] });
}

function wrongWidth({ cells, line }: Row, first: Row, hasHeader: boolean): ConvertError {
  const named = extentOf(first);
  const expected = hasHeader
    ? `the header on line ${first.line} names ${named}`
    : `line ${first.line} has ${first.cells.length}`;
  const cause =
    cells.length > named
      ? "a name is missing, or a cell that holds the delimiter or a decimal comma needs quotes"
      : "is the row cut short, or a note below the table?";
  const detail = `${counted(cells.length, "cell")}, but ${expected}; ${cause}`;
  return new ConvertError("table", detail, { line });
}
