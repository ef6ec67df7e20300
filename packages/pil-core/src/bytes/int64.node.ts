import type * as web from "./int64.web.js";

// Node 20 compiles a typed array's 64-bit accesses inline, but calls out for a DataView's.
const halves = new Int32Array(2);
const signedCell = new BigInt64Array(halves.buffer);
const unsignedCell = new BigUint64Array(halves.buffer);
/** Which half is the low one on this processor. */
const LOW = new Int32Array(BigInt64Array.of(1n).buffer).indexOf(1);

/** The little-endian 64-bit integer at `at`. */
export const getInt64: typeof web.getInt64 = (view, at, signed) => {
  halves[LOW] = view.getInt32(at, true);
  halves[1 - LOW] = view.getInt32(at + 4, true);
  return signed ? signedCell[0]! : unsignedCell[0]!;
};

/** Writes the low 64 bits of a bigint. */
export const setInt64: typeof web.setInt64 = (view, at, value) => {
  signedCell[0] = value;
  view.setInt32(at, halves[LOW]!, true);
  view.setInt32(at + 4, halves[1 - LOW]!, true);
};
