import type { MIN_DECIMALS, OMIT_ZERO_FRACTION } from "../json/spelling.js";
import type { ScalarName } from "../definition/types.js";

/** The annotations that make a field's values come back as they were written. */
export interface Spelling {
  readonly [MIN_DECIMALS]?: number;
  readonly [OMIT_ZERO_FRACTION]?: true;
}

/** The scalar type that holds some values, and why. */
export interface ScalarChoice {
  type: ScalarName;
  reason: string;
  spelling?: Spelling;
}
