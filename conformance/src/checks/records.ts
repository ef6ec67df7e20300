import { definitionAt } from "../adapters/definition-cache.js";
import { elementOf, isWide } from "../notation.js";
import { isList, isObject, type Json, type JsonObject } from "../protocol.js";
import { difference, orEmptyList, type Mismatch } from "./difference.js";

/** Compares a record that was read, forgiving the ways of spelling it that lose nothing. */
export function recordDifference(
  definition: string,
  expected: JsonObject,
  actual: Json | undefined,
): Mismatch | undefined {
  return difference("record", expected, respellRecord(definition, expected, actual));
}

/** As `recordDifference`, for a list of records. */
export function recordsDifference(
  definition: string,
  expected: readonly JsonObject[],
  actual: Json | undefined,
): Mismatch | undefined {
  const respelt = isList(actual)
    ? actual.map((record, at) => respellRecord(definition, expected[at] ?? {}, record)!)
    : orEmptyList(expected, actual);
  return difference("records", expected, respelt);
}

function respellRecord(
  definition: string,
  expected: JsonObject,
  actual: Json | undefined,
): Json | undefined {
  if (!isObject(actual)) return actual;
  const types = new Map(definitionAt({ definition }).fields.map(({ name, type }) => [name, type]));
  const entries = Object.entries(actual).map(([name, value]): [string, Json | undefined] => {
    const wanted = expected[name];
    // A reader may give the text of a mapped STRING without saying that it was a literal.
    if (isObject(wanted) && wanted.literal === value) return [name, wanted];
    return [name, respell(types.get(name) ?? "", value!)];
  });
  return Object.fromEntries(entries);
}

function respell(type: string, value: Json): Json {
  const element = elementOf(type);
  if (element) return isList(value) ? value.map((each) => respell(element, each)) : value;
  if (typeof value === "string") {
    return ["UUID", "BYTES", "CBOR"].includes(type) ? value.toLowerCase() : value;
  }
  if (typeof value !== "number") return value;
  if (isWide(type)) return Number.isSafeInteger(value) ? String(value) : value;
  if (Object.is(value, -0)) return "-0";
  // Go and Rust print the shortest digits that name an F32, which name another F64.
  return type === "F32" ? Math.fround(value) : value;
}
