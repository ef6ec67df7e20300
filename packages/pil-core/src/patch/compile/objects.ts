// Source for the objects of records and patches. What has changed is in `v0` and so on, by the
// position of a leaf's field or of a list's first column; the others are undefined.

import { each, rootOf, WIDEST_SPARSE } from "../../compile/build.js";
import type { Layout } from "../../definition/layout.js";
import type { Branch, TreeNode } from "../../nesting/tree.js";

/** The root of a layout's records, unless a key is one that `Object.prototype` would lend. */
export function safeRoot(layout: Layout): Branch | undefined {
  const isSafe = (node: TreeNode): boolean =>
    !(node.key in Object.prototype) && (node.kind === "leaf" || childrenOf(node).every(isSafe));
  const root = rootOf(layout);
  return isSafe(root) ? root : undefined;
}

/** A branch's children, in order. */
export function childrenOf({ children }: Branch): TreeNode[] {
  return [...children.values()];
}

/** An expression for a node's value in its parent. */
export function member(object: string, { key }: TreeNode): string {
  return `${object}[${JSON.stringify(key)}]`;
}

/** The variables for what has changed at or under a node. */
export function variablesOf(node: TreeNode): string[] {
  if (node.kind === "object") return childrenOf(node).flatMap(variablesOf);
  return [`v${(node.kind === "leaf" ? node.field : node.fields[0]!).index}`];
}

function anyDefined(variables: readonly string[]): string {
  return variables.map((variable) => `${variable} !== undefined`).join("||") || "false";
}

/**
 * Loads a caller's `object` into `object_0` and so on, or returns unless it is plain and has a value
 * for each key and a child for each value. Only the root may be empty, as `{}` does not merge.
 */
export function loadSource(object: string, node: Branch, isWhole = false): string {
  const children = childrenOf(node);
  const keys = `${object}Keys`;
  // The plain path is the quicker for a wide record with few keys.
  const fewest = isWhole && children.length > WIDEST_SPARSE ? children.length >> 2 : +!!node.name;
  return `if (${object}?.constructor !== Object) return;
let ${keys} = 0;
for (const key in ${object}) ${keys}++;
if (${keys} < ${fewest}) return;
${each(children, (child, i) => `const ${object}_${i} = ${member(object, child)}; if (${object}_${i} !== undefined) ${keys}--;`)}
if (${keys} !== 0) return;`;
}

/** Declares `target` as the patch of what has changed. */
export function patchSource(target: string, node: Branch): string {
  const put = (child: TreeNode, i: number): string => {
    const variables = variablesOf(child);
    const value = child.kind === "object" ? `${target}_${i}` : variables[0]!;
    const inner = child.kind === "object" ? patchSource(value, child) : "";
    return `if (${anyDefined(variables)}) { ${inner} ${member(target, child)} = ${value}; }`;
  };
  return `const ${target} = {};\n${each(childrenOf(node), put)}`;
}

/**
 * Declares `target` as a copy of `old` with the changes, sharing all else. It gives up where a key
 * would be new, as that has a place among the others. `check` may test each object that is copied.
 */
export function mergedSource(
  target: string,
  old: string,
  node: Branch,
  giveUp: string,
  check: (object: string, node: Branch) => string = (object) =>
    `if (${object}?.constructor !== Object) ${giveUp}`,
): string {
  const put = (child: TreeNode, i: number): string => {
    const variables = variablesOf(child);
    const [value, was] = [`${target}_${i}`, `${old}_${i}Was`];
    const change =
      child.kind === "object"
        ? `${mergedSource(value, was, child, giveUp, check)} ${member(target, child)} = ${value};`
        : `if (${was} === undefined) ${giveUp} ${member(target, child)} = ${variables[0]!};`;
    return `if (${anyDefined(variables)}) { const ${was} = ${member(old, child)};\n${change} }`;
  };
  const children = childrenOf(node);
  const olds = children.map((child) => member(old, child));
  // A literal is several times as fast as spreading, but only right for an object with just these keys.
  const literal =
    !node.rest &&
    `${olds.map((value) => `${value} !== undefined`).join("&&")} ? { ${children.map(({ key }, i) => `${JSON.stringify(key)}: ${olds[i]!}`).join()} } : `;
  return `${check(old, node)}\nconst ${target} = ${literal || ""}{ ...${old} };\n${each(children, put)}`;
}
