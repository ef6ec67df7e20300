import { inputWindow, WINDOW_BYTES } from "../bytes/source.js";
import type { Field, Layout } from "../definition/layout.js";
import { SELECTORS } from "../frame/adaptive.js";
import { allows } from "../frame/mask.js";
import type { Inherited } from "../frame/read.js";
import { DIRECT, NULL, OFFSET } from "../frame/states.js";
import { recordCost } from "../record/costs.js";
import { setOwn, type Entries } from "../record/objects.js";
import { pending, takePending } from "../text/pending.js";
import { arrayReader } from "./arrays.js";
import { bitOf, build, each, quote, selectorOf, WIDEST_SPARSE, wordsOf } from "./build.js";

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
  const bindings = { fields, pending, takePending, recordCost, setOwn, pairsIn };
  const renamed = { source: inputWindow, selectors: SELECTORS };
  return build(layout, { ...bindings, ...renamed }, readerSource) as FastReader | null;
}

/** Counts the bits of a word that has them only at even positions. */
function pairsIn(word: number): number {
  word = (word + (word >> 2)) & 0x33333333;
  return Math.imul((word + (word >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

function readerSource(layout: Layout): string {
  const { fields } = layout;
  const values = fields.map(({ index }) => `v${index}`).join();
  const total = fields.reduce((sum, { cost }) => sum + cost, recordCost(fields.length, true));
  const key = (field: Field): string => (field.shadows ? `[${quote(field)}]` : quote(field));
  return `const { bytes, view } = source;
${each(fields, bindField)}
${partialRecord(fields, values)}
${fillPending(fields)}
return (from, inherited, records) => {
const limit = source.length, first = records === undefined ? 0 : records.length, firstBudget = source.budget;
let done = from, budget = firstBudget, record;
try {
for (let slot = 0; done < limit; slot += 256) {
let at = done, ${values};
${masks(layout)}
${widths(layout)}
${each(fields, (field) => directValue(field, layout))}
${variableValues(layout)}
if (complete) {
source.budget -= ${total};
record = { ${fields.map((field) => `${key(field)}: v${field.index}`).join(", ")} };
} else record = new Partial(count, ${values});
if (source.budget < 0) break;
budget = source.budget;
done = at;
if (records === undefined) break;
records.push(record);
}
} catch {}
if (pending.count > 0 && !fillPending(records, first, record)) {
if (records !== undefined) records.length = first;
done = from;
budget = firstBudget;
}
source.budget = budget;
return records !== undefined ? done : done === limit ? record : undefined;
};`;
}

function bindField(field: Field): string {
  const { index: i, direct, offset, element } = field;
  const bind = (name: string, state: string): string =>
    `const read${name}${i} = fields[${i}].${state}.readLater ?? fields[${i}].${state}.read;`;
  return each([
    direct && bind("Direct", "direct"),
    element ? arrayReader(field) : offset && bind("Offset", "offset"),
  ]);
}

/** A constructor, unlike `{}`, makes an object with room for all the keys that it may get. */
function partialRecord(fields: readonly Field[], values: string): string {
  const store = (field: Field): string =>
    field.shadows
      ? `setOwn(this, ${quote(field)}, v${field.index})`
      : `this[${quote(field)}] = v${field.index}`;
  return `function Partial(count, ${values}) {
let cost = recordCost(count, false);
${each(fields, (f) => `if (v${f.index} !== undefined) { ${store(f)}; cost += ${f.cost}; }`)}
source.budget -= cost;
}
Partial.prototype = Object.prototype;`;
}

/** A slot holds a record's number above its low byte, and a field's index in it. */
function fillPending(fields: readonly Field[]): string {
  const store = (field: Field): string | undefined =>
    (field.offset ?? field.direct)!.readLater &&
    `case ${field.index}: record[${quote(field)}] = value; break;`;
  return `function fillPending(records, first, record) {
const { count, ends, slots } = pending, text = takePending();
if (text === undefined) return false;
for (let i = 0, start = 0; i < count; i++) {
if (records !== undefined) record = records[first + (slots[i] >> 8)];
if (record === undefined) break;
const value = text.substring(start, start = ends[i]);
switch (slots[i] & 255) {
${each(fields, store)}
}
}
return true;
}`;
}

/** The bits of those of `fields` that pass a test. */
function bits(fields: readonly Field[], test: (field: Field) => unknown = Boolean): number {
  return fields.reduce((word, field) => (test(field) ? word | bitOf(field.index) : word), 0);
}

/** An expression for whether a field is in a state: `direct`, `offset` or `nulls`. */
function is(state: string, { index }: Field): string {
  return `${state}${index >> 4} & ${bitOf(index)}`;
}

function masks(layout: Layout): string {
  const words = wordsOf(layout);
  const split = each(words, (fields, w) => {
    const inMask = (-1 << (32 - 8 * Math.ceil(fields.length / 4))) & 0x55555555;
    const barred = (state: number): number => inMask & ~bits(fields, (f) => allows(f, state));
    return `const mask${w} = view.getInt32(at + ${4 * w});
const high${w} = mask${w} >> 1 & ${inMask}, low${w} = mask${w} & ${inMask};
const direct${w} = high${w} & ~low${w}, offset${w} = high${w} & low${w}, nulls${w} = low${w} & ~high${w};
if (direct${w} & ${barred(DIRECT)} | offset${w} & ${barred(OFFSET)} | nulls${w} & ${barred(NULL)}) break;
let present${w} = high${w} | low${w};
if (inherited !== undefined) {
if (present${w} & inherited.words[${w}]) break;
present${w} |= inherited.words[${w}];
}`;
  });
  const count = words.map((_, w) => `pairsIn(present${w})`).join(" + ");
  return `${split}
const complete = ${words.map((fields, w) => `present${w} === ${bits(fields)}`).join(" && ")};
const count = complete ? ${layout.fields.length} : ${count};
${layout.fields.length > WIDEST_SPARSE ? `if (count < ${layout.fields.length >> 2}) break;` : ""}
at += ${layout.maskBytes};`;
}

function widths(layout: Layout): string {
  if (!layout.adaptive) return "";
  const counts = wordsOf(layout).flatMap((fields, w) =>
    [0, 1].map((n) => `pairsIn(direct${w} & ${bits(fields, (f) => f.selectorBits > n)})`),
  );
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

function directValue(field: Field, { settings }: Layout): string | undefined {
  const { index: i, direct, offset, selectorBits } = field;
  if (!direct) return undefined;
  // Bytes past the limit are stale, and must not be given the chance to throw.
  const read = (width: number | string): string =>
    `${direct.check ? `if (at + ${width} > limit) break;\n` : ""}v${i} = readDirect${i}(source, at, at + ${width}, slot | ${i});`;
  const adaptive =
    (): string => `const selector = view.getUint16(widths + (bit >> 3)) >> ${16 - selectorBits} - (bit & 7) & ${2 * selectorBits - 1};
const width = 1 << selector, spare = 32 - 8 * width;
const narrow = view.getInt32(at, true) << spare ${direct.signed ? ">>" : ">>>"} spare;
if (selector === ${selectorOf(field, "narrow")}) v${i} = ${direct.width === 8 && settings.int64 === "bigint" ? "BigInt(narrow)" : "narrow"};
else if (width > ${direct.width}) break;
else { ${read("width")} }
bit += ${selectorBits};
at += width;`;
  return `if (${is("direct", field)}) {
${selectorBits ? adaptive() : `${read(direct.width)}\nat += ${direct.width};`}
}${offset ? "" : ` else ${withoutValue(field)}`}`;
}

function variableValues(layout: Layout): string {
  const fields = layout.fields.filter(({ offset }) => offset);
  if (fields.length === 0) return "if (at > limit) break;";
  const count = wordsOf(layout).map((_, w) => `pairsIn(offset${w})`);
  // A wide End Offset reads as 65,535, which is past any frame in the window.
  return `let table = at;
const base = at += 2 * (${count.join(" + ")});
const frameEnd = base === table ? base : base + view.getUint16(base - 2, true);
if (frameEnd > limit) break;
${each(fields, variableValue)}`;
}

function variableValue(field: Field): string {
  const i = field.index;
  return `if (${is("offset", field)}) {
const end = base + view.getUint16(table, true);
if (end < at || end > frameEnd) break;
v${i} = readOffset${i}(source, at, at = end, slot | ${i});
table += 2;
} else ${field.direct ? `if (!(${is("direct", field)})) ` : ""}${withoutValue(field)}`;
}
