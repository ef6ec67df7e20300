import type { FieldDescription, ScalarName } from "@pilpack/core";
import { TICKS_PER_MS } from "@pilpack/core/evolve";
import {
  DYNAMIC,
  type FieldForm,
  type TextMeaning,
  formOf,
  FORMS,
  isNumber,
  mapOf,
  textWriterOf,
} from "@pilpack/core/forms";
import {
  cborItemFromJson,
  Decimal,
  type JsonObject,
  parseJson,
  parseNumber,
} from "@pilpack/core/json";
import { ConvertError } from "../../../errors.js";
import { type Shape, typeOf } from "./shapes.js";

/** Turns a value, which is not null, into what the encoder takes. It refuses to change it. */
export type Fit = (value: never) => unknown;

/** Whether a column may hold JSON. Spark and others keep no mark on such a one. */
export function isText(shape: Shape): boolean {
  return (
    shape.kind === "json" || (shape.kind === "plain" && shape.type === "STRING" && !shape.means)
  );
}

/** The way from a column's values to a field's. None if they can be encoded as they are. */
export function fitOf(shape: Shape, field: FieldDescription): Fit | undefined {
  const { name, type } = field;
  if (type === "CBOR" && isText(shape)) return name === DYNAMIC ? dynamicFit : jsonFit;
  if (type === "CBOR") return cborFit(shape);
  const form = formOf(field);
  if (!form.isArray) return scalarFit(shape, form);
  if (shape.kind !== "list") return undefined;
  const fit = fitOf(shape.element, { ...field, type: form.scalar });
  return (list: never[]) => {
    if (!list.includes(null as never)) return fit ? list.map(fit) : list;
    throw new ConvertError(
      "value",
      `a list holds a null, which ${type} cannot; a Definition that makes this field CBOR keeps it`,
    );
  };
}

function scalarFit(shape: Shape, { scalar: type, means }: FieldForm): Fit | undefined {
  const from = shape.kind === "json" ? "STRING" : typeOf(shape);
  const meant = shape.kind === "plain" ? shape.means : undefined;
  if (from === type) return means && meant && textFit(meant, means);
  const [fromUnit, toUnit] = [TICKS_PER_MS[from], TICKS_PER_MS[type]];
  if (fromUnit && toUnit) {
    return (time: bigint) =>
      (time * toUnit) % fromUnit === 0n ? (time * toUnit) / fromUnit : changed(time, type);
  }
  if (fromUnit && type === "STRING") {
    const textOf = timestampText(from as ScalarName) as (time: bigint) => string;
    return means ? (time: bigint) => shortened(textOf(time), means) : textOf;
  }
  if (toUnit && meant?.kind === "local_datetime") {
    // The Definition says that these are instants, which pandas and DuckDB count in UTC.
    const { read } = FORMS[type].json;
    return (text: string) => read(`${text}Z`);
  }
  const isNumeric = isNumber(FORMS[type]);
  if (meant?.kind === "decimal" && isNumeric) {
    return (text: string) => exactNumber(parseNumber(text.replace(/\.0+$/, "")), type);
  }
  if (from === "STRING") return type === "BYTES" ? undefined : FORMS[type].json.read;
  return isNumeric ? (value: unknown) => exactNumber(value, type) : undefined;
}

function textFit(from: TextMeaning, to: TextMeaning): Fit | undefined {
  if (from.kind === "date" && to.kind === "local_datetime")
    return (text: string) => (/T|infinity/.test(text) ? text : `${text}T00:00:00`);
  return from.places > to.places ? (text: string) => shortened(text, to) : undefined;
}

/** Takes off the zeros that a column's unit adds to the places of its field. */
function shortened(text: string, { places }: TextMeaning): string {
  return text.replace(/\.\d+/, (fraction) => {
    const isPadded = !/[1-9]/.test(fraction.slice(places + 1));
    return isPadded ? fraction.slice(0, places && places + 1) : fraction;
  });
}

/** The encoder checks ranges, but it would round a float, and takes a bigint for 64 bits only. */
function exactNumber(value: unknown, type: ScalarName): unknown {
  if (value instanceof Decimal) return changed(value.text, type);
  if (typeof value !== "bigint" && typeof value !== "number") return value;
  if (type === "I64" || type === "U64") return Number.isInteger(value) ? BigInt(value) : value;
  const number = type === "F32" ? Math.fround(Number(value)) : Number(value);
  return number < value || number > value ? changed(value, type) : number;
}

function changed(value: bigint | number | string, type: ScalarName): never {
  throw new ConvertError("value", `${type} cannot hold ${value} exactly`);
}

function timestampText(type: ScalarName): Fit {
  return textWriterOf(formOf({ type, annotations: {} }));
}

const jsonFit: Fit = (text: string) => {
  const value = parseJson(text);
  return value === null ? null : FORMS.CBOR.json.read(value);
};

/** The encoder refuses what is no object. */
export const dynamicFit: Fit = (text: string) => {
  const object = parseJson(text);
  if (Object.getPrototypeOf(object ?? 0) !== Object.prototype) return object;
  const entries = Object.entries(object as JsonObject);
  return Object.fromEntries(entries.map(([key, value]) => [key, cborItemFromJson(value)]));
};

/** The way from a column's values to CBOR, in which text stays text unless it is marked as JSON. */
export function cborFit(shape: Shape): Fit | undefined {
  switch (shape.kind) {
    case "plain":
      return TICKS_PER_MS[shape.type] ? timestampText(shape.type) : undefined;
    case "json":
      return jsonFit;
    case "list": {
      const element = innerFit(shape.element);
      return (list: unknown[]) => list.map(element);
    }
    case "struct": {
      const members = shape.members.map(innerFit);
      return (values: unknown[]) =>
        objectOrMap(shape.names.map((name, m) => [name, members[m]!(values[m])]));
    }
    case "map": {
      const [key, value] = [innerFit(shape.key), innerFit(shape.value)];
      return (pairs: unknown[][]) =>
        objectOrMap(pairs.map((pair) => [key(pair[0]), value(pair[1])]));
    }
  }
}

function innerFit(shape: Shape): (value: unknown) => unknown {
  const fit = cborFit(shape);
  return (value) => (fit && value !== null ? fit(value as never) : value);
}

/** An object, unless that would change a key, drop a repeated one or put them in another order. */
function objectOrMap(pairs: [unknown, unknown][]): unknown {
  if (pairs.every(([key]) => typeof key === "string" && !/^\d+$/.test(key))) {
    const object = Object.fromEntries(pairs) as object;
    if (Object.keys(object).length === pairs.length) return object;
  }
  return mapOf(pairs);
}
