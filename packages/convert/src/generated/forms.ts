import type { JsonColumn } from "@pilpack/core/json";
import type { Field } from "@pilpack/core/scan";
import { DYNAMIC } from "../dynamic.js";
import type { Printer } from "../printer.js";
import { COMMA, QUOTE } from "./bytes.js";
import { afterQuotes } from "./read/json-syntax.js";
import type { ReadValue } from "./read/memory.js";
import { arrayReader } from "./read/nested.js";
import { readBoolean, readDouble, readInteger, singleReader, STRICT } from "./read/numbers.js";
import { jsonCellReader, readTextCell } from "./read/table-syntax.js";
import { entryReader, readJsonText, readTime, readUuid } from "./read/texts.js";
import { indexOfEntries } from "./text-index.js";
import { arrayPrinter, asCell, cborPrinter, inQuotes } from "./write/nested.js";
import {
  NO_LEADING_ZERO,
  printBoolean,
  printFloat,
  printSigned,
  printUnsigned,
  type PrintValue,
} from "./write/numbers.js";
import { printCell, printJsonText, printTime, printUuid } from "./write/texts.js";

/** The ordinary text of a type's values, in both directions. Any other is the general path's. */
interface TextForm {
  readonly kind: "integer" | "float" | "boolean" | "time" | "uuid" | "text";
  readonly read: ReadValue;
  readonly print: PrintValue;
  /** The bytes of a value, or 0 if that varies. */
  readonly width: number;
  /** An integer's bits, negated if it has a sign, or the decimal places of a time. */
  readonly size: number;
}

function integer(bits: number): TextForm {
  const print = bits < 0 ? printSigned : printUnsigned;
  return { kind: "integer", read: readInteger, print, width: Math.abs(bits) / 8, size: bits };
}

function time(places: number): TextForm {
  return { kind: "time", read: readTime, print: printTime, width: 8, size: places };
}

const FORMS: Partial<Record<Field["scalar"], TextForm>> = {
  BOOL: { kind: "boolean", read: readBoolean, print: printBoolean, width: 1, size: 0 },
  U8: integer(8),
  U16: integer(16),
  U32: integer(32),
  U64: integer(64),
  I8: integer(-8),
  I16: integer(-16),
  I32: integer(-32),
  I64: integer(-64),
  REF16: integer(16),
  F32: { kind: "float", read: readDouble, print: printFloat, width: 4, size: 0 },
  F64: { kind: "float", read: readDouble, print: printFloat, width: 8, size: 0 },
  UUID: { kind: "uuid", read: readUuid, print: printUuid, width: 16, size: 0 },
  TIMESTAMP_MS: time(3),
  TIMESTAMP_US: time(6),
  TIMESTAMP_NS: time(9),
  STRING: { kind: "text", read: readJsonText, print: printJsonText, width: 0, size: 0 },
};

function isQuotedInJson({ kind }: TextForm): boolean {
  return kind === "text" || kind === "time" || kind === "uuid";
}

/** How a field's values are usually read. */
export interface ReadForm {
  readonly read: ReadValue;
  readonly option: number;
  /** In JSON, whether `read` starts after a quote. In a table, whether it sees to quotes itself. */
  readonly isText: boolean;
  /** In JSON, it reads a value with quotes or without, whichever the type allows. */
  readonly readEither: ReadValue;
}

/** What reading depends on, beside the field. */
export interface ReadStyle {
  /** In a table: the option for its cells of text, and its decimal mark, or -1 if that is in doubt. */
  readonly table?: { cells: number; mark: number };
  readonly readCbor: ReadValue;
  /** Asked before an F32 is rounded, with the place of its text. */
  readonly mayRound: (field: Field, at: number) => boolean;
}

const readNothing: ReadValue = () => -1;

/** How generated code reads a field. */
export function readFormOf(field: Field, { table, readCbor, mayRound }: ReadStyle): ReadForm {
  const { type, scalar, values, isArray, closed } = field;
  if (table && (isArray || type === "CBOR")) {
    // Roundings are counted by their place in the file, which a cell's copy does not have.
    const json = readFormOf(field, { readCbor, mayRound: () => false });
    const read = jsonCellReader(json.read, json.option);
    return { read, option: table.cells, isText: true, readEither: read };
  }
  const form = FORMS[scalar];
  if (!form) {
    const read = type === "CBOR" ? readCbor : readNothing;
    return { read, option: 0, isText: false, readEither: read };
  }
  const { kind } = form;
  let read = table && kind === "text" ? readTextCell : form.read;
  if (values) read = entryReader(read, indexOfEntries(values), closed);
  if (scalar === "F32") read = singleReader((at) => mayRound(field, at));
  const options = { float: table?.mark ?? STRICT, boolean: table ? 1 : 0, text: table?.cells ?? 0 };
  const option = (options as Partial<Record<TextForm["kind"], number>>)[kind] ?? form.size;

  const readBare = kind === "time" ? readInteger : isQuotedInJson(form) ? readNothing : read;
  const readQuoted = kind === "boolean" ? readNothing : read;
  const readEither: ReadValue = (view, at, index) =>
    view.getUint8(at) === QUOTE
      ? afterQuotes(view, at, readQuoted(view, at + 1, index, option))
      : readBare(view, at, index, kind === "time" ? -64 : option);
  if (!isArray)
    return { read, option, isText: table ? kind === "text" : isQuotedInJson(form), readEither };
  const readArray = arrayReader(isQuotedInJson(form) ? readEither : read, form.width);
  return { read: readArray, option, isText: false, readEither: readArray };
}

/** How a column's values are usually printed. */
export interface PrintForm {
  readonly print: PrintValue;
  readonly option: number;
  /** Whether JSON's quotes are to go round what it prints. */
  readonly isQuoted: boolean;
  /** Whether it prints its own keys, as `@fields` does. */
  readonly hasKeys?: boolean;
}

/** How generated code prints a column, if it can. */
export function printFormOf(
  field: Field,
  column: JsonColumn,
  printer: Printer,
): PrintForm | undefined {
  const { shape } = printer;
  const delimiter = "delimiter" in shape ? shape.delimiter : undefined;
  const form = FORMS[field.scalar];
  // With one column, any delimiter in a cell calls for quotes.
  const isAlone = delimiter !== undefined && printer.columns.length === 1;
  if (isAlone && (field.isVariable || !form)) return undefined;
  const nested = (print: PrintValue, option: number): PrintForm => ({
    print: delimiter === undefined ? print : asCell(print, delimiter),
    option,
    isQuoted: false,
  });
  if (!form) {
    const isDynamic = field.name === DYNAMIC;
    if (field.type !== "CBOR" || (isDynamic && column.key !== field.name)) return undefined;
    if (!isDynamic || delimiter !== undefined) return nested(cborPrinter(), 0);
    return { print: asMembers(cborPrinter()), option: 0, isQuoted: false, hasKeys: true };
  }

  const { kind, print, size, width } = form;
  const places = column.minDecimals + (printer.omitsLeadingZero?.(column) ? NO_LEADING_ZERO : 0);
  const option = kind === "float" ? places : column.omitsZeroFraction ? -size : size;
  const isQuoted = isQuotedInJson(form);
  if (field.isArray) return nested(arrayPrinter(isQuoted ? inQuotes(print) : print, width), option);
  if (delimiter === undefined) {
    return { print: field.values ? unlessEntry(print, field.values) : print, option, isQuoted };
  }
  return kind === "text"
    ? { print: printCell, option: delimiter, isQuoted: false }
    : { print, option, isQuoted: false };
}

/** Text that is written out although the dictionary has it is a literal, which JSON marks. */
function unlessEntry(print: PrintValue, entries: readonly string[]): PrintValue {
  return (view, at, length, text, out, option) =>
    indexOfEntries(entries).find(view, at, at + length) < 0
      ? print(view, at, length, text, out, option)
      : -1;
}

/** Prints a map that is not empty as more members of the object that is open. */
function asMembers(print: PrintValue): PrintValue {
  return (view, at, length, text, out, option) => {
    const end = print(view, at, length, text, out, option);
    text.setUint8(out, COMMA);
    return end - out > 2 ? end - 1 : -1;
  };
}
