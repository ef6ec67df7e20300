import type { Source } from "../bytes/source.js";
import type { Settings } from "../definition/options.js";
import { copyCost, LIST_COST, OBJECT_COST } from "../record/costs.js";
import { valueType, type ValueType } from "../types/value-type.js";
import { NULL, UNDEFINED } from "./heads.js";
import { decodePlain, suitsCborX } from "./plain.js";
import { CborRef } from "./ref.js";
import { readScalar } from "./scalar.js";
import { cborScanner, OPAQUE } from "./scan.js";
import { writeCbor } from "./write.js";

/** Reads one item as plain values where they hold it exactly, and otherwise as a CborRef. */
export function readCbor(source: Source, start: number, end: number, settings: Settings): unknown {
  const { exact, maxCborDepth } = settings;
  cborScanner.scan(source.bytes, start, end, maxCborDepth, exact ? 0 : source.budget);
  const first = source.bytes[start];
  // Left plain, these two would be taken for the NULL and ABSENT states.
  return exact || first === NULL || first === UNDEFINED
    ? copyItem(source, start, end)
    : buildItem(source, start, end);
}

/** Builds the item that `cborScanner` has just scanned under the source's budget. */
export function buildItem(source: Source, start: number, end: number): unknown {
  const { bytes, budget } = source;
  const { traits, cost } = cborScanner;
  if (traits & OPAQUE) return copyItem(source, start, end);
  source.spend(cost);
  return (
    readScalar(source, start, end) ??
    (suitsCborX(traits)
      ? decodePlain(bytes, start, end, traits)
      : new CborRef(bytes.subarray(start, end)).value(budget))
  );
}

function copyItem(source: Source, start: number, end: number): CborRef {
  source.spend(LIST_COST + OBJECT_COST + copyCost(end - start));
  return new CborRef(source.bytes.slice(start, end));
}

/** Section 7's CBOR. */
export function cborType(settings: Settings): ValueType {
  const depth = settings.maxCborDepth;
  return valueType({
    mutable: true,
    read: (source, start, end) => readCbor(source, start, end, settings),
    check: (source, start, end) => cborScanner.scan(source.bytes, start, end, depth, 0),
    write: (sink, at, value) => writeCbor(sink, at, value, depth),
  });
}
