import { WINDOW_BYTES, type Source } from "../bytes/source.js";
import type { Entries } from "../record/objects.js";
import { fromCodes } from "./codes.js";

/** Sets the field at `index`, which the record already has. */
export type Store = (record: Entries, index: number, value: string) => unknown;

/** The most strings that a window can hold, if none is short enough to be remembered. */
const MOST_STRINGS = WINDOW_BYTES / 8;

/**
 * Strings that cannot be cut from the input, gathered as character codes so that one native call
 * makes many of them. They are put into their records afterwards.
 */
class Pending {
  /** Room for `MOST_PENDING`, and then the codes of a frame that fills the window. */
  readonly bytes = new Uint8Array(4 * WINDOW_BYTES);
  readonly view = new DataView(this.bytes.buffer);
  /** How many of `bytes` are in use. Those after them are free to use for a moment. */
  length = 0;
  #top = 0;
  /** For each string: its record, its field, and where it ends. */
  readonly #places = new Int32Array(3 * MOST_STRINGS);
  readonly #width: number;

  constructor(width: number) {
    this.#width = width;
  }

  /** The codes from `length` to `end` as a string: now, or for a `field`, later. */
  take(source: Source, end: number, field?: number): string {
    if (field === undefined) return fromCodes(this.bytes, this.length, end, this.#width);
    const places = this.#places;
    places[this.#top++] = source.row;
    places[this.#top++] = field;
    places[this.#top++] = (this.length = end) >> (this.#width - 1);
    return "";
  }

  fill(records: readonly Entries[], store: Store): void {
    const places = this.#places;
    const top = this.#top;
    const text = fromCodes(this.bytes, 0, this.length, this.#width);
    // A frame that was given up may have left strings, and no record.
    for (let i = 0, start = 0; i < top && places[i]! < records.length; i += 3) {
      store(records[places[i]!]!, places[i + 1]!, text.substring(start, (start = places[i + 2]!)));
    }
    this.clear();
  }

  clear(): void {
    this.length = this.#top = 0;
  }
}

/** ASCII, which takes half the memory if it is kept apart. */
export const pendingChars = new Pending(1);
/** UTF-16. */
export const pendingUnits = new Pending(2);

/** Whether either kind of text has more than this many bytes pending. */
export function isPending(bytes = 0): boolean {
  return pendingChars.length > bytes || pendingUnits.length > bytes;
}

/** Past this a reader must fill in what is pending, so that no piece of it pins much more. */
export const MOST_PENDING = WINDOW_BYTES;

/** Puts every pending string into its record. */
export function fillPending(records: readonly Entries[], store: Store): void {
  if (pendingChars.length > 0) pendingChars.fill(records, store);
  if (pendingUnits.length > 0) pendingUnits.fill(records, store);
}

/** Forgets what an earlier call left, as one does that runs out of stack. It is not this call's. */
export function dropPending(): void {
  pendingChars.clear();
  pendingUnits.clear();
}
