import type { FieldDescription } from "../definition/document.js";
import { describe, mismatch } from "../errors/mismatch.js";
import { invalid } from "../errors/pil-error.js";
import { type Literal, literal } from "../record/literal.js";
import { type ScalarName, scalarOf } from "../definition/types.js";
import { fromBase64, toBase64 } from "./binary.js";
import { cborFromJson, cborToJson } from "./cbor.js";
import { Decimal, floatToJson, isSpellingOf, parseNumber } from "./number.js";
import { isJsonObject, type JsonValue } from "./parse.js";
import { type FieldSpelling, padDecimals, spellingOf } from "./spelling.js";
import { stringToJson } from "./string.js";
import {
  formatTimestamp,
  parseTimestamp,
  timestampOfDate,
  type TimestampType,
} from "./timestamp.js";

/** How the values of one type are spelt in JSON. Neither direction sees a null. */
export interface ValueForm {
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

const INTEGER: ValueForm = {
  read: (value) =>
    typeof value === "number"
      ? value
      : unlessDecimal(
          typeof value === "string" && /^-?\d+$/.test(value) ? parseNumber(value) : value,
        ),
  write: (value: number | bigint) => String(value),
};

const FLOAT: ValueForm = {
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

const STRING: ValueForm = {
  read(value) {
    if (typeof value === "string") return value;
    const text = isJsonObject(value) && Object.keys(value).length === 1 && value[LITERAL];
    return typeof text === "string" ? literal(text) : unlessDecimal(value);
  },
  write: stringToJson,
};

function dictionaryForm(values: readonly string[]): ValueForm {
  let entries: Set<string> | undefined;
  return {
    read: STRING.read,
    write(value: string | Literal) {
      if (typeof value === "string") return stringToJson(value);
      const json = stringToJson(value.text);
      return (entries ??= new Set(values)).has(value.text) ? `{"${LITERAL}":${json}}` : json;
    },
  };
}

function timestampForm(type: TimestampType): ValueForm {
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

const SCALARS: Record<ScalarName, ValueForm> = {
  BOOL: { read: unlessDecimal, write: (value: boolean) => String(value) },
  U8: INTEGER,
  U16: INTEGER,
  U32: INTEGER,
  U64: INTEGER,
  I8: INTEGER,
  I16: INTEGER,
  I32: INTEGER,
  I64: INTEGER,
  REF16: INTEGER,
  F32: FLOAT,
  F64: FLOAT,
  UUID: { read: unlessDecimal, write: (value: string) => `"${value}"` },
  TIMESTAMP_MS: timestampForm("TIMESTAMP_MS"),
  TIMESTAMP_US: timestampForm("TIMESTAMP_US"),
  TIMESTAMP_NS: timestampForm("TIMESTAMP_NS"),
  STRING,
  BYTES: {
    read(value) {
      const bytes = typeof value === "string" && fromBase64(value);
      if (bytes) return bytes;
      throw mismatch("base64", unlessDecimal(value));
    },
    write: (value: Uint8Array) => `"${toBase64(value)}"`,
  },
  CBOR: {
    read: (value) => cborFromJson(value, "field"),
    write: (value) => cborToJson(value, "field"),
  },
};

/** A type's form, with the spelling that a field's annotations ask for. Values are the same. */
function annotatedForm(
  scalar: ScalarName,
  { minDecimals: places, omitsZeroFraction }: FieldSpelling,
): ValueForm {
  const { read, write } = SCALARS[scalar];
  if (scalar.startsWith("TIMESTAMP") && omitsZeroFraction) {
    return { read, write: (value) => write(value).replace(/\.0+Z/, "Z") };
  }
  if (read !== FLOAT.read || places === 0) return SCALARS[scalar];
  return {
    read,
    write: (value) => (Number.isFinite(value) ? padDecimals(write(value), places) : write(value)),
  };
}

function arrayForm({ read, write }: ValueForm): ValueForm {
  return {
    read: (value) => (Array.isArray(value) ? value.map(read) : unlessDecimal(value)),
    write: (value: never[]) => `[${value.map(write).join(",")}]`,
  };
}

/** The JSON form of a field's values. */
export function formOf(field: FieldDescription): ValueForm {
  const { type, values } = field;
  if (values) return dictionaryForm(values);
  const scalar = scalarOf(type)!;
  const form = annotatedForm(scalar, spellingOf(field));
  return scalar === type ? form : arrayForm(form);
}
