import type { Source } from "../bytes/source.js";
import type { Settings } from "../definition/options.js";
import { copyCost, LIST_COST, OBJECT_COST } from "../record/costs.js";
import { valueType, type ValueType } from "../types/value-type.js";
import { NULL, UNDEFINED } from "./heads.js";
import { decodePlain, suitsCborX } from "./plain.js";
import { CborRef } from "./ref.js";
import { cborScanner, OPAQUE } from "./scan.js";
import { writeCbor } from "./write.js";

/** Reads one item as plain values where they hold it exactly, and otherwise as a CborRef. */
export function readCbor(source: Source, start: number, end: number, settings: Settings): unknown {
  const { bytes, budget } = source;
  cborScanner.scan(bytes, start, end, settings.maxCborDepth, settings.exact ? 0 : budget);
  const { traits, cost } = cborScanner;
  // Left plain, these two would be taken for the NULL and ABSENT states.
  const stateLike = bytes[start] === NULL || bytes[start] === UNDEFINED;
  if (settings.exact || traits & OPAQUE || stateLike) {
    source.spend(LIST_COST + OBJECT_COST + copyCost(end - start));
    return new CborRef(bytes.slice(start, end));
  }
  source.spend(cost);
  return suitsCborX(traits)
    ? decodePlain(bytes, start, end, traits)
    : new CborRef(bytes.subarray(start, end)).value(budget);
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
