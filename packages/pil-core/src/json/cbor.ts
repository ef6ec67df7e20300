import { bytesToHex } from "@noble/hashes/utils.js";
import { CborRef } from "../cbor/ref.js";
import { isPlainObject } from "../record/objects.js";
import { fromHex } from "./binary.js";
import { decimalFromCbor, decimalToCbor } from "./decimal.js";
import { Decimal, floatToJson } from "./number.js";
import { isReordered, keysAsWritten } from "./order.js";
import { isJsonObject, type JsonValue } from "./parse.js";
import { stringToJson } from "./string.js";

const ESCAPE = "$cbor";
const MAP_TYPE = 0xa0;

/** An object that opens with a key like "2021", which JavaScript may have moved there. */
const INDEX_KEY = /\{"\d+":/;

/**
 * Where an item stands. As a field's value, JSON's null is the NULL state, so a CBOR null needs
 * the escape there; as an entry of `@fields` it does not.
 */
export type Position = "field" | "entry";

/** A decoded CBOR value as JSON where that is exact, and otherwise as `{"$cbor": hex}`. */
export function cborToJson(decoded: unknown, position: Position): string {
  const value = decoded instanceof CborRef ? decoded.value() : decoded;
  const json = unescapedJson(value, position);
  if (json !== undefined) {
    return decoded instanceof CborRef && INDEX_KEY.test(json) ? jsonInStoredOrder(decoded) : json;
  }
  const { bytes } = decoded instanceof CborRef ? decoded : CborRef.of(decoded);
  return `{"${ESCAPE}":"${bytesToHex(bytes)}"}`;
}

/** The value to encode for what `cborToJson` writes. */
export function cborFromJson(value: JsonValue, position: Position): unknown {
  return typeof value === "object" ? (escapedItem(value, position) ?? encodable(value)) : value;
}

function unescapedJson(value: unknown, position: Position): string | undefined {
  if ((value === null && position === "field") || escapedItem(value, position)) return undefined;
  return plainJson(value);
}

/**
 * The item that a value is the escape of. Only an item that has no other spelling is escaped, so
 * a user's own `{"$cbor": "01"}` is a map like any other, and comes back as it went in.
 */
export function escapedItem(value: unknown, position: Position): CborRef | undefined {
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
  return unescapedJson(item.value(), position) === undefined ? item : undefined;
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

/** The same JSON as `plainJson` gives for an item's value, with keys in the item's order. */
function jsonInStoredOrder(item: CborRef): string {
  if (item.kind === "array") return `[${Array.from(item.items(), jsonInStoredOrder).join(",")}]`;
  if (item.kind !== "map") return plainJson(item.value())!;
  const members = Array.from(item.entries(), (entry) => entry.map(jsonInStoredOrder).join(":"));
  return `{${members.join(",")}}`;
}

/** Puts CBOR items in place of what the encoder would change: long numbers and reordered keys. */
function encodable(value: JsonValue): unknown {
  if (!needsItems(value)) return value;
  if (value instanceof Decimal) return decimalToCbor(value);
  if (!isJsonObject(value)) return (value as JsonValue[]).map(encodable);
  const entries = keysAsWritten(value).map((key) => [key, encodable(value[key]!)] as const);
  return isReordered(value) ? mapOf(entries) : Object.fromEntries(entries);
}

function needsItems(value: JsonValue): boolean {
  if (typeof value !== "object" || value === null) return false;
  return value instanceof Decimal || isReordered(value) || Object.values(value).some(needsItems);
}

/** A CBOR map of some keys and values, in their order, whatever the keys are. */
export function mapOf(entries: readonly (readonly [unknown, unknown])[]): CborRef {
  // Its bytes are those of the array of its keys and values, under another head.
  const headOf = (count: number): Uint8Array => CborRef.of(count).bytes;
  const head = headOf(entries.length);
  const body = CborRef.of(entries.flat()).bytes.subarray(headOf(2 * entries.length).length);
  const bytes = new Uint8Array(head.length + body.length);
  bytes.set(head);
  bytes.set(body, head.length);
  bytes[0]! |= MAP_TYPE;
  return CborRef.from(bytes);
}
