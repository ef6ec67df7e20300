import { CALL_COST } from "#native-text";
import type { Sink } from "../../bytes/sink.js";
import {
  bitOf,
  build,
  each,
  quote,
  selectorOf,
  WIDEST_SPARSE,
  withWidths,
  wordsOf,
} from "../../compile/build.js";
import { indexAfter, type Field, type Layout } from "../../definition/layout.js";
import { PilError } from "../../errors/pil-error.js";
import { SELECTORS } from "../../frame/adaptive.js";
import { FIRST_WIDE } from "../../frame/extended.js";
import { allows } from "../../frame/mask.js";
import { DIRECT, NULL, OFFSET } from "../../frame/states.js";
import { isPlainObject } from "../../record/objects.js";
import { writeIfAscii } from "../../text/write.js";
import { isList } from "../array.js";
import { putNarrow } from "../numbers.js";
import type { FieldWriter } from "../types.js";
import { arraySource } from "./arrays.js";

/**
 * Straight-line code that writes an ordinary record and returns the frame's end. It holds guards,
 * not rules: at anything unusual it returns -1, and the plain writer starts the frame again.
 */
export type FastWriter = (record: unknown, sink: Sink, start: number) => number;

/** After joining strings that were not ASCII, this many frames are written without trying to. */
const JOIN_PAUSE = 128;

/** Generates a Definition's writer from its fields' entries in the type table. */
export function compileWriter(
  layout: Layout,
  writers: readonly FieldWriter[],
): FastWriter | undefined {
  if (layout.nests) return undefined;
  const calls = { indexAfter, isPlainObject, isList, putNarrow, writeIfAscii };
  const bindings = { ...calls, layout, writers, PilError, selectors: SELECTORS };
  return build(layout, bindings, () => writerSource(layout)) as FastWriter | undefined;
}

function writerSource(layout: Layout): string {
  const { fields, maskBytes, longestHead } = layout;
  const longest = Math.min(layout.maxFrameBytes, FIRST_WIDE - 1);
  const masks = wordsOf(layout).map((_, w) => `mask${w} = 0`);
  return `const lately = { partial: false, pause: 0 };
${each(fields, bindField)}
return (record, sink, start) => {
if (typeof record !== "object" || start + ${longestHead} > sink.room) return -1;
let ${fields.map(({ index }) => `v${index}`).join()};
${loadValues(layout)}
${each(layout.required, ({ index: i }) => `if (v${i} == null) return -1;`)}
const { bytes, view } = sink;
let ${masks.join()}, offsets = 0, at = start + ${maskBytes};
try {
${withWidths(selectorBitsOf(fields), each(fields, stateAndDirectValue))}
${storeMasks(layout)}
${variableValues(layout, longest)}
} catch (error) {
if (!(error instanceof PilError)) throw error;
return -1;
}
return at - start > ${longest} ? -1 : at;
};`;
}

function bindField(field: Field): string {
  const { index: i, width, isVariable, isArray, values } = field;
  return each([
    width > 0 &&
      `const { fits: fits${i}, put: put${i}, write: writeDirect${i} } = writers[${i}].direct;`,
    isArray
      ? arraySource(field)
      : isVariable && `const writeOffset${i} = writers[${i}].offset.write;`,
    values && `const ids${i} = writers[${i}].ids;`,
  ]);
}

/**
 * A record with as many keys as there are fields, and a value for each field, has no misspelt key.
 * Any other is read within `for…in`, as loads by name slow down once they have seen many shapes.
 */
function loadValues({ fields }: Layout): string {
  const values = fields.map(({ index }) => `v${index}`);
  const wide = fields.length > WIDEST_SPARSE;
  // Keys compare by address, so running through a few of them is quicker than looking one up.
  const byKey = `if (!isPlainObject(record)) return -1;
${values.join(" = ")} = undefined;
let index = -1, count = 0;
for (const key in record) {
const value = record[key];
count++;
switch (${wide ? "index = indexAfter(layout, index, key)" : "key"}) {
${each(fields, (f) => `case ${wide ? f.index : quote(f)}: v${f.index} = value; break;`)}
default: return -1;
}
}
${wide ? "" : `lately.partial = count < ${fields.length};`}`;
  if (fields.some(({ shadows }) => shadows)) return byKey;
  return `let keys = 0;
if (!lately.partial) for (const key in record) keys++;
${wide ? `if (keys < ${fields.length >> 2}) return -1;` : ""}
if (keys !== ${fields.length} || record.constructor !== Object
${each(fields, (field) => `|| (v${field.index} = record[${quote(field)}]) === undefined`)}) {
${byKey}
}`;
}

function selectorBitsOf(fields: readonly Field[]): string[] {
  return fields
    .filter(({ selectorBits }) => selectorBits)
    .map(({ index, selectorBits }) => `(v${index} == null ? 0 : ${selectorBits})`);
}

function stateAndDirectValue(field: Field): string {
  const { index: i, width, values, selectorBits } = field;
  const mark = (state: number): string => `mask${i >> 4} |= ${(state * bitOf(field)) | 0};`;
  const put = (value: string): string =>
    `put${i}(view, at, ${value}); at += ${width}; ${mark(DIRECT)}`;
  const asOffset = `offsets++; ${mark(OFFSET)}`;
  const unlessEmpty = `if (v${i} === null) ${allows(field, NULL) ? mark(NULL) : "return -1;"}
else if (v${i} !== undefined)`;

  if (width === 0) return `${unlessEmpty} { ${asOffset} }`;
  if (selectorBits) return `${unlessEmpty} {\n${adaptiveValue(field)}\n${mark(DIRECT)}\n}`;
  if (!values) return `if (fits${i}(v${i})) { ${put(`v${i}`)} } else ${unlessEmpty} return -1;`;
  return `${unlessEmpty} {
const id = typeof v${i} === "string" ? ids${i}[v${i}] : undefined;
if (id === undefined) { ${asOffset} } else { ${put("id")} v${i} = undefined; }
}`;
}

function adaptiveValue(field: Field): string {
  const { index: i, signed, width, selectorBits } = field;
  const narrow = `typeof v${i} === "number" && (v${i} ${signed ? "|" : ">>>"} 0) === v${i}`;
  return `let selector;
if (${width === 8 ? narrow : `fits${i}(v${i})`}) putNarrow(bytes, at, 1 << (selector = ${selectorOf(field, `v${i}`)}), v${i} | 0);
else selector = 31 - Math.clz32(writeDirect${i}(sink, at, v${i}) - at);
at += 1 << selector;
waiting = waiting << ${selectorBits} | selector;
if ((bits += ${selectorBits}) >= 8) bytes[widths++] = waiting >> (bits -= 8);`;
}

function storeMasks({ fields }: Layout): string {
  return each(
    fields,
    (_, i) =>
      i % 4 === 0 && `view.setInt8(start + ${i / 4}, mask${i >> 4} >> ${24 - 2 * (i & 15)});`,
  );
}

/** Writing may move the sink to a larger buffer, so its view is fetched again each time. */
function variableValues(layout: Layout, longest: number): string {
  const fields = layout.fields.filter(({ isVariable }) => isVariable);
  if (fields.length === 0) return "";
  const eachValue = (write: (i: number) => string): string =>
    each(
      fields,
      ({ index: i }) => `if (v${i} !== undefined && v${i} !== null) {
${write(i)}
sink.view.setUint16(table, at - base, true);
table += 2;
}`,
    );
  const oneByOne = eachValue((i) => `at = writeOffset${i}(sink, at, v${i});`);
  const opening = `let table = at;
const base = at += 2 * offsets;
sink.ceiling = start + ${longest};`;
  const texts = fields.filter(({ type, closed }) => type === "STRING" && !closed);
  if (texts.length < 3) return `${opening}\n${oneByOne}`;

  // With enough text, one native call for all of it beats a call or a loop for each string.
  const lengths = fields.map((field) => {
    const i = field.index;
    const other = `(v${i} === undefined || v${i} === null ? 0 : -1e9)`;
    return texts.includes(field) ? `(typeof v${i} === "string" ? v${i}.length : ${other})` : other;
  });
  return `${opening}
let joined = false;
const textLength = ${lengths.join(" + ")};
if (textLength > ${CALL_COST + 16} + 10 * offsets && textLength < ${longest} && --lately.pause < 0) {
joined = writeIfAscii(sink, base, ${texts.map(({ index }) => `(v${index} ?? "")`).join(" + ")});
lately.pause = joined ? 0 : ${JOIN_PAUSE};
}
if (joined) {
${eachValue((i) => `at += v${i}.length;`)}
} else {
${oneByOne}
}`;
}
