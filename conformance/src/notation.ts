import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js";
import { CborRef, type Definition, literal } from "@pilpack/core";
import { isList, isObject, type Json, type JsonObject } from "./protocol.js";

/** A record as the library holds it. */
export type Values = Readonly<Record<string, unknown>>;

/** The type of an array's elements, or undefined for a scalar type. */
export function elementOf(type: string): string | undefined {
  return /^ARRAY<(.+)>$/.exec(type)?.[1];
}

/** Whether a type has more digits than a JSON number can be trusted with. */
export function isWide(type: string): boolean {
  return type === "I64" || type === "U64" || type.startsWith("TIMESTAMP");
}

/** A record that was decoded with `exact`, in the notation of the protocol. */
export function toNotation(record: Values): JsonObject {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, spell(value)]));
}

function spell(value: unknown): Json {
  if (Array.isArray(value)) return value.map(spell);
  if (value instanceof Uint8Array) return bytesToHex(value);
  if (value instanceof CborRef) return bytesToHex(value.bytes);
  if (Object.is(value, -0)) return "-0";
  if (typeof value === "bigint") return String(value);
  if (typeof value === "number") return Number.isFinite(value) ? value : String(value);
  return isObject(value) ? { literal: value.text } : (value as Json);
}

/** The record that a notation stands for. A value that does not fit is left for the writer to refuse. */
export function fromNotation({ fields }: Definition, record: JsonObject): Values {
  const types = new Map(fields.map(({ name, type }) => [name, type]));
  return Object.fromEntries(
    Object.entries(record).map(([name, value]) => [name, parse(types.get(name) ?? "", value!)]),
  );
}

function parse(type: string, value: Json): unknown {
  if (isList(value)) return value.map((each) => parse(elementOf(type) ?? "", each));
  if (isObject(value)) return literal(value.literal as string);
  if (typeof value !== "string") return value;
  if (type === "BYTES") return hexToBytes(value);
  if (type === "CBOR") return CborRef.from(hexToBytes(value));
  if (type === "F32" || type === "F64") return Number(value);
  return isWide(type) ? BigInt(value) : value;
}
