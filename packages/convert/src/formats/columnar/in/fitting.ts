import type { FieldDescription, ScalarName, TypeName } from "@pilpack/core";
import { TICKS_PER_MS } from "@pilpack/core/evolve";
import { DYNAMIC, formOf, FORMS, isNumber, mapOf, textWriterOf } from "@pilpack/core/forms";
import {
  cborItemFromJson,
  Decimal,
  type JsonObject,
  parseJson,
  parseNumber,
} from "@pilpack/core/json";
import { ConvertError } from "../../../errors.js";
import type { Shape } from "./shapes.js";

/** Turns a value, which is not null, into what the encoder takes. It refuses to change it. */
export type Fit = (value: never) => unknown;

/** The PIL type that a column gets when there is no Definition. */
export function typeOf(shape: Shape): TypeName {
  if (shape.kind === "plain") return shape.type;
  if (shape.kind === "decimal") return "STRING";
  if (shape.kind !== "list" || shape.element.kind === "list") return "CBOR";
  const element = typeOf(shape.element) as ScalarName;
  return element === "CBOR" && shape.element.kind !== "json" ? "CBOR" : `ARRAY<${element}>`;
}

/** The way from a column's values to a field's. None if they can be encoded as they are. */
export function fitOf(
  shape: Shape,
  { name, type }: Pick<FieldDescription, "name" | "type">,
): Fit | undefined {
  // Spark and others keep no mark on a column of JSON.
  const isText = shape.kind === "json" || (shape.kind === "plain" && shape.type === "STRING");
  if (type === "CBOR" && isText) return name === DYNAMIC ? dynamicFit : jsonFit;
  if (type === "CBOR") return cborFit(shape);
  const element = /^ARRAY<(\w+)>$/.exec(type)?.[1] as ScalarName | undefined;
  if (!element) return scalarFit(shape, type as ScalarName);
  if (shape.kind !== "list") return undefined;
  const fit = fitOf(shape.element, { name, type: element });
  return (list: never[]) => {
    if (!list.includes(null as never)) return fit ? list.map(fit) : list;
    throw new ConvertError(
      "value",
      `a list holds a null, which ${type} cannot; a Definition that makes this field CBOR keeps it`,
    );
  };
}

function scalarFit(shape: Shape, type: ScalarName): Fit | undefined {
  const from = shape.kind === "json" ? "STRING" : typeOf(shape);
  if (from === type) return undefined;
  const [fromUnit, toUnit] = [TICKS_PER_MS[from], TICKS_PER_MS[type]];
  if (fromUnit && toUnit) {
    return (time: bigint) =>
      (time * toUnit) % fromUnit === 0n ? (time * toUnit) / fromUnit : changed(time, type);
  }
  if (fromUnit && type === "STRING") return timestampText(from as ScalarName);
  if (toUnit && shape.kind === "plain" && shape.isLocalTime) {
    // The Definition says that these are instants, which pandas and DuckDB count in UTC.
    const { read } = FORMS[type].json;
    return (text: string) => read(`${text}Z`);
  }
  const isNumeric = isNumber(FORMS[type]);
  if (shape.kind === "decimal" && isNumeric) {
    return (text: string) => exactNumber(parseNumber(text.replace(/\.0+$/, "")), type);
  }
  if (from === "STRING") return type === "BYTES" ? undefined : FORMS[type].json.read;
  return isNumeric ? (value: unknown) => exactNumber(value, type) : undefined;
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
const dynamicFit: Fit = (text: string) => {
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
    case "decimal":
      return undefined;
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
