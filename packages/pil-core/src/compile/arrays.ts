import type { Field } from "../definition/layout.js";

// A loop for each array field, so that engines see one type of element in it and inline its code.
// Whatever is unusual goes to the table's own function for the array.

/** Defines `readOffset` for an array field. No array in the window has a wide count or offset. */
export function arrayReader({ index: i, element }: Field): string {
  const { width, cost } = element!;
  const otherwise = `return fields[${i}].offset.read(source, start, end);`;
  const next = width
    ? `const to = at + ${width};`
    : `const to = first + view.getUint16(start + 2 + 2 * i, true);
if (to < at || to > end) ${otherwise}`;
  return `const readElement${i} = fields[${i}].element.read;
function readOffset${i}(source, start, end) {
const count = view.getUint16(start, true), first = start + 2${width ? "" : " + 2 * count"};
if (first${width ? ` + ${width} * count !==` : " >"} end) ${otherwise}
source.spend(${cost} * count);
const values = new Array(count);
let at = first;
for (let i = 0; i < count; i++) {
${next}
values[i] = readElement${i}(source, at, at = to);
}
if (at !== end) ${otherwise}
return values;
}`;
}

/** Defines `writeOffset` for an array field. A frame too long for its two-byte offsets is redone. */
export function arrayWriter({ index: i, element }: Field): string {
  const { width } = element!;
  const otherwise = `return fields[${i}].offset.write(sink, start, values);`;
  const write = width
    ? `if (!fitsElement${i}(value)) ${otherwise}
putElement${i}(view, at, value);
at += ${width};`
    : `if (value === null || value === undefined) ${otherwise}
at = writeElement${i}(sink, at, value);
sink.view.setUint16(start + 2 + 2 * i, at - first, true);`;
  return `const { fits: fitsElement${i}, put: putElement${i}, write: writeElement${i} } = fields[${i}].element;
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
