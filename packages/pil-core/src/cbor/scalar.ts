import type { Source } from "../bytes/source.js";
import { readText } from "../text/read.js";
import { FALSE, FLOAT32, FLOAT64, headLength, NEGATIVE, TEXT, TRUE } from "./heads.js";
import { cborScanner } from "./scan.js";

/**
 * The value of a scanned item if it is an everyday scalar, and otherwise undefined. Handing one to
 * cbor-x would take several times as long as reading it.
 */
export function readScalar(source: Source, start: number, end: number): unknown {
  const { bytes, view } = source;
  const first = bytes[start]!;
  const major = first >> 5;
  if ((first & 31) < 27) {
    if (major === TEXT) return readText(source, start + headLength(first), end);
    if (major <= NEGATIVE) {
      cborScanner.head(bytes, start, end);
      return major === NEGATIVE ? -1 - cborScanner.argument : cborScanner.argument;
    }
  }
  if (first === FLOAT64) return view.getFloat64(start + 1);
  if (first === FLOAT32) return view.getFloat32(start + 1);
  return first === TRUE || first === FALSE ? first === TRUE : undefined;
}
