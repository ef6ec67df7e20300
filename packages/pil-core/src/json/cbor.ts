import { CborRef } from "../cbor/ref.js";
import { isPlainObject } from "../record/objects.js";
import { fromHex, toHex } from "./binary.js";
import { decimalFromCbor, decimalToCbor } from "./decimal.js";
import { Decimal, floatToJson } from "./number.js";
import { isJsonObject, type JsonValue } from "./parse.js";
import { stringToJson } from "./string.js";

const ESCAPE = "$cbor";

/**
 * Where an item stands. As a field's value, JSON's null is the NULL state, so a CBOR null needs
 * the escape there; as an entry of `@fields` it does not.
 */
export type Standing = "field" | "entry";

/** A decoded CBOR value as JSON where that is exact, and otherwise as `{"$cbor": hex}`. */
export function cborToJson(decoded: unknown, standing: Standing): string {
  const value = decoded instanceof CborRef ? decoded.value() : decoded;
  const json = unescapedJson(value, standing);
  if (json !== undefined) return json;
  const { bytes } = decoded instanceof CborRef ? decoded : CborRef.of(decoded);
  return `{"${ESCAPE}":"${toHex(bytes)}"}`;
}

/** The value to encode for what `cborToJson` writes. */
export function cborFromJson(value: JsonValue, standing: Standing): unknown {
  return typeof value === "object"
    ? (escapedItem(value, standing) ?? withoutDecimals(value))
    : value;
}

function unescapedJson(value: unknown, standing: Standing): string | undefined {
  if ((value === null && standing === "field") || escapedItem(value, standing)) return undefined;
  return plainJson(value);
}

/**
 * The item that a value is the escape of. Only an item that has no other spelling is escaped, so
 * a user's own `{"$cbor": "01"}` is a map like any other, and comes back as it went in.
 */
function escapedItem(value: unknown, standing: Standing): CborRef | undefined {
  if (!isJsonObject(value)) return undefined;
  const hex = value[ESCAPE];
  const bytes = typeof hex === "string" && Object.keys(value).length === 1 && fromHex(hex);
  if (!bytes) return undefined;
  let item: CborRef;
  try {
    item = CborRef.from(bytes);
  } catch {
    return undefined;
  }
  return unescapedJson(item.value(), standing) === undefined ? item : undefined;
}

function plainJson(value: unknown): string | undefined {
  if (typeof value === "string") return stringToJson(value);
  if (typeof value === "number") return Number.isFinite(value) ? floatToJson(value) : undefined;
  if (typeof value === "boolean" || typeof value === "bigint" || value === null)
    return String(value);
  if (value instanceof CborRef) return decimalFromCbor(value);
  if (Array.isArray(value)) {
    const items = value.map(plainJson);
    return items.includes(undefined) ? undefined : `[${items.join(",")}]`;
  }
  if (!isPlainObject(value)) return undefined;
  let members = "";
  for (const key of Object.keys(value)) {
    const json = plainJson(value[key]);
    if (json === undefined) return undefined;
    members += `${members && ","}${stringToJson(key)}:${json}`;
  }
  return `{${members}}`;
}

function withoutDecimals(value: JsonValue): unknown {
  if (!hasDecimal(value)) return value;
  if (value instanceof Decimal) return decimalToCbor(value);
  if (Array.isArray(value)) return value.map(withoutDecimals);
  const entries = Object.entries(value as Record<string, JsonValue>);
  return Object.fromEntries(entries.map(([key, member]) => [key, withoutDecimals(member)]));
}

function hasDecimal(value: JsonValue): boolean {
  if (typeof value !== "object" || value === null) return false;
  return value instanceof Decimal || Object.values(value).some(hasDecimal);
}
