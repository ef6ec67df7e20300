import {
  APOSTROPHE,
  copyWords,
  CR,
  EACH_BYTE,
  isSpaceAt,
  LF,
  markStops,
  OPEN_BRACE,
  QUOTE,
  zerosBefore,
} from "../bytes.js";
import {
  countLine,
  endOf,
  LAST_LINE_END,
  MEMORY_BYTES,
  NEXT_UNESCAPED,
  type ReadValue,
  stageSpan,
  startOf,
} from "./memory.js";

// These find a table's cells and rows. Each gives -1 at anything that it does not expect.

/** What a quote does, as added to the delimiter in a cell's option. `UNSURE` leaves its row alone. */
export const [TEXT_QUOTES, QUOTING, UNSURE] = [0, 0x100, 0x200];

/** Stages the text of any cell. */
export const readAnyCell: ReadValue = (view, at, index, option) => {
  if (option & QUOTING && view.getUint8(at) === QUOTE) return readQuoted(view, at + 1, index);
  const delimiter = option & 255;
  const other = option & UNSURE ? QUOTE : delimiter;
  let end = at;
  for (; ; end++) {
    let marks: number;
    while (
      (marks = markStops(view.getInt32(end, true), delimiter * EACH_BYTE, other * EACH_BYTE)) === 0
    ) {
      end += 4;
    }
    const byte = view.getUint8((end += zerosBefore(marks)));
    if (byte === delimiter || byte === LF || byte === CR || byte === other || byte === 0) break;
  }
  stageSpan(view, index, at, end);
  return end;
};

/** A STRING's cell, unless it is empty or may have the apostrophe that guards a formula. */
export const readTextCell: ReadValue = (view, at, index, option) => {
  const first = view.getUint8(at);
  if ((first === QUOTE ? view.getUint8(at + 1) : first) === APOSTROPHE) return -1;
  const end = readAnyCell(view, at, index, option);
  return end === at ? -1 : end;
};

/** The same for a date or a decimal, where `""` is an empty cell too. */
export const readMeantCell: ReadValue = (view, at, index, option) =>
  view.getUint16(at) === QUOTE * 0x101 ? -1 : readTextCell(view, at, index, option);

/** Text with no doubled quote is staged where it lies. */
function readQuoted(view: DataView, start: number, index: number): number {
  const copy = view.getInt32(NEXT_UNESCAPED, true);
  let out = copy;
  let at = start;
  for (; ; at++) {
    let marks: number;
    while ((marks = markStops(view.getInt32(at, true), QUOTE * EACH_BYTE, 0)) === 0) at += 4;
    const byte = view.getUint8((at += zerosBefore(marks)));
    if (byte === QUOTE) {
      if (view.getUint8(at + 1) !== QUOTE) break;
      out = copyWords(view, start, ++at - start, view, out);
      start = at + 1;
    } else if (byte === LF) countLine(view, at);
    else if (byte === 0 || (byte === CR && view.getUint8(at + 1) !== LF)) return -1;
  }
  if (out === copy) stageSpan(view, index, start, at);
  else {
    out = copyWords(view, start, at - start, view, out);
    view.setInt32(NEXT_UNESCAPED, out + 1, true);
    stageSpan(view, index, copy, out);
  }
  return at + 1;
}

/** Whether a cell can end at `at`. */
export function endsCell(view: DataView, at: number, delimiter: number): boolean {
  const byte = view.getUint8(at);
  return byte === delimiter || byte === LF || byte === CR;
}

/** Reads a cell that holds an array or an object as `read` reads JSON. */
export function jsonCellReader(read: ReadValue, option: number): ReadValue {
  return (view, at, index, cells) => {
    const end = readAnyCell(view, at, index, cells);
    const start = startOf(view, index);
    const stop = endOf(view, index);
    if (end < 0 || (view.getUint8(start) | 0x20) !== OPEN_BRACE) return -1;
    // A zero keeps `read` within the cell, whose line ends have been counted.
    const after = view.getUint8(stop);
    const lastLineEnd = view.getInt32(LAST_LINE_END, true);
    view.setUint8(stop, 0);
    view.setInt32(LAST_LINE_END, MEMORY_BYTES, true);
    const isRead = read(view, start, index, option) === stop;
    view.setUint8(stop, after);
    view.setInt32(LAST_LINE_END, lastLineEnd, true);
    return isRead ? end : -1;
  };
}

/** From the end of a row's last cell to the next row. Empty cells may follow the last. */
export function nextRow(view: DataView, at: number, delimiter: number): number {
  for (; ; at++) {
    const byte = view.getUint8(at);
    if (byte === LF) break;
    if (byte === CR ? view.getUint8(at + 1) !== LF : byte !== delimiter) return -1;
  }
  countLine(view, at);
  return at + 1;
}

/** Whether the row at `at` may be blank, or starts with a byte-order mark as a joined file does. */
export function mayBeBlank(view: DataView, at: number, delimiter: number): boolean {
  if (view.getUint16(at, true) === 0xbbef) return true;
  for (; ; at++) {
    const byte = view.getUint8(at);
    if (byte === LF || byte === CR) return true;
    if (byte !== delimiter && byte !== 0x20) return isSpaceAt(view, at);
  }
}
