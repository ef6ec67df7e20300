import type { Sink } from "../bytes/sink.js";
import type { Field, Layout } from "../definition/layout.js";
import { PilError } from "../errors/pil-error.js";
import { writeSelector } from "../frame/adaptive.js";
import { FIRST_WIDE } from "../frame/extended.js";
import { allows } from "../frame/mask.js";
import { DIRECT, NULL, OFFSET } from "../frame/states.js";
import { clear } from "../frame/write.js";
import { isPlainObject } from "../record/objects.js";
import { bitOf, build, each, quote, WIDEST_SPARSE, wordsOf } from "./build.js";

/**
 * Straight-line code that writes an ordinary record and returns the frame's end. It holds guards,
 * not rules: at anything unusual it returns -1, and the plain writer starts the frame again.
 */
export type FastWriter = (record: unknown, sink: Sink, start: number) => number;

/** Generates a Definition's writer from its fields' entries in the type table. */
export function compileWriter(layout: Layout): FastWriter | null {
  const bindings = { layout, isPlainObject, writeSelector, clear, PilError };
  return build(layout, bindings, () => writerSource(layout)) as FastWriter | null;
}

function writerSource(layout: Layout): string {
  const { fields, maskBytes, longestHead } = layout;
  const longest = Math.min(layout.maxFrameBytes, FIRST_WIDE - 1);
  return `const { fields } = layout, names = [...layout.names, ""];
${each(fields, bindField)}
return (record, sink, start) => {
if (typeof record !== "object" || start + ${longestHead} > sink.room) return -1;
let ${fields.map(({ index }) => `v${index}`).join()};
${loadValues(layout)}
const { view } = sink;
let ${wordsOf(layout)
    .map((_, w) => `mask${w} = 0`)
    .join()}, offsets = 0, at = start + ${maskBytes};
try {
${reserveWidths(layout)}
${each(fields, stateAndDirectValue)}
${storeMasks(layout)}
let table = at;
const base = at += 2 * offsets;
${fields.some(({ offset }) => offset) ? `sink.ceiling = start + ${longest};` : ""}
${each(fields, variableValue)}
} catch (error) {
if (error instanceof PilError) return -1;
throw error;
}
return at - start > ${longest} ? -1 : at;
};`;
}

function bindField({ index: i, direct, offset, ids }: Field): string {
  return each(
    [
      direct &&
        `const { fits: fits${i}, put: put${i}, write: writeDirect${i} } = fields[${i}].direct;`,
      offset && `const writeOffset${i} = fields[${i}].offset.write;`,
      ids && `const ids${i} = fields[${i}].ids;`,
    ],
    (line) => line,
  );
}

/**
 * Only `for…in` finds a misspelt key. A record with every key in order is then read by name. Any
 * other is read within the loop, as loads by name slow down once they have seen many shapes.
 */
function loadValues({ fields }: Layout): string {
  const otherwise = `if (!isPlainObject(record)) return -1;
let index = -1;
count = 0;
for (const key in record) {
const value = record[key];
count++;
switch (index = layout.indexAfter(index, key)) {
${each(fields, ({ index: i }) => `case ${i}: v${i} = value; break;`)}
default: return -1;
}
}
${fields.length > WIDEST_SPARSE ? `if (count < ${fields.length >> 2}) return -1;` : ""}`;
  return `let count = 0;
for (const key in record) if (key !== names[count++]) { count = -1; break; }
if (count === ${fields.length}) {
${each(fields, (field) => `v${field.index} = record[${quote(field)}];`)}
} else {
${otherwise}
}`;
}

function reserveWidths({ fields }: Layout): string {
  const counts = fields
    .filter(({ selectorBits }) => selectorBits)
    .map(({ index, selectorBits }) => `(v${index} == null ? 0 : ${selectorBits})`);
  if (counts.length === 0) return "";
  return `const widths = at;
let bit = 0;
at += ${counts.join(" + ")} + 7 >> 3;
clear(sink.bytes, widths, at);`;
}

function stateAndDirectValue(field: Field): string {
  const { index: i, direct, ids, selectorBits } = field;
  const mark = (state: number): string => `mask${i >> 4} |= ${(state * bitOf(i)) | 0};`;
  const put = (value: string): string =>
    `put${i}(view, at, ${value}); at += ${direct!.width}; ${mark(DIRECT)}`;
  const asOffset = `offsets++; ${mark(OFFSET)}`;
  const empty = `if (v${i} === null) ${allows(field, NULL) ? mark(NULL) : "return -1;"}`;

  if (!direct) return `${empty} else if (v${i} !== undefined) { ${asOffset} }`;
  if (ids) {
    return `${empty} else if (v${i} !== undefined) {
const id = ids${i}.get(v${i});
if (id === undefined) { ${asOffset} } else { ${put("id")} v${i} = undefined; }
}`;
  }
  if (selectorBits) {
    return `${empty} else if (v${i} !== undefined) {
const end = writeDirect${i}(sink, at, v${i});
writeSelector(sink.bytes, widths, bit, ${selectorBits}, end - at);
bit += ${selectorBits}; at = end; ${mark(DIRECT)}
}`;
  }
  return `if (fits${i}(v${i})) { ${put(`v${i}`)} } else ${empty} else if (v${i} !== undefined) return -1;`;
}

function storeMasks(layout: Layout): string {
  return each(wordsOf(layout), (fields, w) => {
    if (fields.length > 12) return `view.setInt32(start + ${4 * w}, mask${w});`;
    return each(
      fields,
      (_, i) => i % 4 === 0 && `view.setInt8(start + ${4 * w + i / 4}, mask${w} >> ${24 - 2 * i});`,
    );
  });
}

/** Writing may have moved the sink to a larger buffer, so its view is fetched again. */
function variableValue({ index: i, offset }: Field): string | undefined {
  return (
    offset &&
    `if (v${i} !== undefined && v${i} !== null) {
at = writeOffset${i}(sink, at, v${i});
sink.view.setUint16(table, at - base, true);
table += 2;
}`
  );
}
