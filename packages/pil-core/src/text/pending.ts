import { decodeChars, decodeUtf8 } from "#native-text";
import { WINDOW_BYTES, type Source } from "../bytes/source.js";

/** The most strings that a window can hold, if none is short enough to be remembered. */
const MOST_STRINGS = WINDOW_BYTES / 8;
/** A UUID's text is more than twice as long as its bytes. */
const bytes = new Uint8Array(3 * WINDOW_BYTES);
const view = new DataView(bytes.buffer);

/**
 * Strings that cannot be cut from the input, gathered as UTF-8 so that one native call makes all
 * those of a window. Generated code puts each in its record once the window is read.
 */
export const pending = {
  bytes,
  view,
  /** How many bytes, UTF-16 units and strings are gathered. */
  length: 0,
  units: 0,
  count: 0,
  ascii: true,
  /** For each string, where it ends in the whole text, and where its reader wants it. */
  ends: new Int32Array(MOST_STRINGS),
  slots: new Int32Array(MOST_STRINGS),
};

/** Notes a string that has been written at `pending.length`, and returns a stand-in for it. */
export function putOff(slot: number, length: number, units: number): string {
  pending.length += length;
  pending.ends[pending.count] = pending.units += units;
  pending.slots[pending.count++] = slot;
  return "";
}

/** Gathers a string from the window, counting its units four bytes at a time. */
export function gatherText(source: Source, start: number, end: number, slot: number): string {
  const shift = pending.length - start;
  const input = source.view;
  let units = end - start;
  for (let at = start; at < end; at += 4) {
    let word = input.getInt32(at, true);
    view.setInt32(at + shift, word, true);
    if (end - at < 4) word &= (1 << (8 * (end - at))) - 1;
    // A continuation byte, 10xxxxxx, starts no unit. A lead of 1111xxxx starts two.
    const pairs = word & (word << 1);
    const continuations = ((word ^ pairs) >> 7) & 0x01010101;
    const longLeads = ((pairs & (pairs << 2)) >> 7) & 0x01010101;
    units += (Math.imul(longLeads - continuations + 0x01010101, 0x01010101) >> 24) - 4;
  }
  pending.ascii = false;
  return putOff(slot, end - start, units);
}

/** All that was gathered as one string, or undefined if it is not UTF-8. Leaves nothing pending. */
export function takePending(): string | undefined {
  const { length, ascii } = pending;
  pending.length = pending.units = pending.count = 0;
  pending.ascii = true;
  return ascii ? decodeChars(bytes, 0, length) : decodeUtf8(bytes, 0, length);
}
