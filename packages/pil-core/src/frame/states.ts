/** Section 3's field states, as their two bits. */
export const ABSENT = 0;
/** An explicit null. */
export const NULL = 1;
/** A value of fixed width, or a dictionary ID. */
export const DIRECT = 2;
/** A value in the variable section. */
export const OFFSET = 3;

/** The states' names, by their bits. */
export const STATES = ["absent", "null", "direct", "offset"] as const;

/** How a field is held in a frame. */
export type FieldState = (typeof STATES)[number];

/** How far up its mask byte a field's state sits. */
export function stateShift(index: number): number {
  return 6 - 2 * (index & 3);
}

/** A field's state in a state mask. */
export function stateIn(mask: Uint8Array, index: number): number {
  return (mask[index >> 2]! >> stateShift(index)) & 3;
}
