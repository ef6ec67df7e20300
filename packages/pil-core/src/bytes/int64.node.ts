import type * as web from "./int64.web.js";

// Node 20 compiles a typed array's 64-bit accesses inline, but calls out for a DataView's.
const halves = new Int32Array(2);
const signedCell = new BigInt64Array(halves.buffer);
const unsignedCell = new BigUint64Array(halves.buffer);
/** Which half is the low one on this processor. */
const LOW = new Int32Array(BigInt64Array.of(1n).buffer).indexOf(1);

/** Fills the cells, and returns their index. */
function load(view: DataView, at: number): 0 {
  halves[LOW] = view.getInt32(at, true);
  halves[1 - LOW] = view.getInt32(at + 4, true);
  return 0;
}

/** The little-endian I64 at `at`. */
export const getInt64: typeof web.getInt64 = (view, at) => signedCell[load(view, at)]!;

/** The little-endian U64 at `at`. */
export const getUint64: typeof web.getUint64 = (view, at) => unsignedCell[load(view, at)]!;

/** Writes the low 64 bits of a bigint. */
export const setInt64: typeof web.setInt64 = (view, at, value) => {
  signedCell[0] = value;
  view.setInt32(at, halves[LOW]!, true);
  view.setInt32(at + 4, halves[1 - LOW]!, true);
};
