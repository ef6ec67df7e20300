import { build, each, quote, selectorOf, WIDEST_SPARSE, wordsOf } from "../../compile/build.js";
import { Deferred } from "../../compile/deferred.js";
import type { Field, Layout } from "../../definition/layout.js";
import { WIDTHS } from "../../definition/types.js";
import { PilError } from "../../errors/pil-error.js";
import { SELECTORS } from "../../frame/adaptive.js";
import { recordCost } from "../../record/costs.js";
import { setOwn } from "../../record/objects.js";
import type { CodegenPart, FastReader } from "../decoder.js";
import type { FieldReader } from "../types.js";
import { inputWindow, WINDOW_BYTES } from "../window.js";
import { eachElement, frameSource } from "./frame.js";
import { bits, countOf, pairsIn } from "./masks.js";
import { isText, NEXT_CUT, nextText, TEXT_BINDINGS, textSource } from "./text.js";

/** The part of a reader that generates code for each Definition, which is several times as fast. */
export const codegen: CodegenPart = {
  defer: (layout, readers, eager) => new Deferred(() => compileReader(layout, readers), eager),
};

function compileReader(layout: Layout, readers: readonly FieldReader[]): FastReader | undefined {
  // Any frame in the window is then within the limit.
  if (layout.maxFrameBytes < WINDOW_BYTES || layout.nests) return undefined;
  const bindings = {
    ...TEXT_BINDINGS,
    readers,
    recordCost,
    setOwn,
    pairsIn,
    PilError,
    source: inputWindow,
    selectors: SELECTORS,
  };
  return build(layout, bindings, () => readerSource(layout, readers)) as FastReader | undefined;
}

function readerSource(layout: Layout, readers: readonly FieldReader[]): string {
  const { fields } = layout;
  const afterMasks = countFields(layout);
  const text = textSource(layout, afterMasks);
  const values = fields.map(({ index }) => `v${index}`).join();
  const total = readers.reduce((sum, { cost }) => sum + cost, recordCost(fields.length, true));
  const key = (field: Field): string => (field.shadows ? `[${quote(field)}]` : quote(field));
  const frame = frameSource(layout, {
    afterMasks,
    direct: (field, width) => directValue(field, width, layout),
    beforeVariable: text.beforeVariable,
    offset: (field) => offsetValue(field, layout, readers[field.index]!),
    empty: ({ index: i }, isNull) =>
      `v${i} = ${isNull} ? null : inherited?.valueFor(${i}, source);`,
  });
  return `const { view } = source;
${each(fields, bindField)}
${partialRecord(fields, readers, values)}
${text.definitions}
return (from, inherited, records) => {
let done = from | 0, frames = 0, budget = source.budget, record;
${text.beforeFrames}
try {
frames: while (done < limit) {
let ${values};
${frame}
if (complete) {
source.budget -= ${total};
record = { ${fields.map((field) => `${key(field)}: v${field.index}`).join(", ")} };
} else if (count >= ${fields.length / 2}) record = new Partial(count, ${values});
else record = Partial.call({}, count, ${values});
if (source.budget < 0) break;
budget = source.budget;
done = at;
frames++;
if (records === undefined) break;
records.push(record);
}
} catch (error) {
if (!(error instanceof PilError)) throw error;
}
${text.afterFrames}
source.budget = budget;
return records !== undefined ? done : done === source.length ? record : undefined;
};`;
}

function bindField({ index: i, width, isVariable, isArray }: Field): string {
  return each([
    width > 0 && `const readDirect${i} = readers[${i}].direct.read;`,
    isVariable && `const readOffset${i} = readers[${i}].${isArray ? "element" : "offset"}.read;`,
  ]);
}

/** With `new` it makes room for every field at once, which only a record that has most can afford. */
function partialRecord(
  fields: readonly Field[],
  readers: readonly FieldReader[],
  values: string,
): string {
  const store = (field: Field): string =>
    field.shadows
      ? `setOwn(this, ${quote(field)}, v${field.index})`
      : `this[${quote(field)}] = v${field.index}`;
  return `function Partial(count, ${values}) {
let cost = recordCost(count, false);
${each(fields, (field, i) => `if (v${i} !== undefined) { ${store(field)}; cost += ${readers[i]!.cost}; }`)}
source.budget -= cost;
return this;
}
Partial.prototype = Object.prototype;`;
}

function countFields(layout: Layout): string {
  const { length } = layout.fields;
  const all = wordsOf(layout).map((fields, w) => `present${w} === ${bits(fields)}`);
  return `const complete = ${all.join(" && ")}, count = complete ? ${length} : ${countOf("present", layout)};
${length > WIDEST_SPARSE ? `if (count < ${length >> 2}) break;` : ""}`;
}

function directValue(field: Field, width: string, layout: Layout): string {
  const { index: i, signed, selectorBits } = field;
  const plain = `v${i} = ${field.type === "UUID" ? NEXT_CUT : `readDirect${i}(source, at, at + ${width})`};`;
  if (selectorBits === 0) return plain;

  // `narrow` stays a signed 32-bit value: a larger one sends Chromium into a loop of recompiling.
  const asBigInt = field.width === 8 && layout.settings.int64 === "bigint";
  return `const spare = 32 - 8 * width;
const narrow = view.getInt32(at, true) << spare ${signed ? ">> spare" : ">>> spare | 0"};
if (selector === ${selectorOf(field, "narrow")}${signed ? "" : " && narrow >= 0"}) v${i} = ${asBigInt ? "BigInt(narrow)" : "narrow"};
else { ${plain} }`;
}

function offsetValue(field: Field, layout: Layout, { element }: FieldReader): string {
  const i = field.index;
  if (!element)
    return `v${i} = ${isText(field, layout) ? nextText("at", "end") : `readOffset${i}(source, at, end)`};`;
  // A loop for each array field, so that engines see one type of element in it and inline its code.
  const value =
    field.scalar === "STRING" ? nextText("from", "to") : `readOffset${i}(source, from, to)`;
  const before = `source.spend(${element.cost} * length);\nconst elements = v${i} = new Array(length);`;
  return eachElement(WIDTHS[field.scalar], before, `elements[i] = ${value};`);
}
