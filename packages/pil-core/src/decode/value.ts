import type { Field } from "../definition/layout.js";
import { placed } from "../errors/pil-error.js";
import type { ReadValue } from "./type-reader.js";
import { sourceOf } from "./window.js";

/** Reads or checks one value in a caller's bytes. Its errors name the field. */
export function readAlone(
  field: Field,
  read: ReadValue,
  input: Uint8Array,
  start: number,
  end: number,
  budget: number,
): unknown {
  try {
    return read(sourceOf(input, start, end, budget), 0, end - start);
  } catch (error) {
    throw placed(error, { field: field.name }, start);
  }
}
