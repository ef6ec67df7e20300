import { overBudget, Source } from "../bytes/source.js";
import { BREAK, headLength, MAP, TEXT } from "../cbor/heads.js";
import { CborRef } from "../cbor/ref.js";
import { cborScanner, keyCost, OPAQUE } from "../cbor/scan.js";
import { buildItem, readCbor } from "../cbor/type.js";
import { asInvalid, writeCbor } from "../cbor/write.js";
import type { Index } from "../definition/layout.js";
import type { Settings } from "../definition/options.js";
import { describe, mismatch } from "../errors/mismatch.js";
import { invalid, malformed } from "../errors/pil-error.js";
import { BOX_COST, OBJECT_COST } from "../record/costs.js";
import { isPlainObject, setOwn, tagOf, type Entries } from "../record/objects.js";
import { readText } from "../text/read.js";
import { valueType, type ValueType } from "../types/value-type.js";

/** The name of the field that holds dynamic attributes. */
export const DYNAMIC = "@fields";

/** Even to validate, keys must be held to find a repeat. Each may take this much of `maxValues`. */
const KEY_COST = 32;

/** The scanner itself finds a repeated key in a map that costs no more than this. */
const SMALL_MAP_COST = 128;

/** Section 7's `@fields`, for a Definition whose fields have the `defined` names. */
export function dynamicType(defined: Index, settings: Settings): ValueType {
  const depth = settings.maxCborDepth;
  // A small budget is meant for records, and a Set takes no more than 2²⁴ entries.
  const mostKeys = Math.min(Math.max(settings.maxValues / KEY_COST, 2 ** 16), 2 ** 24 - 1);
  const isTaken = (key: string): boolean => key[0] === "@" || defined[key] !== undefined;
  const taken = (key: string): string =>
    `Expected a key that is neither a defined field nor starts with @, found ${describe(key)}`;

  /** Validates the map. Given `entries` it builds each, so that a tagged value hides no other. */
  function walk(source: Source, start: number, end: number, entries?: Entries): void {
    const { bytes } = source;
    cborScanner.scan(bytes, start, end, depth, SMALL_MAP_COST);
    const distinct = cborScanner.cost <= SMALL_MAP_COST && !(cborScanner.traits & OPAQUE);
    const seen = distinct || entries ? undefined : new Set<string>();
    if (bytes[start]! >> 5 !== MAP) {
      const { kind } = new CborRef(bytes.subarray(start, end));
      throw malformed("dynamic-map", `Expected a CBOR map, found the kind ${kind}`, start);
    }
    let at = cborScanner.head(bytes, start, end);
    for (let count = 0; at < end && bytes[at] !== BREAK; count++) {
      const keyEnd = cborScanner.next(bytes, at, end);
      const key = keyAt(source, at, keyEnd);
      if (isTaken(key)) throw malformed("dynamic-key", taken(key), at);
      if (!distinct && (entries ? Object.hasOwn(entries, key) : seen!.has(key))) {
        throw malformed("dynamic-key", `The key ${describe(key)} repeats`, at);
      }
      if (seen && seen.add(key).size > mostKeys) throw overBudget();
      at = cborScanner.next(bytes, keyEnd, end, entries ? source.budget : 0);
      if (!entries) continue;
      source.spend(keyCost(count) + BOX_COST);
      setOwn(entries, key, buildItem(source, keyEnd, at));
    }
  }

  function read(source: Source, start: number, end: number): unknown {
    const entries = settings.exact ? undefined : {};
    walk(source, start, end, entries);
    if (!entries) return readCbor(source, start, end, settings);
    source.spend(OBJECT_COST);
    return entries;
  }

  return valueType({
    mutable: true,
    read,
    check: (source, start, end) => walk(source, start, end),
    write(sink, at, value) {
      if (isPlainObject(value)) {
        for (const key in value) if (isTaken(key)) throw invalid("value", taken(key));
        return writeCbor(sink, at, value, depth);
      }
      if (tagOf(value) !== "CborRef") throw mismatch("an object of dynamic fields", value);
      const end = writeCbor(sink, at, value, depth);
      try {
        walk(new Source(sink.bytes), at, end);
      } catch (error) {
        throw asInvalid(error);
      }
      return end;
    },
  });
}

/** The text of a key that has been scanned. */
function keyAt(source: Source, start: number, end: number): string {
  const first = source.bytes[start]!;
  if (first >> 5 !== TEXT) throw malformed("dynamic-key", "Expected a key that is text", start);
  if ((first & 31) !== 31) return readText(source, start + headLength(first), end);
  return new CborRef(source.bytes.subarray(start, end)).value() as string;
}
