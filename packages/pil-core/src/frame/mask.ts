import { malformed, type PilError } from "../errors/pil-error.js";
import { ABSENT, DIRECT, OFFSET, STATES, stateShift } from "./states.js";

/** What a frame's structure needs to know of a field. */
export interface FieldShape {
  readonly name: string;
  /** A bit for each state that it can be in. */
  readonly states: number;
  /** The declared width of its DIRECT value or dictionary ID, or 0 if it has none. */
  readonly width: number;
  /** The length of its selector if it is adaptive, or 0. */
  readonly selectorBits: number;
}

// What a mask byte implies, packed so that the entries for its two halves can simply be added.

/** Bits 0 to 7: the bytes of its DIRECT values, adaptive ones aside. */
export const directBytesIn = (entry: number): number => entry & 0xff;
/** Bits 8 to 15: its End Offsets. */
export const offsetsIn = (entry: number): number => (entry >> 8) & 0xff;
/** Bits 16 to 19: the bits of its selectors. */
export const selectorBitsIn = (entry: number): number => (entry >> 16) & 0xf;
/** Bits 20 to 23: its fields that are not ABSENT. */
export const fieldsIn = (entry: number): number => entry >> 20;
/** From here up: some state in it is not allowed. */
export const FORBIDDEN = 1 << 24;

/** Whether a field can be in a state. Padding stands where there is no field, and must be ABSENT. */
export function allows(field: FieldShape | undefined, state: number): boolean {
  return field ? ((field.states >> state) & 1) === 1 : state === ABSENT;
}

function entryOf(field: FieldShape | undefined, state: number): number {
  if (!allows(field, state)) return FORBIDDEN;
  if (state === ABSENT) return 0;
  const value = state === DIRECT ? field!.selectorBits << 16 || field!.width : 0;
  return (1 << 20) | (state === OFFSET ? 1 << 8 : value);
}

/** Sixteen entries for each pair of fields, so that a frame's length is found four at a time. */
export function maskTable(fields: readonly FieldShape[]): Int32Array {
  const table = new Int32Array(32 * Math.ceil(fields.length / 4));
  for (let i = 0; i < table.length; i++) {
    const first = 2 * (i >> 4);
    table[i] = entryOf(fields[first], (i >> 2) & 3) + entryOf(fields[first + 1], i & 3);
  }
  return table;
}

/** The entry for mask byte number `group`. */
export function lookUp(table: Int32Array, group: number, mask: number): number {
  return table[32 * group + (mask >> 4)]! + table[32 * group + 16 + (mask & 15)]!;
}

/** The low bit of every field in a mask byte that is not ABSENT. */
export function presentIn(mask: number): number {
  return (mask | (mask >> 1)) & 0x55;
}

/** Says which state makes a mask byte FORBIDDEN. */
export function forbiddenState(
  fields: readonly FieldShape[],
  group: number,
  mask: number,
  offset: number,
): PilError {
  const stateOf = (index: number): number => (mask >> stateShift(index)) & 3;
  let index = 4 * group;
  while (allows(fields[index], stateOf(index))) index++;
  const field = fields[index];
  if (!field) return malformed("mask-padding", "The state mask's unused bits are not zero", offset);
  const allowed = STATES.filter((_, state) => allows(field, state)).join(", ");
  const detail = `Expected one of the states ${allowed}, found ${STATES[stateOf(index)]!}`;
  return malformed("field-state", detail, offset).at({ field: field.name });
}
