import {
  build,
  each,
  isWide,
  rootOf,
  selectorOf,
  WIDEST_SPARSE,
  wordsOf,
} from "../../compile/build.js";
import { Deferred } from "../../compile/deferred.js";
import type { Field, Layout } from "../../definition/layout.js";
import { WIDTHS } from "../../definition/types.js";
import { PilError } from "../../errors/pil-error.js";
import { SELECTORS } from "../../frame/adaptive.js";
import type { Branch } from "../../nesting/tree.js";
import { recordCost } from "../../record/costs.js";
import type { CodegenPart, FastReader } from "../decoder.js";
import type { FieldReader } from "../types.js";
import { inputWindow, WINDOW_BYTES } from "../window.js";
import { eachElement, frameSource } from "./frame.js";
import { anyOf, bits, countOf, pairsIn } from "./masks.js";
import { sharedMakers } from "./key-lists.js";
import { compileMaker, OBJECT_BINDINGS, ObjectSource } from "./objects.js";
import { isText, lookAhead, NEXT_CUT, nextText, TEXT_BINDINGS, textSource } from "./text.js";
import { compileWideReader } from "./wide.js";

/** The part of a reader that generates code for each Definition, which is several times as fast. */
export const codegen: CodegenPart = {
  defer: (layout, readers, eager) =>
    isWide(layout)
      ? { wide: new Deferred(() => compileWideReader(layout, readers), eager) }
      : { fast: new Deferred(() => compileReader(layout, readers), eager) },
  compileMaker,
  sharedMakers,
};

function compileReader(layout: Layout, readers: readonly FieldReader[]): FastReader | undefined {
  // Any frame in the window is then within the limit.
  if (layout.maxFrameBytes < WINDOW_BYTES) return undefined;
  const bindings = {
    ...TEXT_BINDINGS,
    readers,
    recordCost,
    ...OBJECT_BINDINGS,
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
  const objects = new ObjectSource(layout, readers, "break;");
  const record = objectSource(layout, objects, rootOf(layout), "record");
  const frame = frameSource(layout, {
    afterMasks,
    direct: (field, width) => directValue(field, width, layout),
    beforeField: (field, previous) =>
      isText(field, layout) && !(previous && isText(previous, layout)) && lookAhead("at"),
    offset: (field) => offsetValue(field, layout, readers[field.index]!),
    empty: ({ index: i }, isNull) =>
      `v${i} = ${isNull} ? null : inherited?.valueFor(${i}, source);`,
  });
  return `const { view } = source;
${each(fields, bindField)}
${each(objects.definitions)}
${text.definitions}
return (from, inherited, records) => {
let done = from | 0, frames = 0, budget = source.budget, record;
${text.beforeFrames}
try {
frames: while (done < limit) {
let ${values};
${frame}
source.budget -= complete ? ${recordCost(fields.length, true)} : recordCost(count, false);
${record}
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

/** Makes an object as `target`, and first all that is within it. */
function objectSource(
  layout: Layout,
  objects: ObjectSource,
  branch: Branch,
  target: string,
): string {
  const nodes = [...branch.children.values()];
  const slots = nodes.map((node) => objects.slotOf(node));
  if (!layout.nests)
    return objects.object(target, slots, "complete", `count < ${slots.length / 2}`);
  const inner = each(nodes, (node, i) => {
    if (node.kind === "leaf") return undefined;
    const { value } = slots[i]!;
    const body =
      node.kind === "list"
        ? objects.list(value, node)
        : objectSource(layout, objects, node, value) + objects.rest(value, node);
    return each([
      `let ${value};\nif (${anyOf("present", node.fields)}) {\n${body}\n}`,
      objects.own(value, node),
    ]);
  });
  return each([inner, objects.object(target, slots)]);
}

/** A flat frame with few of many fields is left to the plain reader. */
function countFields(layout: Layout): string {
  const { length } = layout.fields;
  const all = wordsOf(layout).map((fields, w) => `present${w} === ${bits(fields)}`);
  return `const complete = ${all.join(" && ")}, count = complete ? ${length} : ${countOf("present", layout)};
${length > WIDEST_SPARSE && !layout.nests ? `if (count < ${length >> 2}) break;` : ""}`;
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
  const before = `source.spend(${element.cost} * length);\nconst elements = v${i} = new Array(length);${field.scalar === "STRING" ? lookAhead("first") : ""}`;
  return eachElement(WIDTHS[field.scalar], before, `elements[i] = ${value};`);
}
