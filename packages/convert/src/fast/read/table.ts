import { NO_DELIMITER } from "../../formats/table/dialect.js";
import type { RowReader } from "../../formats/table/rows.js";
import type { Table } from "../../formats/table/table.js";
import { CR, LF, QUOTE, SPACE } from "../bytes.js";
import { TEXT_BYTES } from "./memory.js";
import type { FastReader, FastPath, GeneralReader } from "./fast-path.js";
import { type Generated, type Part, recordLoop, startsWith, type Consumer } from "./source.js";
import { QUOTING, TEXT_QUOTES, UNSURE } from "./table-syntax.js";

/** How a table's cells lie in its bytes. */
export interface CellSyntax {
  readonly delimiter: number;
  /** The option of `readAnyCell`. */
  readonly cells: number;
  readonly isSpaced: boolean;
  /** What a second header would start with. */
  readonly header: string | undefined;
}

/** The syntax of a reader's rows, unless its delimiter could be part of a number or a time. */
export function cellSyntaxOf(
  { dialect }: RowReader,
  { first, hasHeader }: Table,
): CellSyntax | undefined {
  const width = first.cells.length;
  const { quotes, isSpaced, areQuotesUnsure } = dialect;
  const isAlone = dialect.delimiter === NO_DELIMITER && width === 1;
  if (!isAlone && !",;|\t^~\x01\x1f".includes(dialect.delimiter)) return undefined;
  const delimiter = isAlone ? LF : dialect.delimiter.charCodeAt(0);
  return {
    delimiter,
    cells: delimiter + (isSpaced || areQuotesUnsure ? UNSURE : quotes ? QUOTING : TEXT_QUOTES),
    isSpaced,
    header:
      hasHeader && width > 1
        ? first.text.slice(0, first.text.indexOf(dialect.delimiter) + 1)
        : undefined,
  };
}

/** A fast reader beside the general reader of a table's rows. */
export function fastTableReader(
  reader: RowReader,
  { bytes, view }: FastPath,
  consumer: Consumer,
  syntax: CellSyntax,
): FastReader {
  const generated = consumer.compile(
    recordLoop(consumer, rowSource(consumer.parts, syntax)),
  ) as Generated;
  const run = generated(bytes, view, consumer);
  return { general: generalReaderOf(reader, bytes), readRecords: (at) => run(at, false) };
}

function generalReaderOf(reader: RowReader, bytes: Uint8Array): GeneralReader {
  return {
    endOfPiece(text, at, from) {
      const { pending, dialect } = reader;
      if (pending.length > TEXT_BYTES) return 0;
      let isQuoted = pending.split('"').length % 2 === 0;
      for (; at < text.length; at++) {
        if (text[at] === QUOTE) isQuoted = !isQuoted;
        else if (text[at] === LF && at >= from && !(isQuoted && dialect.quotes)) return at + 1;
      }
      return 0;
    },
    isIdle: () => reader.pending === "",
    isCut: (at, end) => ![LF, CR].some((byte) => bytes.subarray(at, end).includes(byte)),
    skip: (lines) => void (reader.line += lines),
  };
}

/** Case `n` reads cell `n`, and passes the delimiter after it. */
function rowSource(parts: readonly Part[], syntax: CellSyntax): string {
  const { delimiter, cells, isSpaced, header } = syntax;
  const skipSpace = isSpaced ? `at += view.getUint8(at) === ${SPACE} ? 1 : 0;` : "";
  const last = parts.length - 1;
  const cases = parts.map(({ field, form }, n) => {
    // `quotes` is 1 where the cell has them, and what reads its value does not see to them.
    const mayBeQuoted = form && cells & QUOTING && !form.isText;
    const read = `quotes = ${mayBeQuoted ? `view.getUint8(at) === ${QUOTE} ? 1 : 0` : 0};
if ((at = read${n}(view, at + quotes, ${field?.index ?? 0}, ${form?.option ?? 0})) < 0) break;
if ((view.getUint8(at) ^ ${QUOTE}) & -quotes) break;
at += quotes;`;
    const close =
      n < last
        ? `if (view.getUint8(at++) !== ${delimiter}) break; ${skipSpace}`
        : `if (!endsCell(view, at, ${delimiter})) break;`;
    return `case ${n}: step = ${n}; from = at;\n${form ? read : ""}\n${close}`;
  });
  return `let quotes;
${skipSpace}
if (mayBeBlank(view, at, ${delimiter})${header ? ` || ${startsWith(header)}` : ""}) break;
row: for (; ; step++) {
switch (step) {
${cases.join("\n")}
default: break row;
}
if ((at = consumer.readOdd(step, from, done)) < 0) break records;
if (step < ${last}) { if (view.getUint8(at++) !== ${delimiter}) break records; ${skipSpace} }
}
if ((at = nextRow(view, at, ${delimiter})) < 0) break;`;
}
