import { copyBytes } from "../bytes/bytes.js";
import { Source } from "../bytes/source.js";

/** How much input is read at a time. It is also the most that a decoded string can pin. */
export const WINDOW_BYTES = 8192;

/** The records of a longer input outlive the young generation, where their size is most of their cost. */
const LARGE_INPUT = 1 << 20;

const windowBytes = new Uint8Array(2 * WINDOW_BYTES);

/**
 * Small inputs are copied here and read in place. That avoids a DataView per frame, and lets
 * generated code treat the buffer as a constant. The spare half makes reading ahead harmless.
 * No caller's code runs during a read, so one window serves every Definition.
 */
export const inputWindow = new Source(windowBytes);

/** A fresh Source whose offset 0 is `input[start]`: the window if the range fits, else borrowed. */
export function sourceOf(input: Uint8Array, start: number, end: number, budget: number): Source {
  const length = end - start;
  if (length > WINDOW_BYTES) return new Source(input.subarray(start, end), budget);
  // Over a constant buffer the loop is so tight that it shows in the time of a short frame.
  if (length > 20) copyBytes(input, start, end, windowBytes, 0);
  else for (let i = 0; i < length; i++) windowBytes[i] = input[start + i]!;
  inputWindow.sharesStrings = input.length > LARGE_INPUT;
  return inputWindow.restart(length, budget);
}
