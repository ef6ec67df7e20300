// What building each thing takes from `maxValues`. One unit stands for about 16 bytes of heap.

/** A number, boolean, null or shared string. */
export const SLOT_COST = 1;
/** A string or bigint. Long text is paid for by the input that holds it. */
export const BOX_COST = 2;
/** An array, a record or a UUID. */
export const LIST_COST = 4;
/** A Date, or an entry of a map too large for a hidden class. */
export const LARGE_COST = 8;
/** A Uint8Array, or a CBOR map with the hidden class that it may need. */
export const OBJECT_COST = 12;

/** Copying `length` bytes. */
export function copyCost(length: number): number {
  return length >>> 4;
}

/** Engines keep a record as a hash table, at thrice the size, once this many keys are added to it. */
export const HASHED = 20;

/** A record of `count` fields, apart from their values. */
export function recordCost(count: number, complete: boolean): number {
  const hashed = count >= (complete ? 128 : HASHED);
  return LIST_COST + (hashed ? 2 * (count + 1 - HASHED) : 0);
}
