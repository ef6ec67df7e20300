import { viewOf } from "@pilpack/core/scan";
import * as arrow from "@uwdata/flechette";
import { type Field, Type } from "@uwdata/flechette";
import type { SchemaElement } from "hyparquet";
import { ConvertError } from "../../errors.js";
import { unsupported } from "../columnar/in/shapes.js";
import {
  bigEndianInteger,
  dateText,
  decimalText,
  durationText,
  halfFloat,
  localTimeText,
  timeText,
  uuidText,
} from "../columnar/in/spelling.js";
import {
  extended,
  extensionOf,
  fieldOf,
  isBinary,
  isBool8,
  isUtf8,
  isUuid,
  JSON_TEXT,
  UUID,
} from "../columnar/types.js";

/** What a leaf holds, and the way there from what is stored. */
export interface LeafType {
  field: Field;
  convert?: (stored: never) => unknown;
}

const PHYSICAL = {
  BOOLEAN: arrow.bool(),
  INT32: arrow.int32(),
  INT64: arrow.int64(),
  FLOAT: arrow.float32(),
  DOUBLE: arrow.float64(),
  BYTE_ARRAY: arrow.binary(),
};
const { MILLISECOND, MICROSECOND, NANOSECOND } = arrow.TimeUnit;
const UNITS = { MILLIS: MILLISECOND, MICROS: MICROSECOND, NANOS: NANOSECOND };
export const JULIAN_DAY_OF_1970 = 2_440_588n;
export const DAY_NS = 86_400_000_000_000n;

/** A leaf's type. `hint` is the one that it had in Arrow, which has zones, durations and more. */
export function leafTypeOf(
  element: SchemaElement,
  hint: Field | undefined,
  isBySpark: boolean,
): LeafType {
  const stored = storedTypeOf(element, isBySpark);
  const { type } = stored.field;
  if (!hint || element.type === "INT96") return stored;
  const had =
    hint.type.typeId === Type.Dictionary && !isUtf8(type) ? hint.type.dictionary : hint.type;
  if (had.typeId === Type.Duration && type.typeId === Type.Int && type.bitWidth === 64)
    return { field: fieldOf(had), convert: (count: bigint) => durationText(count, 3 * had.unit) };
  if (
    had.typeId === Type.Timestamp &&
    type.typeId === Type.Timestamp &&
    type.timezone &&
    had.timezone
  )
    return { ...stored, field: fieldOf(arrow.timestamp(type.unit, had.timezone)) };
  const isVariety =
    (isUtf8(type) && isUtf8(had.typeId === Type.Dictionary ? had.dictionary : had)) ||
    (isBinary(type) && isBinary(had)) ||
    (type.typeId === Type.Decimal &&
      had.typeId === Type.Decimal &&
      had.scale === type.scale &&
      had.precision === type.precision);
  const isExtended = extensionOf(hint) !== undefined && extensionOf(stored.field) === undefined;
  const field = {
    ...stored.field,
    ...(isVariety && { type: had }),
    ...(isExtended && { metadata: hint.metadata }),
  };
  if (isBool8(field)) return { field, convert: Boolean };
  return isUuid(field) ? { field, convert: uuidText } : { ...stored, field };
}

/** Reads a leaf's annotation: its logical type, or the older converted type. */
function storedTypeOf(element: SchemaElement, isBySpark: boolean): LeafType {
  const { type, logical_type: logical, converted_type: converted = "" } = element;
  const [older, suffix] = converted.split("_");
  const unit = UNITS[(logical && "unit" in logical ? logical.unit : suffix) as keyof typeof UNITS];
  const isInUtc = !logical || ("isAdjustedToUTC" in logical && logical.isAdjustedToUTC);

  switch (logical?.type ?? older) {
    case "STRING":
    case "UTF8":
    case "ENUM":
      return { field: fieldOf(arrow.utf8()) };
    case "JSON":
      return { field: extended(fieldOf(arrow.utf8()), JSON_TEXT) };
    case "INTEGER":
    case "INT":
    case "UINT":
      return logical?.type === "INTEGER"
        ? integer(logical.bitWidth, logical.isSigned)
        : integer(Number(suffix), older === "INT");
    case "DECIMAL": {
      const { precision = 38, scale = 0 } = logical?.type === "DECIMAL" ? logical : element;
      const convert = (stored: Uint8Array | bigint | number): string =>
        decimalText(typeof stored === "object" ? bigEndianInteger(stored) : stored, scale);
      return {
        field: fieldOf(arrow.decimal(precision, scale, precision > 38 ? 256 : 128)),
        convert,
      };
    }
    case "DATE":
      return { field: fieldOf(arrow.dateDay()), convert: dateText };
    case "TIME":
      return {
        field: fieldOf(arrow.time(unit), logical && isInUtc ? "utc" : undefined),
        convert: (count: bigint) => timeText(count, 3 * unit),
      };
    case "TIMESTAMP":
      return isInUtc
        ? { field: fieldOf(arrow.timestamp(unit, "UTC")) }
        : {
            field: fieldOf(arrow.timestamp(unit)),
            convert: (count: bigint) => localTimeText(count, 3 * unit),
          };
    case "INTERVAL":
      return { field: fieldOf(arrow.interval()), convert: intervalText };
    case "UUID":
      return { field: extended(fieldOf(arrow.fixedSizeBinary(16)), UUID), convert: uuidText };
    case "FLOAT16":
      return {
        field: fieldOf(arrow.float16()),
        convert: (bytes: Uint8Array) => halfFloat(viewOf(bytes).getUint16(0, true)),
      };
    case "NULL":
      return { field: fieldOf(arrow.nullType()) };
    case "BSON":
    case "GEOMETRY":
    case "GEOGRAPHY":
      return { field: fieldOf(arrow.binary(), (logical?.type ?? older)!.toLowerCase()) };
  }
  if (type === "INT96") return oldTimestamp(isBySpark);
  if (!type) throw unsupported("a group with no members");
  return {
    field: fieldOf(
      type === "FIXED_LEN_BYTE_ARRAY"
        ? arrow.fixedSizeBinary(element.type_length!)
        : PHYSICAL[type],
    ),
  };
}

function integer(bits: number, isSigned: boolean): LeafType {
  const field = fieldOf(arrow.int(bits as 8, isSigned));
  if (isSigned || bits < 32) return { field };
  return {
    field,
    convert: bits === 32 ? (n: number) => n >>> 0 : (n: bigint) => BigInt.asUintN(64, n),
  };
}

function intervalText(bytes: Uint8Array): string {
  const [months, days, milliseconds] = [0, 4, 8].map((at) => viewOf(bytes).getUint32(at, true));
  return durationText(milliseconds!, 3, months, days);
}

/** Nanoseconds, which may be negative, and a Julian day. Spark has only microseconds. */
function oldTimestamp(isBySpark: boolean): LeafType {
  function convert(bytes: Uint8Array): bigint {
    const view = viewOf(bytes);
    const time =
      (BigInt(view.getInt32(8, true)) - JULIAN_DAY_OF_1970) * DAY_NS + view.getBigInt64(0, true);
    if (!isBySpark) return time;
    if (time % 1000n === 0n) return time / 1000n;
    throw new ConvertError("value", `TIMESTAMP_US cannot hold ${time} nanoseconds exactly`);
  }
  return {
    field: fieldOf(arrow.timestamp(isBySpark ? MICROSECOND : NANOSECOND, "UTC"), "int96"),
    convert,
  };
}
