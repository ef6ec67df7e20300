import type { Field, Layout } from "../definition/layout.js";
import { smallestWidth, writeSelector } from "../frame/adaptive.js";
import { allows } from "../frame/mask.js";
import { DIRECT, NULL, OFFSET } from "../frame/states.js";
import { type Assemble, copyValue, GATHER, longestFrameOf, OVERRUN, slotOf } from "./assemble.js";

/** What `assemblerSource` generates, as a loop over the fields that have values. Wide frames are mostly sparse. */
export function wideAssembler(layout: Layout): Assemble {
  const { fields, required, maskBytes, longestHead } = layout;
  const longest = longestFrameOf(layout);
  const direct: Field[] = [];
  const variable: number[] = [];
  return (bytes, view, start, limit) => {
    if (start + longestHead + OVERRUN > limit) return -1;
    let [directCount, variableCount, selectorBits] = [0, 0, 0];
    for (let byte = 0; byte < maskBytes; byte++) {
      const four = view.getInt32(4 * byte, true);
      bytes[start + byte] = Math.imul(four, GATHER) >>> 24;
      for (let index = 4 * byte, left = four; left !== 0; index++, left >>>= 8) {
        const state = left & 255;
        if (state === OFFSET) variable[variableCount++] = slotOf(index);
        else if (state === DIRECT)
          selectorBits += (direct[directCount++] = fields[index]!).selectorBits;
        else if (state === NULL && !allows(fields[index], NULL)) return -1;
      }
    }
    for (const { index } of required) if (bytes[index]! <= NULL) return -1;

    const widths = start + maskBytes;
    let at = widths + ((selectorBits + 7) >> 3);
    bytes.fill(0, widths, at);
    for (let i = 0, bit = 0; i < directCount; i++) {
      const field = direct[i]!;
      const slot = slotOf(field.index);
      let { width } = field;
      if (field.selectorBits > 0) {
        width = smallestWidth(
          view.getInt32(slot, true),
          view.getInt32(slot + 4, true),
          field.signed,
        );
        writeSelector(bytes, widths, bit, field.selectorBits, width);
        bit += field.selectorBits;
      }
      copyValue(bytes, view, slot, width, at);
      at += width;
    }

    const base = at + 2 * variableCount;
    let end = base;
    for (let i = 0; i < variableCount; i++) {
      const from = view.getInt32(variable[i]!, true);
      const length = view.getInt32(variable[i]! + 4, true) - from;
      if (end + length + OVERRUN > limit) return -1;
      copyValue(bytes, view, from, length, end);
      view.setUint16(at + 2 * i, (end += length) - base, true);
    }
    return end - start <= longest ? end : -1;
  };
}
