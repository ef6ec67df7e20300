import type { FieldShape } from "./mask.js";
import type { FrameScanner } from "./scan.js";
import { DIRECT, OFFSET } from "./states.js";

/** Gives a scanned frame's mask in big-endian words of sixteen fields, and by field, each value's start and end. */
export function locateAll(
  scanner: FrameScanner,
  fields: readonly FieldShape[],
  words: Int32Array,
  spans: Int32Array,
): void {
  const { masks, groups, bounds, variableStart } = scanner;
  let direct = scanner.directStart;
  let rank = 0;
  words.fill(0);
  for (let i = 0; i < scanner.groupCount; i++) {
    const group = groups[i]!;
    const states = masks[group]!;
    words[group >> 2]! |= states << (24 - 8 * (group & 3));
    for (let index = 4 * group, shift = 6; shift >= 0; index++, shift -= 2) {
      const state = (states >> shift) & 3;
      if (state === OFFSET) {
        spans[2 * index] = variableStart + bounds[rank]!;
        spans[2 * index + 1] = variableStart + bounds[++rank]!;
      } else if (state === DIRECT) {
        const { selectorBits, width } = fields[index]!;
        spans[2 * index] = direct;
        spans[2 * index + 1] = direct += selectorBits > 0 ? scanner.storedWidth(index) : width;
      }
    }
  }
}
