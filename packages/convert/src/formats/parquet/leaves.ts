import type { ScalarName } from "@pilpack/core";
import type { SchemaElement } from "hyparquet";
import { LOCAL_TIME, plain, type Shape, unsupported } from "../columnar/in/shapes.js";
import { viewOf } from "@pilpack/core/scan";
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
import { ConvertError } from "../../errors.js";

/** What a leaf holds, and the way there from what is stored. */
export interface LeafType {
  shape: Shape;
  isText?: boolean;
  convert?: (stored: never) => unknown;
}

const PHYSICAL = {
  BOOLEAN: "BOOL",
  INT32: "I32",
  INT64: "I64",
  FLOAT: "F32",
  DOUBLE: "F64",
  BYTE_ARRAY: "BYTES",
  FIXED_LEN_BYTE_ARRAY: "BYTES",
} as const;
const DECIMALS = { MILLIS: 3, MICROS: 6, NANOS: 9 };
const TIMESTAMPS = {
  MILLIS: "TIMESTAMP_MS",
  MICROS: "TIMESTAMP_US",
  NANOS: "TIMESTAMP_NS",
} as const;
const JULIAN_DAY_OF_1970 = 2_440_588n;
const DAY_NS = 86_400_000_000_000n;

/** Reads a leaf's annotation: its logical type, or the older converted type. */
export function leafTypeOf(element: SchemaElement, isBySpark: boolean): LeafType {
  const { type, logical_type: logical, converted_type: converted = "" } = element;
  const [older, suffix] = converted.split("_");
  const text = (convert: LeafType["convert"] & {}): LeafType => ({
    shape: plain("STRING"),
    convert,
  });
  const unit = (logical && "unit" in logical ? logical.unit : suffix) as keyof typeof DECIMALS;

  switch (logical?.type ?? older) {
    case "STRING":
    case "UTF8":
    case "ENUM":
      return { shape: plain("STRING"), isText: true };
    case "JSON":
      return { shape: { kind: "json" }, isText: true };
    case "INTEGER":
    case "INT":
    case "UINT":
      return logical?.type === "INTEGER"
        ? integer(logical.bitWidth, logical.isSigned)
        : integer(Number(suffix), older === "INT");
    case "DECIMAL": {
      const scale = logical?.type === "DECIMAL" ? logical.scale : (element.scale ?? 0);
      const convert = (stored: Uint8Array | bigint | number): string =>
        decimalText(typeof stored === "object" ? bigEndianInteger(stored) : stored, scale);
      return { shape: { kind: "decimal" }, convert };
    }
    case "DATE":
      return text(dateText);
    case "TIME":
      return text((count: bigint) => timeText(count, DECIMALS[unit]));
    case "TIMESTAMP":
      return logical?.type === "TIMESTAMP" && !logical.isAdjustedToUTC
        ? { shape: LOCAL_TIME, convert: (count: bigint) => localTimeText(count, DECIMALS[unit]) }
        : { shape: plain(TIMESTAMPS[unit]) };
    case "INTERVAL":
      return text((bytes: Uint8Array) => {
        const [months, days, milliseconds] = [0, 4, 8].map((at) =>
          viewOf(bytes).getUint32(at, true),
        );
        return durationText(milliseconds!, 3, months, days);
      });
    case "UUID":
      return { shape: plain("UUID"), convert: uuidText };
    case "FLOAT16":
      return {
        shape: plain("F32"),
        convert: (bytes: Uint8Array) => halfFloat(viewOf(bytes).getUint16(0, true)),
      };
    case "NULL":
      return { shape: plain("STRING") };
  }
  if (type === "INT96") return oldTimestamp(isBySpark);
  if (!type) throw unsupported("a group with no members");
  return { shape: plain(PHYSICAL[type]) };
}

function integer(bits: number, isSigned: boolean): LeafType {
  const shape = plain(`${isSigned ? "I" : "U"}${bits}` as ScalarName);
  if (isSigned || bits < 32) return { shape };
  return {
    shape,
    convert: bits === 32 ? (n: number) => n >>> 0 : (n: bigint) => BigInt.asUintN(64, n),
  };
}

/** A Julian day and its nanoseconds. Spark has only microseconds, and years that nanoseconds cannot reach. */
function oldTimestamp(isBySpark: boolean): LeafType {
  function convert(stored: bigint): bigint {
    const time = ((stored >> 64n) - JULIAN_DAY_OF_1970) * DAY_NS + BigInt.asIntN(64, stored);
    if (!isBySpark) return time;
    if (time % 1000n === 0n) return time / 1000n;
    throw new ConvertError("value", `TIMESTAMP_US cannot hold ${time} nanoseconds exactly`);
  }
  return { shape: plain(isBySpark ? "TIMESTAMP_US" : "TIMESTAMP_NS"), convert };
}
