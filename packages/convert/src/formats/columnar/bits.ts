/** One bit of a bitmap. Arrow and Parquet both count from the low bit of each byte. */
export function bitAt(bits: Uint8Array, index: number): boolean {
  return (bits[index >>> 3]! & (1 << (index & 7))) !== 0;
}
