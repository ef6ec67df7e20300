import { slotOf, SPARE } from "@pilpack/core/stage";
import { CLOSE_BRACKET, copyWords, OPEN_BRACKET } from "../bytes.js";
import { nextItem, skipMark } from "./json-syntax.js";
import { ELEMENTS, NEXT_VALUE, type ReadValue, stageSpan } from "./memory.js";

/** An element waits for the end of its array as a copy of its slot. */
export const ELEMENT_BYTES = 16;

/** Copies a slot to `at`, and returns where the next goes. */
export function keepElement(view: DataView, slot: number, at: number): number {
  view.setInt32(at, view.getInt32(slot, true), true);
  view.setInt32(at + 4, view.getInt32(slot + 4, true), true);
  view.setInt32(at + 8, view.getInt32(slot + 8, true), true);
  view.setInt32(at + 12, view.getInt32(slot + 12, true), true);
  return at + ELEMENT_BYTES;
}

/** Stages an ARRAY of the elements that are kept at every `stride` from `at`, which are `width` bytes each, or vary. */
export function stageArray(
  view: DataView,
  index: number,
  width: number,
  count: number,
  at: number,
  stride: number,
): void {
  const start = view.getInt32(NEXT_VALUE, true);
  const first = start + 2 + (width > 0 ? 0 : 2 * count);
  let out = first;
  view.setUint16(start, count, true);
  for (let i = 0; i < count; i++, at += stride) {
    if (width > 0) out = copyWords(view, at, width, view, out);
    else {
      const from = view.getInt32(at, true);
      out = copyWords(view, from, view.getInt32(at + 4, true) - from, view, out);
      view.setUint16(start + 2 + 2 * i, out - first, true);
    }
  }
  view.setInt32(NEXT_VALUE, out, true);
  stageSpan(view, index, start, out);
}

/** Reads a JSON array as an ARRAY whose elements are `width` bytes each, or vary. */
export function arrayReader(read: ReadValue, width: number): ReadValue {
  return (view, at, index, option) => {
    let kept = ELEMENTS;
    at = skipMark(view, at, OPEN_BRACKET);
    while (at >= 0 && view.getUint8(at) !== CLOSE_BRACKET) {
      at = nextItem(view, read(view, at, SPARE, option), CLOSE_BRACKET);
      kept = keepElement(view, slotOf(SPARE), kept);
    }
    if (at < 0) return -1;
    stageArray(view, index, width, (kept - ELEMENTS) / ELEMENT_BYTES, ELEMENTS, ELEMENT_BYTES);
    return at + 1;
  };
}
