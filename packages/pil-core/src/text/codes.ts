import { decodeChars, decodeUnits, FEW_CODES } from "#native-text";

/** A list of arguments for each length, as making one costs more than the string. */
const lists: number[][] = [];

/** The string of a range whose character codes take `width` bytes each, 1 or 2. */
export function fromCodes(bytes: Uint8Array, start: number, end: number, width: number): string {
  const length = (end - start) >> (width - 1);
  if (length <= FEW_CODES) return fromFewCodes(bytes, start, length, width);
  return width === 1 ? decodeChars(bytes, start, end) : decodeUnits(bytes, start, end);
}

function fromFewCodes(bytes: Uint8Array, start: number, length: number, width: number): string {
  const list = (lists[length] ??= Array.from({ length }, () => 0));
  for (let i = 0; i < length; i++, start += width) {
    list[i] = width === 1 ? bytes[start]! : bytes[start]! | (bytes[start + 1]! << 8);
  }
  return String.fromCharCode.apply(null, list);
}
