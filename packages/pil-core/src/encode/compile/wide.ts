import { each, inGroups, rootOf, wordsOf, type Line } from "../../compile/build.js";
import type { Field, Layout } from "../../definition/layout.js";
import type { Branch, TreeField, TreeNode } from "../../nesting/tree.js";
import { bindField, guarded, maskSource, stateAndDirectValue } from "./fields.js";
import { LoadSource } from "./load.js";
import { variableSource } from "./variable.js";

// One function for a wide Definition would be too long for engines to optimise. So a function for
// each object puts its values in a list, and two for each word of the mask write those that have any.
// Each returns -1 to give up the record.

/** An object with more keys than this is loaded in pieces. */
const PIECE = 128;

/** The source of the writer of a Definition that is too wide for one function. */
export function wideWriterSource(layout: Layout, longest: number): string {
  const { fields, maskBytes, longestHead, required } = layout;
  const loader = new LoadSource(layout);
  const functions: string[] = [];
  const define = (body: string): string => {
    const name = `load${functions.length}`;
    functions.push(`function ${name}(object, values, frame) {\n${body}\n}`);
    return name;
  };
  const call = (name: string, object: string): string =>
    `if (${name}(${object}, values, frame) === -1) return -1;`;

  /** Lists the values of some fields, and notes their words as having any. */
  function keep(some: readonly TreeField[]): string {
    const words = new Set(some.map(({ index }) => index >> 4));
    const store = ({ index: i }: TreeField): string => {
      const { selectorBits } = fields[i]!;
      const count = `if (v${i} !== undefined && v${i} !== null) frame.bits += ${selectorBits};`;
      return `values[${i}] = v${i};${selectorBits > 0 ? count : ""}`;
    };
    return each([
      each(some, store),
      each([...words], (w) => `values[${fields.length + w}] = true;`),
    ]);
  }

  const declare = (some: readonly TreeField[]): Line =>
    some.length > 0 && `let ${some.map(({ index }) => `v${index}`).join()};`;

  function handOn(nodes: readonly TreeNode[]): string {
    return each([
      keep(nodes.flatMap((node) => (node.kind === "leaf" ? [node.field] : []))),
      each(nodes, (node) => {
        const value = loader.variableOf(node);
        return node.kind !== "leaf" && `if (${value} !== undefined) ${call(branchOf(node), value)}`;
      }),
    ]);
  }

  function objectOf(branch: Branch): string {
    const nodes = [...branch.children.values()];
    const variables = (some: readonly TreeNode[]): string =>
      some.map((node) => loader.variableOf(node)).join();
    if (nodes.length <= PIECE) {
      return each([
        nodes.length > 0 && `let ${variables(nodes)};`,
        loader.keys("object", branch),
        handOn(nodes),
      ]);
    }
    const pieces = inGroups(nodes, PIECE / 2).map((some, k) => {
      const loads = some.map(
        (node, i) => `${loader.variableOf(node)} = object[${(k * PIECE) / 2 + i}]`,
      );
      return call(define(`const ${loads.join()};\n${handOn(some)}`), "found");
    });
    return each([loader.manyKeys("object", branch), ...pieces]);
  }

  function branchOf(branch: Branch): string {
    const { kind, own, rest } = branch;
    const held = [...(kind === "list" ? branch.fields : []), own, rest].filter((field) => !!field);
    const body = kind === "list" ? loader.list("object", branch) : objectOf(branch);
    return define(each([declare(held), loader.branch("object", branch, body), keep(held)]));
  }

  const root = define(objectOf(rootOf(layout)));
  const words = wordsOf(layout);
  return `const pauses = new Int32Array(${fields.length}), blank = Array.from({ length: ${fields.length + words.length} });
${each([...loader.definitions, ...functions])}
${each(fields, (field) => bindField(field, loader.columns[field.index]))}
const directs = [${words.map((some, w) => directPiece(layout, some, w)).join()}];
const variables = [${words.map((some) => variablePiece(some, longest)).join()}];
let pause = 0;
return (record, sink, start) => {
if (pause > 0) return pause--, -1;
if (typeof record !== "object" || start + ${longestHead} > sink.room) return -1;
const values = blank.slice(), frame = { start, offsets: 0, widths: start + ${maskBytes}, waiting: 0, bits: 0, table: 0, base: 0 };
${call(root, "record")}
${each(required, ({ index }) => `if (values[${index}] == null) return -1;`)}
let at = frame.widths + (frame.bits + 7 >> 3);
frame.bits = 0;
sink.bytes.fill(0, start, frame.widths);
${guarded(
  longest,
  `for (let w = 0; w < ${words.length}; w++) {
if (values[${fields.length} + w] !== undefined && (at = directs[w](values, sink, at, frame)) < 0) return -1;
}
if (frame.bits > 0) sink.bytes[frame.widths] = frame.waiting << 8 - frame.bits;
frame.table = at;
frame.base = at += 2 * frame.offsets;
sink.ceiling = start + ${longest};
for (let w = 0; w < ${words.length}; w++) {
if (values[${fields.length} + w] !== undefined) at = variables[w](values, sink, at, frame);
}`,
)}
};`;
}

function valuesOf(fields: readonly Field[]): string {
  return each(fields, ({ index: i }) => `let v${i} = values[${i}];`);
}

function directPiece(layout: Layout, fields: readonly Field[], w: number): string {
  return `(values, sink, at, frame) => {
const { bytes, view } = sink, { start } = frame;
let { offsets, widths, waiting, bits } = frame, mask${w} = 0;
${valuesOf(fields)}
${each(fields, stateAndDirectValue)}
${each(fields, ({ index: i, values }) => values && `values[${i}] = v${i};`)}
${maskSource(layout, w)}
frame.offsets = offsets; frame.widths = widths; frame.waiting = waiting; frame.bits = bits;
return at;
}`;
}

function variablePiece(word: readonly Field[], longest: number): string {
  const fields = word.filter(({ isVariable }) => isVariable);
  return `(values, sink, at, frame) => {
let { table, base } = frame;
${valuesOf(fields)}
${variableSource(fields, longest)}
frame.table = table;
return at;
}`;
}
