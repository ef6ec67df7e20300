import { overBudget, Source } from "../bytes/source.js";
import { BREAK, headLength, MAP, NULL, TEXT, UNDEFINED } from "../cbor/heads.js";
import { CborRef } from "../cbor/ref.js";
import { cborScanner } from "../cbor/scan.js";
import { readCbor } from "../cbor/type.js";
import { asInvalid, writeCbor } from "../cbor/write.js";
import type { Settings } from "../definition/options.js";
import { describe, mismatch } from "../errors/mismatch.js";
import { invalid, malformed } from "../errors/pil-error.js";
import { LARGE_COST } from "../record/costs.js";
import { isPlainObject, setOwn, tagOf, type Entries } from "../record/objects.js";
import { NOW, readText } from "../text/read.js";
import { valueType, type ValueType } from "../types/value-type.js";

/** The name of the field that holds dynamic attributes. */
export const DYNAMIC = "@fields";

/** Even to validate, keys must be held to find a repeat. Each may take this much of `maxValues`. */
const KEY_COST = 32;

type Visit = (key: string, valueStart: number, valueEnd: number) => void;

/** Section 7's `@fields`, for a Definition whose fields have the `defined` names. */
export function dynamicType(defined: ReadonlySet<string>, settings: Settings): ValueType {
  const depth = settings.maxCborDepth;
  // A small budget is meant for records, and a Set takes no more than 2²⁴ entries.
  const mostKeys = Math.min(Math.max(settings.maxValues / KEY_COST, 2 ** 16), 2 ** 24 - 1);
  const isTaken = (key: string): boolean => key.startsWith("@") || defined.has(key);
  const taken = (key: string): string =>
    `Expected a key that is neither a defined field nor starts with @, found ${describe(key)}`;

  function takenKey(object: Entries): string | undefined {
    for (const key in object) if (isTaken(key)) return key;
    return undefined;
  }

  function walk(source: Source, start: number, end: number, visit?: Visit): void {
    const { bytes } = source;
    cborScanner.scan(bytes, start, end, depth, 0);
    if (bytes[start]! >> 5 !== MAP) {
      const { kind } = new CborRef(bytes.subarray(start, end));
      throw malformed("dynamic-map", `Expected a CBOR map, found the kind ${kind}`, start);
    }
    const seen = new Set<string>();
    for (let at = cborScanner.head(bytes, start, end); at < end && bytes[at] !== BREAK;) {
      const keyEnd = cborScanner.skip(bytes, at, end, depth);
      const key = keyAt(source, at, keyEnd);
      if (isTaken(key)) throw malformed("dynamic-key", taken(key), at);
      if (seen.has(key)) throw malformed("dynamic-key", `The key ${describe(key)} repeats`, at);
      if (seen.add(key).size > mostKeys) throw overBudget();
      at = cborScanner.skip(bytes, keyEnd, end, depth);
      visit?.(key, keyEnd, at);
    }
  }

  function read(source: Source, start: number, end: number): unknown {
    const value = readCbor(source, start, end, settings);
    if (isPlainObject(value) && takenKey(value) === undefined) return value;
    if (settings.exact) {
      walk(source, start, end);
      return value;
    }
    // Entry by entry, so that one tagged value does not hide the other attributes.
    const entries = {};
    walk(source, start, end, (key, from, to) => {
      source.spend(LARGE_COST);
      const first = source.bytes[from];
      if (first === NULL || first === UNDEFINED)
        setOwn(entries, key, first === NULL ? null : undefined);
      else setOwn(entries, key, readCbor(source, from, to, settings));
    });
    return entries;
  }

  return valueType({
    mutable: true,
    read,
    check: walk,
    write(sink, at, value) {
      if (isPlainObject(value)) {
        const key = takenKey(value);
        if (key !== undefined) throw invalid("value", taken(key));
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
  if ((first & 31) !== 31) return readText(source, start + headLength(first), end, NOW);
  return new CborRef(source.bytes.subarray(start, end)).value() as string;
}
