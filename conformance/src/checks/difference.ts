import { isList, isObject, type Json } from "../protocol.js";

/** Why a check did not pass. */
export interface Mismatch {
  readonly message: string;
  readonly expected?: Json;
  readonly actual?: Json;
  /** Set when both values are hex, so that a report can line them up. */
  readonly bytes?: true;
}

/** The first place where two JSON values differ, named from `path`. Key order is no difference. */
export function difference(
  path: string,
  expected: Json | undefined,
  actual: Json | undefined,
): Mismatch | undefined {
  if (expected === actual) return undefined;
  if (isList(expected) && isList(actual)) {
    const indexes = (expected.length > actual.length ? expected : actual).keys();
    return firstOf(indexes, (at) => difference(`${path}[${at}]`, expected[at], actual[at]));
  }
  if (isObject(expected) && isObject(actual)) {
    // Maps, because a record may have a field named `constructor`.
    const wanted = new Map(Object.entries(expected));
    const given = new Map(Object.entries(actual));
    const keys = new Set([...wanted.keys(), ...given.keys()]);
    return firstOf(keys, (key) => difference(`${path}.${key}`, wanted.get(key), given.get(key)));
  }
  const fault = actual === undefined ? "missing" : expected === undefined ? "unexpected" : "wrong";
  return { message: `${fault} ${path}`, expected, actual };
}

/** A value of an answer, with `null` taken for an empty list where a list is due, as Go writes one. */
export function orEmptyList(
  expected: Json | undefined,
  actual: Json | undefined,
): Json | undefined {
  return actual === null && isList(expected) ? [] : actual;
}

/** As `difference`, for hex in either case. */
export function byteDifference(
  path: string,
  expected: string,
  actual: Json | undefined,
): Mismatch | undefined {
  if (typeof actual !== "string") return difference(path, expected, actual);
  const mismatch = difference(path, expected, actual.toLowerCase());
  return mismatch && { ...mismatch, bytes: true };
}

/** The first mismatch that `compare` finds among some items. */
export function firstOf<T>(
  items: Iterable<T>,
  compare: (item: T) => Mismatch | undefined,
): Mismatch | undefined {
  for (const item of items) {
    const mismatch = compare(item);
    if (mismatch) return mismatch;
  }
  return undefined;
}
