/** The little-endian 64-bit integer at `at`. */
export function getInt64(view: DataView, at: number, signed: boolean): bigint {
  return signed ? view.getBigInt64(at, true) : view.getBigUint64(at, true);
}

/** Writes the low 64 bits of a bigint. */
export function setInt64(view: DataView, at: number, value: bigint): void {
  view.setBigInt64(at, value, true);
}
