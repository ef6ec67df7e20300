import { inputWindow, WINDOW_BYTES } from "../bytes/source.js";
import type { Field, Layout } from "../definition/layout.js";
import { readSelector } from "../frame/adaptive.js";
import { allows } from "../frame/mask.js";
import type { Inherited } from "../frame/read.js";
import { DIRECT, NULL, OFFSET } from "../frame/states.js";
import { recordCost } from "../record/costs.js";
import { setOwn, type Entries } from "../record/objects.js";
import { bitOf, build, each, quote, WIDEST_SPARSE, wordsOf } from "./build.js";

/**
 * Straight-line code that reads ordinary frames from the input window. It holds guards, not rules:
 * at anything unusual it stops, and the scanner finishes the frame or says what is wrong.
 */
export interface FastReader {
  /** The record of the one frame that fills the window. */
  one(inherited: Inherited | undefined): Entries | undefined;
  /** Appends records from `at` for as long as it can, and returns where it stopped. */
  many(at: number, records: Entries[], inherited: Inherited | undefined): number;
}

/** Generates a Definition's reader from its fields' entries in the type table. */
export function compileReader(layout: Layout): FastReader | null {
  // Any frame in the window is then within the limit.
  if (layout.maxFrameBytes < WINDOW_BYTES) return null;
  const { fields } = layout;
  const bindings = { source: inputWindow, fields, readSelector, recordCost, setOwn, pairsIn };
  return build(layout, bindings, () => readerSource(layout)) as FastReader | null;
}

/** Counts the bits of a word that has them only at even positions. */
function pairsIn(word: number): number {
  word = (word + (word >> 2)) & 0x33333333;
  return Math.imul((word + (word >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

function readerSource(layout: Layout): string {
  const { fields } = layout;
  return `const { bytes, view } = source;
${each(fields, ({ index: i, direct }) => direct && `const readDirect${i} = fields[${i}].direct.read;`)}
${each(fields, ({ index: i, offset }) => offset && `const readOffset${i} = fields[${i}].offset.read;`)}
const cursor = { end: 0 };
function frame(at, inherited) {
const limit = source.length;
let ${fields.map(({ index }) => `v${index}`).join()};
${masks(layout)}
${widths(layout)}
${each(fields, directValue)}
${variableValues(layout)}
${record(layout)}
}
return {
one(inherited) {
try {
const record = frame(0, inherited);
if (cursor.end === source.length) return record;
} catch {}
},
many(at, records, inherited) {
let budget = source.budget;
try {
for (let record; at < source.length && (record = frame(at, inherited)); at = cursor.end) {
records.push(record);
budget = source.budget;
}
} catch {}
source.budget = budget;
return at;
},
};`;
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
if (direct${w} & ${barred(DIRECT)} | offset${w} & ${barred(OFFSET)} | nulls${w} & ${barred(NULL)}) return;
let present${w} = high${w} | low${w};
if (inherited !== undefined) {
if (present${w} & inherited.words[${w}]) return;
present${w} |= inherited.words[${w}];
}`;
  });
  const count = words.map((_, w) => `pairsIn(present${w})`).join(" + ");
  return `${split}
const complete = ${words.map((fields, w) => `present${w} === ${bits(fields)}`).join(" && ")};
const count = complete ? ${layout.fields.length} : ${count};
${layout.fields.length > WIDEST_SPARSE ? `if (count < ${layout.fields.length >> 2}) return;` : ""}
at += ${layout.maskBytes};`;
}

function widths(layout: Layout): string {
  if (!layout.fields.some(({ selectorBits }) => selectorBits)) return "";
  const counts = wordsOf(layout).flatMap((fields, w) =>
    [0, 1].map((n) => `pairsIn(direct${w} & ${bits(fields, (f) => f.selectorBits > n)})`),
  );
  return `const widths = at, selectorBits = ${counts.join(" + ")};
let bit = 0;
at += selectorBits + 7 >> 3;
if (selectorBits & 7 && bytes[at - 1] << (selectorBits & 7) & 255) return;`;
}

/** What a field without a value in the frame is: null, inherited, or undefined. */
function withoutValue(field: Field): string {
  const { index: i, direct, offset } = field;
  const value = (offset ?? direct)!.mutable ? `valueFor(${i}, source)` : `values[${i}]`;
  return `v${i} = ${is("nulls", field)} ? null : inherited?.${value};`;
}

function directValue(field: Field): string | undefined {
  const { index: i, direct, offset, selectorBits } = field;
  if (!direct) return undefined;
  const width = selectorBits ? "width" : direct.width;
  const select = `const width = 1 << readSelector(bytes, widths, bit, ${selectorBits});
bit += ${selectorBits};
if (width > ${direct.width}) return;`;
  // Bytes past the limit are stale, and must not be given the chance to throw.
  const guard = direct.check ? `if (at + ${width} > limit) return;` : "";
  return `if (${is("direct", field)}) {
${selectorBits ? select : ""}${guard}
v${i} = readDirect${i}(source, at, at += ${width});
}${offset ? "" : ` else ${withoutValue(field)}`}`;
}

function variableValues(layout: Layout): string {
  const fields = layout.fields.filter(({ offset }) => offset);
  if (fields.length === 0) return `if (at > limit) return;\ncursor.end = at;`;
  const count = wordsOf(layout).map((_, w) => `pairsIn(offset${w})`);
  // A wide End Offset reads as 65,535, which is past any frame in the window.
  return `const base = at + 2 * (${count.join(" + ")});
const frameEnd = base === at ? at : base + view.getUint16(base - 2, true);
if (frameEnd > limit) return;
cursor.end = frameEnd;
let start = base;
${each(fields, variableValue)}`;
}

function variableValue(field: Field): string {
  return `if (${is("offset", field)}) {
const end = base + view.getUint16(at, true);
if (end < start || end > frameEnd) return;
v${field.index} = readOffset${field.index}(source, start, start = end);
at += 2;
} else ${field.direct ? `if (!(${is("direct", field)})) ` : ""}${withoutValue(field)}`;
}

function record({ fields }: Layout): string {
  const total = fields.reduce((sum, { cost }) => sum + cost, recordCost(fields.length, true));
  const key = (field: Field): string => (field.shadows ? `[${quote(field)}]` : quote(field));
  const store = (field: Field): string =>
    field.shadows
      ? `setOwn(record, ${quote(field)}, v${field.index})`
      : `record[${quote(field)}] = v${field.index}`;
  return `if (complete) {
if ((source.budget -= ${total}) < 0) return;
return { ${fields.map((field) => `${key(field)}: v${field.index}`).join(", ")} };
}
const record = {};
let cost = recordCost(count, false);
${each(fields, (f) => `if (v${f.index} !== undefined) { ${store(f)}; cost += ${f.cost}; }`)}
if ((source.budget -= cost) >= 0) return record;`;
}
