import { inputWindow, WINDOW_BYTES } from "../bytes/source.js";
import type { Field, Layout } from "../definition/layout.js";
import { SELECTORS } from "../frame/adaptive.js";
import type { Inherited } from "../frame/read.js";
import { recordCost } from "../record/costs.js";
import { setOwn, type Entries } from "../record/objects.js";
import { canCut } from "../text/ascii.js";
import { fillPending, isPending, MOST_PENDING } from "../text/pending.js";
import { SHORT_TEXT } from "../text/recent.js";
import { STRING } from "../types/strings.js";
import { arrayReader } from "./arrays.js";
import { build, each, quote, selectorOf, WIDEST_SPARSE } from "./build.js";
import { bits, countOf, is, pairsIn, readMasks, wordsOf } from "./masks.js";

/**
 * Straight-line code that reads ordinary frames from the input window. It holds guards, not rules:
 * at anything unusual it stops, and the scanner finishes the frame or says what is wrong.
 */
export interface FastReader {
  /** The record of the one frame that fills the window. */
  (at: 0, inherited: Inherited | undefined, records: undefined): Entries | undefined;
  /** Appends records from `at` for as long as it can, and returns where it stopped. */
  (at: number, inherited: Inherited | undefined, records: Entries[]): number;
}

/** Generates a Definition's reader from its fields' entries in the type table. */
export function compileReader(layout: Layout): FastReader | null {
  // Any frame in the window is then within the limit.
  if (layout.maxFrameBytes < WINDOW_BYTES) return null;
  const { fields } = layout;
  const bindings = { fields, fillPending, isPending, canCut, recordCost, setOwn, pairsIn };
  const renamed = { source: inputWindow, selectors: SELECTORS };
  return build(layout, { ...bindings, ...renamed }, readerSource) as FastReader | null;
}

function readerSource(layout: Layout): string {
  const { fields } = layout;
  const values = fields.map(({ index }) => `v${index}`).join();
  const total = fields.reduce((sum, { cost }) => sum + cost, recordCost(fields.length, true));
  const key = (field: Field): string => (field.shadows ? `[${quote(field)}]` : quote(field));
  const ifPending = (line: string): string => (fields.some(mayBePending) ? line : "");
  return `const { bytes, view } = source;
${each(fields, bindField)}
${partialRecord(fields, values)}
${textStore(fields)}
return (from, inherited, records) => {
const limit = source.length;
const leastCut = source.thrifty ? limit : records === undefined ? ${SHORT_TEXT} : 0;
let done = from | 0, budget = source.budget, record;
try {
while (done < limit) {
${ifPending("source.row = records === undefined ? 0 : records.length;")}
let at = done, ${values};
${masks(layout)}
${widths(layout)}
${each(fields, (field) => directValue(field, layout))}
${variableValues(layout)}
if (complete) {
source.budget -= ${total};
record = { ${fields.map((field) => `${key(field)}: v${field.index}`).join(", ")} };
} else if (count >= ${fields.length / 2}) record = new Partial(count, ${values});
else record = Partial.call({}, count, ${values});
if (source.budget < 0) break;
budget = source.budget;
done = at;
if (records === undefined) break;
records.push(record);
${ifPending(`if (isPending(${MOST_PENDING})) fillPending(records, storeText);`)}
}
} catch {}
${ifPending("if (isPending()) fillPending(records ?? (record ? [record] : []), storeText);")}
source.budget = budget;
return records !== undefined ? done : done === limit ? record : undefined;
};`;
}

function bindField(field: Field): string {
  const { index: i, direct, offset, element } = field;
  return each([
    direct && `const readDirect${i} = fields[${i}].direct.read;`,
    element ? arrayReader(field) : offset && `const readOffset${i} = fields[${i}].offset.read;`,
  ]);
}

/** With `new` it makes room for every field at once, which only a record that has most can afford. */
function partialRecord(fields: readonly Field[], values: string): string {
  const store = (field: Field): string =>
    field.shadows
      ? `setOwn(this, ${quote(field)}, v${field.index})`
      : `this[${quote(field)}] = v${field.index}`;
  return `function Partial(count, ${values}) {
let cost = recordCost(count, false);
${each(fields, (f) => `if (v${f.index} !== undefined) { ${store(f)}; cost += ${f.cost}; }`)}
source.budget -= cost;
return this;
}
Partial.prototype = Object.prototype;`;
}

function mayBePending({ type }: Field): boolean {
  return type === "STRING" || type === "UUID";
}

function textStore(fields: readonly Field[]): string {
  return `function storeText(record, index, text) {
switch (index) {
${each(fields, (f) => mayBePending(f) && `case ${f.index}: return record[${quote(f)}] = text;`)}
}
}`;
}

function masks(layout: Layout): string {
  const { length } = layout.fields;
  const all = wordsOf(layout).map((fields, w) => `present${w} === ${bits(fields)}`);
  return `${readMasks(layout)}
const complete = ${all.join(" && ")}, count = complete ? ${length} : ${countOf("present", layout)};
${length > WIDEST_SPARSE ? `if (count < ${length >> 2}) break;` : ""}`;
}

function widths(layout: Layout): string {
  if (!layout.adaptive) return "";
  const counts = [0, 1].map((n) => countOf("direct", layout, (field) => field.selectorBits > n));
  return `const widths = at, selectorBits = ${counts.join(" + ")};
let bit = 0;
at += selectorBits + 7 >> 3;
if (selectorBits & 7 && bytes[at - 1] << (selectorBits & 7) & 255) break;`;
}

/** What a field without a value in the frame is: null, inherited, or undefined. */
function withoutValue(field: Field): string {
  const { index: i, direct, offset } = field;
  const value = (offset ?? direct)!.mutable ? `valueFor(${i}, source)` : `values[${i}]`;
  return `v${i} = ${is("nulls", field)} ? null : inherited?.${value};`;
}

function directValue(field: Field, layout: Layout): string | undefined {
  const { direct, offset, selectorBits } = field;
  if (!direct) return undefined;
  const value = selectorBits
    ? adaptiveValue(field, layout)
    : `${readDirect(field, direct.width)}\nat += ${direct.width};`;
  return `if (${is("direct", field)}) {\n${value}\n}${offset ? "" : ` else ${withoutValue(field)}`}`;
}

function readDirect({ index: i, direct }: Field, width: number | string): string {
  // Bytes past the limit are stale, and must not be given the chance to throw.
  const mayThrow = direct!.check !== undefined || direct!.width === 8;
  return `${mayThrow ? `if (at + ${width} > limit) break;` : ""}
v${i} = readDirect${i}(source, at, at + ${width}, ${i});`;
}

/** `narrow` stays a signed 32-bit value: a larger one sends Chromium into a loop of recompiling. */
function adaptiveValue(field: Field, { settings }: Layout): string {
  const { index: i, selectorBits: size } = field;
  const { signed, width } = field.direct!;
  const widened = width === 8 && settings.int64 === "bigint" ? "BigInt(narrow)" : "narrow";
  return `const selector = view.getUint16(widths + (bit >> 3)) >> ${16 - size} - (bit & 7) & ${2 * size - 1};
const width = 1 << selector, spare = 32 - 8 * width;
const narrow = view.getInt32(at, true) << spare ${signed ? ">> spare" : ">>> spare | 0"};
if (selector === ${selectorOf(field, "narrow")}${signed ? "" : " && narrow >= 0"}) v${i} = ${widened};
else if (width > ${width}) break;
else { ${readDirect(field, "width")} }
bit += ${size};
at += width;`;
}

/** Whether a field's OFFSET value is a plain string. */
function isText({ offset }: Field): boolean {
  return offset === STRING;
}

function variableValues(layout: Layout): string {
  const fields = layout.fields.filter(({ offset }) => offset);
  if (fields.length === 0) return "if (at > limit) break;";
  // A section that is all ASCII strings is checked once, and they are cut from it with no call.
  const others = countOf("offset", layout, (field) => field.offset && !isText(field));
  const cutting = `const ascii = frameEnd - base > leastCut && ${others} === 0 && canCut(source, base, frameEnd);
const { chars, charsStart } = source;`;
  // A wide End Offset reads as 65,535, which is past any frame in the window.
  return `let table = at;
const base = at += 2 * ${countOf("offset", layout)};
const frameEnd = base === table ? base : base + view.getUint16(base - 2, true);
if (frameEnd > limit) break;
${fields.some(isText) ? cutting : ""}
${each(fields, variableValue)}`;
}

function variableValue(field: Field): string {
  const i = field.index;
  const cut = isText(field) ? "ascii ? chars.substring(at - charsStart, end - charsStart) : " : "";
  return `if (${is("offset", field)}) {
const end = base + view.getUint16(table, true);
if (end < at || end > frameEnd) break;
v${i} = ${cut}readOffset${i}(source, at, end, ${i});
at = end;
table += 2;
} else ${field.direct ? `if (!(${is("direct", field)})) ` : ""}${withoutValue(field)}`;
}
