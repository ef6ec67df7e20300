import type { Sink } from "../../bytes/sink.js";
import { build, each, isWide, rootOf, withWidths, wordsOf } from "../../compile/build.js";
import type { Field, Layout } from "../../definition/layout.js";
import { PilError } from "../../errors/pil-error.js";
import { SELECTORS } from "../../frame/adaptive.js";
import { FIRST_WIDE } from "../../frame/extended.js";
import type { Branch } from "../../nesting/tree.js";
import { writeIfAscii } from "../../text/write.js";
import { isList } from "../array.js";
import { putNarrow } from "../numbers.js";
import type { FieldWriter } from "../types.js";
import { bindField, guarded, maskSource, stateAndDirectValue } from "./fields.js";
import { loadBindings, LoadSource } from "./load.js";
import { variableSource } from "./variable.js";
import { wideWriterSource } from "./wide.js";

/**
 * Straight-line code that writes an ordinary record and returns the frame's end. It holds guards,
 * not rules: at anything unusual it returns -1, and the plain writer starts the frame again.
 */
export type FastWriter = (record: unknown, sink: Sink, start: number) => number;

/** Generates a Definition's writer from its fields' entries in the type table. */
export function compileWriter(
  layout: Layout,
  writers: readonly FieldWriter[],
): FastWriter | undefined {
  const calls = { ...loadBindings(layout), isList, putNarrow, writeIfAscii };
  const bindings = { ...calls, writers, PilError, selectors: SELECTORS };
  const longest = Math.min(layout.maxFrameBytes, FIRST_WIDE - 1);
  const generate = (): string =>
    (isWide(layout) ? wideWriterSource : writerSource)(layout, longest);
  return build(layout, bindings, generate, true) as FastWriter | undefined;
}

function writerSource(layout: Layout, longest: number): string {
  const { fields, maskBytes, longestHead } = layout;
  const words = wordsOf(layout);
  const loader = new LoadSource(layout);
  const load = objectSource(loader, "record", rootOf(layout));
  const variable = fields.filter(({ isVariable }) => isVariable);
  const write = each([
    withWidths(selectorBitsOf(fields), each(fields, stateAndDirectValue)),
    each(words, (_, w) => maskSource(layout, w)),
    variable.length > 0 &&
      `let table = at;
const base = at += 2 * offsets;
sink.ceiling = start + ${longest};
${variableSource(variable, longest)}`,
  ]);
  return `const pauses = new Int32Array(${fields.length});
${each(loader.definitions)}
${each(fields, (field) => bindField(field, loader.columns[field.index]))}
return (record, sink, start) => {
if (typeof record !== "object" || start + ${longestHead} > sink.room) return -1;
let ${fields.map(({ index }) => `v${index}`).join()};
${load}
${each(layout.required, ({ index: i }) => `if (v${i} == null) return -1;`)}
const { bytes, view } = sink;
let ${words.map((_, w) => `mask${w} = 0`).join()}, offsets = 0, at = start + ${maskBytes};
${guarded(longest, write)}
};`;
}

/** Loads an object's values, and then those of all that is within it. */
function objectSource(loader: LoadSource, object: string, branch: Branch): string {
  const inner = [...branch.children.values()].filter((node) => node.kind !== "leaf");
  const load = (node: Branch): string => {
    const value = loader.variableOf(node);
    const usual =
      node.kind === "list" ? loader.list(value, node) : objectSource(loader, value, node);
    return `if (${value} !== undefined) ${loader.branch(value, node, usual)}`;
  };
  return each([
    each(inner, (node) => `let ${loader.variableOf(node)};`),
    `{ ${loader.keys(object, branch)} }`,
    each(inner, load),
  ]);
}

/** For `withWidths`: the bits that each adaptive field's value takes. */
export function selectorBitsOf(fields: readonly Field[]): string[] {
  return fields
    .filter(({ selectorBits }) => selectorBits)
    .map(({ index, selectorBits }) => `(v${index} == null ? 0 : ${selectorBits})`);
}
