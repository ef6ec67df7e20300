import { overLimit, type PilError } from "../errors/pil-error.js";
import { copyBytes, plainBytes, viewOf } from "./bytes.js";

/** How much input is read at a time. It is also the most that a decoded string can pin. */
export const WINDOW_BYTES = 8192;

/** The records of a longer input outlive the young generation, where their size is most of their cost. */
const LARGE_INPUT = 1 << 20;

/** Bytes that values are read from, with what one call has learnt of them and may still build. */
export class Source {
  readonly bytes: Uint8Array;
  readonly view: DataView;
  readonly capacity: number;
  /** How many of `bytes` are input. */
  length: number;
  /** What is left of `maxValues`. */
  budget = 0;

  /** The number of the record being read, among those of the call. */
  row = 0;
  /** Where the last whole frame that was read ends. */
  done = 0;

  /** Whether so much is being built that sharing repeated strings repays looking for them. */
  thrifty = false;

  /** The bytes from `charsStart`, one character each, from which ASCII strings are cut. */
  chars = "";
  charsStart = 0;
  charsEnd = 0;

  /** Borrows `bytes`. */
  constructor(bytes: Uint8Array) {
    this.bytes = plainBytes(bytes);
    this.view = viewOf(this.bytes);
    this.capacity = this.length = bytes.length;
  }

  /** Charges the budget before something is built. */
  spend(cost: number): void {
    if ((this.budget -= cost) < 0) throw overBudget();
  }
}

/** The refusal of a call that would build too much. */
export function overBudget(): PilError {
  return overLimit(
    "value-limit",
    "This call would build more than maxValues allows; read through a view or a stream, or raise it",
  );
}

/**
 * Small inputs are copied here and read in place. That avoids a DataView per frame, and lets
 * generated code treat the buffer as a constant. The spare half makes reading ahead harmless.
 * No caller's code runs during a read, so one window serves every Definition.
 */
export const inputWindow = new Source(new Uint8Array(2 * WINDOW_BYTES));

/** Whether the window starts with the first `length` bytes of `view`, a whole number of words. */
export function windowStartsWith(view: DataView, length: number): boolean {
  let differences = 0;
  for (let at = 0; at < length; at += 4) {
    differences |= view.getInt32(at, true) ^ inputWindow.view.getInt32(at, true);
  }
  return differences === 0;
}

/** The window's spare half, which is free to use for a moment. */
export const spareBytes = inputWindow.bytes.subarray(WINDOW_BYTES);

/** Copies a range, no longer than a window, to `spareBytes`. */
export function copyToSpare(bytes: Uint8Array, start: number, end: number): void {
  copyBytes(bytes, start, end, inputWindow.bytes, WINDOW_BYTES);
}

/** A Source whose offset 0 is `input[start]`: the window if the range fits, else borrowed. */
export function sourceOf(input: Uint8Array, start: number, end: number, budget: number): Source {
  let source = inputWindow;
  if (end - start > WINDOW_BYTES) {
    source = new Source(input.subarray(start, end));
  } else {
    source.length = copyBytes(input, start, end, source.bytes, 0);
    source.charsEnd = 0;
  }
  source.budget = budget;
  source.thrifty = input.length > LARGE_INPUT;
  return source;
}
