import { type FieldForm, isNumber } from "@pilpack/core/forms";
import {
  cborItemFromJson,
  cborItemToJson,
  type JsonValue,
  parseJson,
  parseNumber,
} from "@pilpack/core/json";
import { ConvertError } from "../../errors.js";
import type { WatchedField } from "../../fit/changes.js";
import { quoted } from "../../wording.js";
import { type DecimalMark, findAmbiguity, mayGroupThousands, plainNumber } from "./numbers.js";

/** What a table's numbers are known to look like. */
export interface NumberStyle {
  decimal: DecimalMark | undefined;
  /** Whether the point in 1.234 may be a thousands separator. */
  doubtsPoints: boolean;
}

const NOT_FINITE = new Map(
  Object.entries({
    nan: "NaN",
    inf: "Infinity",
    infinity: "Infinity",
    "-inf": "-Infinity",
    "-infinity": "-Infinity",
  }),
);

/** Reads the cells of a field, other than empty ones, into the JSON form. */
export function cellReader(form: FieldForm, style: NumberStyle): (cell: string) => JsonValue {
  if (form.type === "STRING") return (cell) => cell;
  if (form.type === "CBOR") return readAny;
  const read = form.isArray ? readAny : trimmedReader(form, style);
  const readAnySpelling = (cell: string): JsonValue => {
    const text = cell.trim();
    return text === "" ? null : read(text);
  };
  if (form.isArray || !isNumber(form)) return readAnySpelling;
  // Most numbers are short and plain, and can skip the search for marks and separators.
  const isPointSure = form.kind === "float" && style.decimal !== "comma" && !style.doubtsPoints;
  const plain = isPointSure ? /^-?\d+(?:\.\d+)?$/ : /^-?\d+$/;
  return (cell) => (cell.length < 16 && plain.test(cell) ? Number(cell) : readAnySpelling(cell));
}

function trimmedReader({ kind }: FieldForm, style: NumberStyle): (text: string) => JsonValue {
  switch (kind) {
    case "boolean":
      return (text) => readBoolean(text) ?? (text === "1" || (text !== "0" && text));
    case "float":
      return (text) => NOT_FINITE.get(text.toLowerCase()) ?? parseNumber(readNumeral(text, style));
    case "integer": {
      // Among integers, 1.000 is as likely to be a thousand as to be one.
      const doubting = { ...style, doubtsPoints: true };
      return (text) => parseNumber(readNumeral(text, doubting).replace(/(?<=\d)\.0*$/, ""));
    }
    case "time":
      return readTime;
    case "uuid":
    case "bytes":
    case "text":
    case "cbor":
      return (text) => text;
  }
}

/**
 * How a cell that was read as a number or a boolean will come back, if that is not as it was
 * written. The spaces round it, and the marks that `decimal` explains, do not count.
 */
export function cellRespelling(
  { form, textOf }: WatchedField,
  cell: string,
  value: JsonValue,
  { decimal }: NumberStyle,
): string | undefined {
  // The JSON form shows the changes to any other value.
  const isTyped =
    typeof value === "number" ||
    typeof value === "boolean" ||
    (typeof value === "bigint" && form.kind !== "float") ||
    (typeof value === "string" && form.kind === "float");
  if (!isTyped || form.isArray) return undefined;
  const text = typeof value === "string" ? value : textOf(value);
  return text === cell || text === (plainNumber(cell, decimal) ?? cell.trim()) ? undefined : text;
}

/** A spreadsheet's day number, a year, 20240131 or seconds would all land in January 1970. */
function readTime(text: string): string {
  if (!/^[1-9]\d{0,9}(?:\.\d+)?$/.test(text)) return text;
  throw new ConvertError(
    "value",
    `${quoted(text)} could count days, as a spreadsheet does, or seconds; write it as 2024-12-31T23:59:00Z`,
  );
}

function readNumeral(text: string, style: NumberStyle): string {
  const numeral = numeralOf(text, style);
  if (numeral !== undefined) return numeral;
  const ambiguity = style.decimal ? undefined : findAmbiguity(text);
  if (ambiguity)
    throw new ConvertError("ambiguous", ambiguity.cause, { choices: ambiguity.choices });
  const mark = style.decimal ? ` with a decimal ${style.decimal}` : "";
  throw new ConvertError("value", `${quoted(text)} is not a number${mark}`);
}

/** A cell's number in plain spelling; undefined if it holds none, or could be read in two ways. */
export function numeralOf(
  text: string,
  { decimal, doubtsPoints }: NumberStyle,
): string | undefined {
  const isDoubtful = !decimal && doubtsPoints && mayGroupThousands(text);
  return isDoubtful ? undefined : plainNumber(text, decimal);
}

/** True or false, in any case. */
export function readBoolean(text: string): boolean | undefined {
  return /^(?:true|false)$/i.test(text) ? text.length === "true".length : undefined;
}

/** A cell whose field takes any value: JSON if it is JSON, and otherwise text. */
export function readAny(text: string): JsonValue {
  if (!/^\s*(?:[[{"]|(?:-?\d[\d.eE+-]*|true|false|null)\s*$)/.test(text)) return text;
  try {
    return parseJson(text);
  } catch {
    return text;
  }
}

/** The same where nothing may change: JSON only if it would be written just so, and is no string or null. */
export function readAsWritten(text: string): JsonValue {
  const value = readAny(text);
  if (typeof value === "string" || value === null) return text;
  try {
    return cborItemToJson(cborItemFromJson(value)) === text ? value : text;
  } catch {
    return text;
  }
}
