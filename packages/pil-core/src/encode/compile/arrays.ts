import type { Field } from "../../definition/layout.js";
import { WIDTHS } from "../../definition/types.js";

// A loop for each array field, so that engines see one type of element in it and inline its code.
// Whatever is unusual goes to the table's own function for the array.

/** Defines `writeOffset` for an array field. A frame too long for its two-byte offsets is redone. */
export function arraySource({ index: i, scalar }: Field): string {
  const width = WIDTHS[scalar];
  const otherwise = `return writers[${i}].offset.write(sink, start, values);`;
  const write = width
    ? `if (!fitsElement${i}(value)) ${otherwise}
putElement${i}(view, at, value);
at += ${width};`
    : `if (value == null) ${otherwise}
at = writeElement${i}(sink, at, value);
sink.view.setUint16(start + 2 + 2 * i, at - first, true);`;
  return `${bindElement(i)}
function writeOffset${i}(sink, start, values) {
if (!isList(values) || start + 2 + ${width || 2} * values.length > sink.room) ${otherwise}
const { view } = sink, count = values.length, first = start + 2${width ? "" : " + 2 * count"};
view.setUint16(start, count, true);
let at = first;
for (let i = 0; i < count; i++) {
const value = values[i];
${write}
}
return at;
}`;
}

/** The same for a column, whose values are those that the expression `value` finds in a list's elements. */
export function columnSource({ index: i, scalar }: Field, value: string): string {
  const width = WIDTHS[scalar];
  const write = width
    ? `if (fitsElement${i}(value)) putElement${i}(view, at, value); else writeElement${i}(sink, at, value);
at += ${width};`
    : `at = writeElement${i}(sink, at, value);
sink.view.setUint16(start + 2 + 2 * i, at - first, true);`;
  return `${bindElement(i)}
function writeOffset${i}(sink, start, list) {
const count = list.length, first = start + 2${width ? "" : " + 2 * count"};
sink.reserve(first + ${width} * count);
const { view } = sink;
view.setUint16(start, count, true);
let at = first;
for (let i = 0; i < count; i++) {
const element = list[i], value = ${value};
${write}
}
return at;
}`;
}

function bindElement(i: number): string {
  return `const { fits: fitsElement${i}, put: putElement${i}, write: writeElement${i} } = writers[${i}].element;`;
}
