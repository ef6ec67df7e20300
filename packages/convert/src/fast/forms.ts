import { type FieldForm, formOf, type Meaning } from "@pilpack/core/forms";
import type { JsonColumn } from "@pilpack/core/json";
import type { Field } from "@pilpack/core/scan";
import type { Changes, WatchedField } from "../fit/changes.js";
import type { Printer } from "../formats/text/printer.js";
import { COMMA, QUOTE } from "./bytes.js";
import { afterQuotes } from "./read/json-syntax.js";
import { meaningTest } from "./read/meanings.js";
import { endOf, type ReadValue, startOf } from "./read/memory.js";
import { arrayReader } from "./read/arrays.js";
import { readBoolean, readDouble, readInteger, singleReader, STRICT } from "./read/numbers.js";
import {
  floatTest,
  type IsAsWritten,
  isLowerCase,
  keepsDigits,
  type MayChange,
  timeTest,
  watching,
} from "./read/spelling.js";
import { jsonCellReader, readMeantCell, readTextCell } from "./read/table-syntax.js";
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

/** The ordinary text of a form's values, in both directions. Any other is the general path's. */
interface OrdinaryText {
  readonly read: ReadValue;
  readonly print: PrintValue;
  /** The bytes of a value, or 0 if that varies. */
  readonly width: number;
  /** An integer's bits, negated if it has a sign, or the decimal places of a time. */
  readonly size: number;
  readonly isQuotedInJson: boolean;
}

/** Undefined for bytes, which are left to the general path, and for CBOR, which has its own code. */
function ordinaryTextOf(form: Meaning): OrdinaryText | undefined {
  const bare = { size: 0, isQuotedInJson: false };
  const quoted = { size: 0, isQuotedInJson: true };
  switch (form.kind) {
    case "boolean":
      return { ...bare, read: readBoolean, print: printBoolean, width: 1 };
    case "integer": {
      const [print, size] = form.isSigned ? [printSigned, -form.bits] : [printUnsigned, form.bits];
      return { ...bare, read: readInteger, print, width: form.bits / 8, size };
    }
    case "float":
      return { ...bare, read: readDouble, print: printFloat, width: form.bits / 8 };
    case "time":
      return { ...quoted, read: readTime, print: printTime, width: 8, size: form.digits };
    case "uuid":
      return { ...quoted, read: readUuid, print: printUuid, width: 16 };
    case "text":
      return { ...quoted, read: readJsonText, print: printJsonText, width: 0 };
    case "bytes":
    case "cbor":
      return undefined;
  }
}

/** How a field's values are usually read. */
export interface ReadForm {
  readonly read: ReadValue;
  readonly option: number;
  /** In JSON, whether `read` starts after a quote. In a table, whether it sees to quotes itself. */
  readonly isText: boolean;
  /** In JSON, it reads a value with quotes or without, whichever the type allows. */
  readonly readEither: ReadValue;
  /** The bytes of a value, or 0 if that varies. */
  readonly width: number;
}

/** What reading depends on, beside the field. */
export interface ReadStyle {
  /** In a table: the option for its cells of text, and its decimal mark, or -1 if that is in doubt. */
  readonly table?: { cells: number; mark: number };
  readonly readCbor: ReadValue;
  readonly changes: Changes;
  readonly mayChange: MayChange;
}

const readNothing: ReadValue = () => -1;
const hasNoText: IsAsWritten = (view, _, __, index) => startOf(view, index) === endOf(view, index);

/** A list's column, as if it held one element. */
export function elementOf(field: Field): Field {
  return { ...field, type: field.scalar, isArray: false };
}

/** How generated code reads a field. */
export function readFormOf(field: Field, style: ReadStyle): ReadForm {
  const { table, readCbor, changes, mayChange } = style;
  const { name, type, values, isArray, closed } = field;
  const guess = changes.of(name)?.guess;
  // Only the general reader knows whether a cell's array would be written the same.
  if (guess && (table ? isArray || (guess.isEmpty && type !== "STRING") : guess.isEmpty))
    return { read: readNothing, option: 0, width: 0, isText: false, readEither: readNothing };
  if (table && (isArray || type === "CBOR")) {
    // Changes are counted by their place in the file, which a cell's copy does not have.
    const json = readFormOf(field, { readCbor, changes, mayChange: () => false });
    const read = jsonCellReader(json.read, json.option);
    return { read, option: table.cells, isText: true, readEither: read, width: 0 };
  }
  const form = formOf(field);
  const text = ordinaryTextOf(form);
  if (!text) {
    const read = type === "CBOR" ? readCbor : readNothing;
    return { read, option: 0, isText: false, readEither: read, width: 0 };
  }
  const { kind } = form;
  const watched = changes.of(name);
  const { rounded, respelt } = watched ?? {};
  /** A reader whose values are counted unless they pass a test, and then rounded if need be. */
  const counting = (read: ReadValue, isAsWritten: IsAsWritten | undefined): ReadValue => {
    if (respelt && isAsWritten) read = watching(read, isAsWritten, (at) => mayChange(respelt, at));
    return rounded ? singleReader(read, (at) => mayChange(rounded, at)) : read;
  };
  const test = watched && spellingTestOf(form, watched, table !== undefined);
  const readCell = form.means ? readMeantCell : readTextCell;
  let read = counting(table && kind === "text" ? readCell : text.read, test);
  if (guess && form.means) {
    const hasMeaning = meaningTest(form.means);
    const fits: IsAsWritten = (view, _, __, index) =>
      hasMeaning(view, startOf(view, index), endOf(view, index));
    read = watching(read, fits, () => false);
  }
  // To a survey, a cell of two quotes is as empty as any other.
  if (guess?.isEmpty) read = watching(read, hasNoText, () => false);
  if (values) read = entryReader(read, indexOfEntries(values), closed);
  const options = { float: table?.mark ?? STRICT, boolean: table ? 1 : 0, text: table?.cells ?? 0 };
  const option = (options as Partial<Record<Meaning["kind"], number>>)[kind] ?? text.size;

  const readTicks = kind === "time" ? counting(readInteger, test) : readNothing;
  const readBare = text.isQuotedInJson ? readTicks : read;
  const readNumeral = kind === "boolean" ? readNothing : counting(text.read, () => false);
  const readQuoted = text.isQuotedInJson ? read : readNumeral;
  const readEither: ReadValue = (view, at, index) =>
    view.getUint8(at) === QUOTE
      ? afterQuotes(view, at, readQuoted(view, at + 1, index, option))
      : readBare(view, at, index, kind === "time" ? -64 : option);
  if (!isArray)
    return {
      read,
      option,
      isText: table ? kind === "text" : text.isQuotedInJson,
      readEither,
      width: text.width,
    };
  const readArray = arrayReader(text.isQuotedInJson ? readEither : read, text.width);
  return { read: readArray, option, isText: false, readEither: readArray, width: 0 };
}

/** Undefined where the usual reader takes no other spelling than the field's own. */
function spellingTestOf(
  form: FieldForm,
  watched: WatchedField,
  isInTable: boolean,
): IsAsWritten | undefined {
  if (form.kind === "time") return timeTest(form.digits, form.omitsZeroFraction, !watched.guess);
  if (form.kind === "uuid" || (isInTable && form.kind === "boolean")) return isLowerCase;
  if (form.kind !== "float") return undefined;
  return isInTable ? floatTest(watched) : keepsDigits;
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
  const { form } = column;
  const text = ordinaryTextOf(form);
  // With one column, any delimiter in a cell calls for quotes.
  const isAlone = delimiter !== undefined && printer.columns.length === 1;
  if (isAlone && (field.isVariable || !text)) return undefined;
  const nested = (print: PrintValue, option: number): PrintForm => ({
    print: delimiter === undefined ? print : asCell(print, delimiter),
    option,
    isQuoted: false,
  });
  if (!text) {
    const { isDynamic } = field;
    if (field.type !== "CBOR" || (isDynamic && column.key !== field.name)) return undefined;
    if (!isDynamic || delimiter !== undefined) return nested(cborPrinter(), 0);
    return { print: asMembers(cborPrinter()), option: 0, isQuoted: false, hasKeys: true };
  }

  const { print, size, width, isQuotedInJson: isQuoted } = text;
  const { kind, minDecimals, omitsLeadingZero, omitsZeroFraction } = form;
  const places = minDecimals + (delimiter !== undefined && omitsLeadingZero ? NO_LEADING_ZERO : 0);
  const option = kind === "float" ? places : omitsZeroFraction ? -size : size;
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
