import { DataError } from "../../terminal/exit.js";
import { note } from "../../terminal/print.js";
import { type Batch, inBatches, type OnBadRecord } from "../input/batch.js";
import { peek } from "../input/peek.js";
import { notText } from "../input/text.js";
import { counted, quoted } from "../wording.js";
import { unguardFormula } from "./formula.js";
import { findLayout, type LayoutHints } from "./layout.js";
import { type DecimalMark, doubtsPoints } from "./numbers.js";
import { type Row, RowReader } from "./rows.js";

/** How to read a table. Whatever is left out is found from the file. */
export interface TableOptions {
  delimiter?: string | undefined;
  headerLine?: number | undefined;
  decimal?: DecimalMark | undefined;
}

/** A table whose header has been found. */
export interface Table {
  headerLine: number;
  /** The header's cells without the spaces round them, up to the last that has a name. */
  names: string[];
  /** Whether the point in 1.234 may be a thousands separator. */
  doubtsPoints: boolean;
  /** Converts each row below the header, all of which are as wide as it. */
  read: <Item>(
    convert: (cells: string[], line: number) => Item,
    onBadRecord: OnBadRecord,
  ) => AsyncGenerator<Batch<Item>>;
}

/** The layout is found from this many characters, or from more if they hold too few lines. */
const HEAD_LENGTH = 2 ** 16;
const HEAD_LINES = 20;
const MAX_HEAD_LENGTH = 2 ** 22;

/** Finds a table's layout and header. Undefined means that the text has no rows. */
export async function openTable(
  text: AsyncIterable<string>,
  options: TableOptions,
  isFieldName?: LayoutHints["isFieldName"],
): Promise<Table | undefined> {
  const { head, isWhole, all } = await peek(text, (chunks) => {
    const length = chunks.reduce((sum, chunk) => sum + chunk.length, 0);
    if (length < HEAD_LENGTH) return false;
    const lines = (options.headerLine ?? 1) + HEAD_LINES;
    return length > MAX_HEAD_LENGTH || chunks.join("").split(/\r\n?|\n/, lines).length === lines;
  });
  const start = head.join("");
  if (start.slice(0, 4).includes("\0")) throw notText();
  const found = findLayout(start, isWhole, { ...options, isFieldName });
  if (!found) {
    if (isWhole && start.trim() === "") return undefined;
    throw new DataError("found no header near the start; --header-line says where it is");
  }

  const { dialect, header, rows } = found;
  if (header.fault) throw new DataError(`line ${header.line}: ${header.fault}`);
  const titles = rows.filter(({ line, isBlank }) => line < header.line && !isBlank);
  if (titles.length > 0) {
    const title = quoted(titles[0]!.cells.filter(Boolean).join(dialect.delimiter));
    note(`Skipped ${title} above the header on line ${header.line} (--header-line overrides).`);
  }
  const cells = header.cells.map((cell) => unguardFormula(cell).trim());
  const names = cells.slice(0, cells.findLastIndex(Boolean) + 1);

  return {
    headerLine: header.line,
    names,
    doubtsPoints: doubtsPoints(
      rows.flatMap((row) => row.cells),
      dialect.delimiter,
    ),
    read: (convert, onBadRecord) =>
      inBatches(all, (deliver) => {
        const reader = new RowReader(dialect);
        const take = (row: Row): void => {
          if (row.line <= header.line || row.isBlank) return;
          // With its quotes wrong, nobody can tell where the row ends and the next one starts.
          if (row.fault) throw new DataError(`line ${row.line}: ${row.fault}`);
          try {
            checkRow(row, header, names.length);
            deliver(convert(row.cells, row.line), row.line);
          } catch (error) {
            onBadRecord(error);
          }
        };
        return {
          push: (chunk) => reader.push(chunk).forEach(take),
          end: () => reader.end().forEach(take),
        };
      }),
  };
}

function checkRow({ cells, line }: Row, header: Row, width: number): void {
  if (cells.length !== width && (cells.length < width || cells.slice(width).join("").trim())) {
    const cause =
      cells.length > width
        ? "a cell that holds the delimiter or a decimal comma needs quotes"
        : "is the row cut short, or a note below the table?";
    const count = `${counted(cells.length, "cell")}, but the header on line ${header.line} names ${width}`;
    throw new DataError(`line ${line}: ${count}; ${cause}`);
  }
  const isHeader = (name: string, index: number): boolean =>
    cells[index]?.replace(/^\ufeff/, "") === name;
  if (width > 1 && header.cells.every(isHeader)) {
    throw new DataError(`line ${line}: the header again; were two files joined?`);
  }
}

/** Where a cell is, for a message. */
export function placeOfCell(line: number, index: number, key: string): string {
  return `line ${line}, column ${index + 1} (${quoted(key)})`;
}

/** Refuses a header in which two columns have one key, and gives an empty row of the others. */
export function blankRow(keys: string[], { headerLine }: Table): Record<string, null> {
  const seen = new Set<string>();
  for (const [index, key] of keys.entries()) {
    if (seen.size === seen.add(key).size) {
      const place = placeOfCell(headerLine, index, key);
      throw new DataError(`${place}: column ${keys.indexOf(key) + 1} has this name too`);
    }
  }
  return Object.fromEntries(keys.map((key) => [key, null]));
}

/** The key of a column: its name or, if it has none, its place. */
export function columnKey(name: string, index: number): string {
  return name || `column ${index + 1}`;
}
