import type { Description } from "../definition/document.js";

/**
 * A 64-bit FNV-1a of all that decides how frames are read. A Reader has no bytes to take a digest
 * of, and this tells versions apart without bringing SHA-256 into a page.
 */
export function signatureOf(description: Description): bigint {
  const { name, version, adaptiveIntegers, annotations, fields } = description;
  const texts = [name, version, adaptiveIntegers, annotations.nested === true].concat(
    fields.flatMap(({ name, type, values = [] }) => [name, type, `${values.length}`, ...values]),
  );
  const encoder = new TextEncoder();
  let hash = 0xcbf29ce484222325n;
  for (const text of texts) {
    for (const byte of [...encoder.encode(String(text)), 0xff]) {
      hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
    }
  }
  return hash;
}
