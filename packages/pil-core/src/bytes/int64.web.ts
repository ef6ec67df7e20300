/** The little-endian I64 at `at`. */
export const getInt64 = (view: DataView, at: number): bigint => view.getBigInt64(at, true);

/** The little-endian U64 at `at`. */
export const getUint64 = (view: DataView, at: number): bigint => view.getBigUint64(at, true);

/** Writes the low 64 bits of a bigint. */
export function setInt64(view: DataView, at: number, value: bigint): void {
  view.setBigInt64(at, value, true);
}
