// Straight-line code for ordinary records. It holds guards, not rules: at anything unusual it gives
// undefined, and the plain path finishes or says what is wrong.

import type { Codec } from "../../codec.js";
import { build, each } from "../../compile/build.js";
import type { Layout } from "../../definition/layout.js";
import type { Branch, TreeNode } from "../../nesting/tree.js";
import type { Entries } from "../../record/objects.js";
import { fieldsOf, sameList, sameValue, type Kept } from "../changes.js";
import { equal } from "../equal.js";
import {
  childrenOf,
  loadSource,
  mergedSource,
  patchSource,
  safeRoot,
  variablesOf,
} from "./objects.js";
import { isFixed, scalarBindings, withScalars } from "./scalars.js";

/** The patch between two records, which is yet to be checked. */
export type FastDiff = (
  before: unknown,
  after: unknown,
  kept: Kept,
  areDecoded: boolean,
) => Entries | undefined;
/** A record with a patch that has been checked. */
export type FastMerge = (before: unknown, patch: unknown) => Entries | undefined;

/** Generates a Definition's `diff`. */
export function compileDiff(codec: Codec): FastDiff | undefined {
  const { layout } = codec;
  const root = safeRoot(layout);
  if (!root) return undefined;
  const { fields, branches } = layout;
  const calls = { equal, sameValue, sameList, codec, fields, branches };
  const body = (): string => `let ${variablesOf(root).join()};
${compareObjects(layout, root, "a", "b")}
${patchSource("patch", root)}
return patch;`;
  return build(layout, { ...scalarBindings(codec.lossless), ...calls }, () =>
    withScalars(layout, "a, b, kept, areDecoded", body()),
  ) as FastDiff | undefined;
}

function compareObjects(layout: Layout, node: Branch, a: string, b: string): string {
  return each([
    loadSource(a, node, true),
    loadSource(b, node),
    each(childrenOf(node), (child, i) => compare(layout, child, `${a}_${i}`, `${b}_${i}`)),
  ]);
}

function compare(layout: Layout, node: TreeNode, a: string, b: string): string {
  if (node.kind === "object") {
    const staysNull = node.own ? `${a} === null && ${b} === null && !kept[${node.own.index}]` : 0;
    return `if (!(${a} === undefined && ${b} === undefined || ${staysNull})) {
${compareObjects(layout, node, a, b)}
}`;
  }
  const fields = fieldsOf(node).map(({ index }) => layout.fields[index]!);
  const field = fields[0]!;
  const i = field.index;
  const isKept = fields.map(({ index }) => `kept[${index}]`).join("||");
  const isSame =
    node.kind === "list"
      ? `sameList(codec, branches[${layout.branches.indexOf(node)}], ${a}, ${b})`
      : isFixed(field) && !field.isArray
        ? `${a} !== null && ${b} !== null && Object.is(asRead${i}(${a}), asRead${i}(${b}))`
        : `sameValue(codec, fields[${i}], ${a}, ${b})`;
  // Only the plain path knows which of a list's fields have a value to keep.
  const unlessList = node.kind === "list" ? `if (${isKept}) return;` : "";
  return `if (${b} === undefined) { if (${a} !== undefined) return; }
else { ${unlessList} if (${a} === undefined || ${isKept} || !(Object.is(${a}, ${b}) || (areDecoded ? equal(${a}, ${b}) : ${isSame}))) ${variablesOf(node)[0]!} = ${b}; }`;
}

/** Generates a Definition's `applyPatch`. */
export function compileMerge(layout: Layout): FastMerge | undefined {
  const root = safeRoot(layout);
  if (!root) return undefined;
  const check = (object: string, node: Branch): string => loadSource(object, node, true);
  return build(
    layout,
    {},
    () => `return (before, patch) => {
let ${variablesOf(root).join()};
${loadPatch("patch", root)}
${mergedSource("merged", "before", root, "return;", check)}
return merged;
};`,
  ) as FastMerge | undefined;
}

function loadPatch(object: string, node: Branch): string {
  const take = (child: TreeNode, i: number): string => {
    const value = `${object}_${i}`;
    return child.kind === "object"
      ? `if (${value} !== undefined) { ${loadPatch(value, child)} }`
      : `${variablesOf(child)[0]!} = ${value};`;
  };
  return `${loadSource(object, node)}\n${each(childrenOf(node), take)}`;
}
