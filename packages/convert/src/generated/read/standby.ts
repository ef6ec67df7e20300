import type { JsonReader } from "@pilpack/core/json";
import { NO_DELIMITER } from "../../table/dialect.js";
import type { RowReader } from "../../table/rows.js";
import type { Table } from "../../table/table.js";
import { CLOSE_BRACE, COMMA, CR, LF, OPEN_BRACE, QUOTE } from "../bytes.js";
import { endOfValue, skipSpaces } from "./json-syntax.js";
import { TEXT_BYTES } from "./memory.js";
import type { Shortcut, Standby } from "./shortcut.js";
import { QUOTING, TEXT_QUOTES, UNSURE } from "./table-syntax.js";

/** The general reader of JSON. */
export function jsonStandby(reader: JsonReader, { view }: Shortcut): Standby {
  return {
    endOfPiece: (text, _, from) => text.indexOf(CLOSE_BRACE, from) + 1,
    isIdle: () => reader.separator !== undefined,
    isCut(at, end) {
      at = skipSpaces(view, at);
      if (reader.separator === "comma" && view.getUint8(at) === COMMA)
        at = skipSpaces(view, at + 1);
      return at === end || (view.getUint8(at) === OPEN_BRACE && endOfValue(view, at) === -end);
    },
    skip: (lines, characters) => reader.skip(lines, characters),
  };
}

/** The general reader of a table's rows. */
export function tableStandby(reader: RowReader, { bytes }: Shortcut): Standby {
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
