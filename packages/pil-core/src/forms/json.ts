import { describe, mismatch } from "../errors/mismatch.js";
import { invalid } from "../errors/pil-error.js";
import { fromBase64, toBase64 } from "../json/binary.js";
import { cborFromJson, cborToJson } from "../json/cbor.js";
import { Decimal, floatToJson, isSpellingOf, parseNumber } from "../json/number.js";
import { isJsonObject, type JsonValue } from "../json/parse.js";
import { stringToJson } from "../json/string.js";
import {
  formatTimestamp,
  parseTimestamp,
  timestampOfDate,
  type TimestampType,
} from "../json/timestamp.js";
import { type Literal, literal } from "../record/literal.js";

/** How the values of one type are spelt in JSON. Neither direction sees a null. */
export interface JsonForm {
  /** The value to encode. One that does not suit the type may pass, for the encoder to refuse. */
  read: (value: JsonValue) => unknown;
  /** The JSON text of a decoded value. */
  write: (value: never) => string;
}

const LITERAL = "$literal";
const NUMERAL = /^-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?$/;

/** The encoder would call a `Decimal` an object, which is not what its author wrote. */
function unlessDecimal(value: JsonValue): JsonValue {
  if (!(value instanceof Decimal)) return value;
  throw invalid("value", `The number ${value.text.slice(0, 60)} does not fit the field's type`);
}

export const BOOLEAN: JsonForm = { read: unlessDecimal, write: (value: boolean) => String(value) };

export const UUID: JsonForm = { read: unlessDecimal, write: (value: string) => `"${value}"` };

export const INTEGER: JsonForm = {
  read: (value) =>
    typeof value === "number"
      ? value
      : unlessDecimal(
          typeof value === "string" && /^-?\d+$/.test(value) ? parseNumber(value) : value,
        ),
  write: (value: number | bigint) => String(value),
};

export const FLOAT: JsonForm = {
  read(value) {
    if (typeof value === "number") return value;
    if (value === "NaN" || value === "Infinity" || value === "-Infinity") return Number(value);
    if (typeof value === "string" && NUMERAL.test(value)) return FLOAT.read(parseNumber(value));
    if (typeof value !== "bigint" && !(value instanceof Decimal)) return value;
    // A fraction is rounded, as every float is. An integer's digits must all survive.
    const text = value instanceof Decimal ? value.text : String(value);
    const rounded = Number(text);
    const fits = /[.e]/i.test(text) ? Number.isFinite(rounded) : isSpellingOf(rounded, text);
    if (fits) return rounded;
    throw invalid("value", `A float would change the number ${text.slice(0, 60)}`);
  },
  write: (value: number) => (Number.isFinite(value) ? floatToJson(value) : `"${value}"`),
};

export const TEXT: JsonForm = {
  read(value) {
    if (typeof value === "string") return value;
    const text = isJsonObject(value) && Object.keys(value).length === 1 && value[LITERAL];
    return typeof text === "string" ? literal(text) : unlessDecimal(value);
  },
  write: stringToJson,
};

export function dictionaryOf(values: readonly string[]): JsonForm {
  let entries: Set<string> | undefined;
  return {
    read: TEXT.read,
    write(value: string | Literal) {
      if (typeof value === "string") return stringToJson(value);
      const json = stringToJson(value.text);
      return (entries ??= new Set(values)).has(value.text) ? `{"${LITERAL}":${json}}` : json;
    },
  };
}

export function timestamp(type: TimestampType): JsonForm {
  return {
    read(value) {
      if (typeof value !== "string" || /^-?\d+$/.test(value)) return INTEGER.read(value);
      const time = parseTimestamp(value, type);
      if (typeof time !== "bigint") throw invalid("value", `${describe(value)} ${time.refusal}`);
      if (BigInt.asIntN(64, time) === time) return time;
      throw invalid("value", `${describe(value)} is outside the range of ${type}`);
    },
    write(value: bigint | number | Date) {
      const time = typeof value === "object" ? timestampOfDate(value, type) : BigInt(value);
      const text = formatTimestamp(time, type);
      return text === undefined ? String(time) : `"${text}"`;
    },
  };
}

export const BYTES: JsonForm = {
  read(value) {
    const bytes = typeof value === "string" && fromBase64(value);
    if (bytes) return bytes;
    throw mismatch("base64", unlessDecimal(value));
  },
  write: (value: Uint8Array) => `"${toBase64(value)}"`,
};

export const CBOR: JsonForm = {
  read: (value) => cborFromJson(value, "field"),
  write: (value) => cborToJson(value, "field"),
};

export function arrayOf({ read, write }: JsonForm): JsonForm {
  return {
    read: (value) => (Array.isArray(value) ? value.map(read) : unlessDecimal(value)),
    write: (value: never[]) => `[${value.map(write).join(",")}]`,
  };
}
