import { bitOf, each, selectorOf, withWidths, wordsOf } from "../compile/build.js";
import { countOf, pairsIn, readMasks } from "../decode/compile/masks.js";
import type { Field, Layout } from "../definition/layout.js";
import { SELECTORS } from "../frame/adaptive.js";
import { FIRST_WIDE } from "../frame/extended.js";
import { safeLengthOf } from "../stream/frame-writer.js";

// The code for a field has no branch. A state that first turns up late in a file would otherwise
// make the engine throw the optimised code away, and NULLs here and there would be guessed wrong.

/** Writes a staged frame at `start`. Returns its end, or -1. */
export type Assemble = (bytes: Uint8Array, view: DataView, start: number, limit: number) => number;

/** Values are copied in whole words, which may pass their end by this much. */
export const OVERRUN = 16;

/** Multiplying by this gathers four states, of a byte each, into the top byte. */
export const GATHER = 0x40100401;

/** Stands for a field's index, for a value that is part of another. A stage has fewer fields. */
export const SPARE = 8192;

/** A byte for each state, the spare one included, and room up to a slot's boundary. */
const STATES_BYTES = SPARE + 16;

/** Where the value of the field with an index is staged. */
export function slotOf(index: number): number {
  return STATES_BYTES + 16 * index;
}

/** The states and the slots take this much of the start of a stage's memory. */
export const STAGE_BYTES = STATES_BYTES + 16 * (SPARE + 1);

export function copyValue(
  bytes: Uint8Array,
  view: DataView,
  from: number,
  length: number,
  to: number,
): void {
  if (length > 96) bytes.copyWithin(to, from, from + length);
  else {
    for (let i = 0; i < length; i += 8) {
      view.setInt32(to + i, view.getInt32(from + i, true), true);
      view.setInt32(to + i + 4, view.getInt32(from + i + 4, true), true);
    }
  }
}

/** A longer frame is left to the encoder, which knows wide offsets and the limits. */
export function longestFrameOf(layout: Layout): number {
  return Math.min(layout.maxFrameBytes, FIRST_WIDE - 1, safeLengthOf(layout));
}

/** What `assemblerSource` needs in scope. */
export const BINDINGS = { pairsIn, copyValue, selectors: SELECTORS };

/** Section 3's frame, from the values of a `FrameStage`. */
export function assemblerSource(layout: Layout): string {
  const { fields, longestHead } = layout;
  return `const inherited = undefined;
return (bytes, view, start, limit) => {
do {
if (start + ${longestHead + OVERRUN} > limit) break;
let at = start;
${storeMasks(layout)}
${readMasks(layout)}
${withWidths(selectorBitsOf(layout), each(fields, directValue))}
${variableValues(layout)}
if (at - start <= ${longestFrameOf(layout)}) return at;
} while (false);
return -1;
};`;
}

function storeMasks(layout: Layout): string {
  return each(wordsOf(layout), (fields, w) => {
    const parts = fields
      .filter(({ index }) => index % 4 === 0)
      .map(
        ({ index }, i) =>
          `Math.imul(view.getInt32(${index}, true), ${GATHER}) >>> 24 << ${24 - 8 * i}`,
      );
    return `view.setInt32(at + ${4 * w}, ${parts.join(" | ")});`;
  });
}

/** An expression that is -1 if the field is in a state, and else 0. */
function maskOf(plane: "direct" | "offset", field: Field): string {
  return `(${plane}${field.index >> 4} << ${Math.clz32(bitOf(field))} >> 31)`;
}

function selectorBitsOf(layout: Layout): string[] {
  const atLeast = (bits: number): string =>
    countOf("direct", layout, (field) => field.selectorBits >= bits);
  return layout.adaptive ? [atLeast(1), atLeast(2)] : [];
}

function directValue(field: Field): string | false {
  const { width, selectorBits, signed } = field;
  const word = (i: number): string => `view.getInt32(${slotOf(field.index) + 4 * i}, true)`;
  const copy = each(
    Array.from({ length: Math.ceil(width / 4) }),
    (_, i) => `view.setInt32(at + ${4 * i}, ${word(i)}, true);`,
  );
  const present = maskOf("direct", field);
  if (selectorBits === 0) return width > 0 && `${copy}\nat += ${width} & ${present};`;
  const wide = width === 8 ? ` | (${word(1)} === ${signed ? "low >> 31" : 0} ? 0 : 3)` : "";
  return `{
const low = ${word(0)}, selector = (${selectorOf(field, "low")}${wide}) & ${present};
${copy}
at += 1 << selector & ${present};
waiting = waiting << (${selectorBits} & ${present}) | selector;
if ((bits += ${selectorBits} & ${present}) >= 8) view.setInt8(widths++, waiting >> (bits -= 8));
}`;
}

/** Every End Offset is written, and one that is not wanted is written over by what comes next. */
function variableValues(layout: Layout): string {
  const fields = layout.fields.filter(({ isVariable }) => isVariable);
  if (fields.length === 0) return "";
  const offsets = each(fields, (field) => {
    const [i, slot, present] = [field.index, slotOf(field.index), maskOf("offset", field)];
    return `const from${i} = view.getInt32(${slot}, true), length${i} = view.getInt32(${slot + 4}, true) - from${i} & ${present};
view.setUint16(at, total += length${i}, true);
at += 2 & ${present};`;
  });
  const copy = ({ index: i }: Field): string =>
    `copyValue(bytes, view, from${i}, length${i}, at);\nat += length${i};`;
  return `let total = 0;
${offsets}
if (at + total + ${OVERRUN} > limit) break;
${each(fields, copy)}`;
}
