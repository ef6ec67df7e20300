import type { Codec } from "../../codec.js";
import { build, each } from "../../compile/build.js";
import type { Field, Layout } from "../../definition/layout.js";
import type { Branch, TreeNode } from "../../nesting/tree.js";
import {
  childrenOf,
  loadSource,
  member,
  safeRoot,
  variablesOf,
} from "../../patch/compile/objects.js";
import { isFixed, scalarBindings, withScalars } from "../../patch/compile/scalars.js";
import { equal } from "../../patch/equal.js";
import type { Entries } from "../../record/objects.js";

/**
 * Straight-line code for the everyday change, in which values of fixed width and dictionary entries
 * move and all else stays. It checks `given`, and then changes `row` in place, having first passed
 * `owner` to `beforeChange`. At anything else it does nothing and gives undefined, for the plain path.
 */
export type FastChange<Owner> = (row: Entries, given: unknown, owner: Owner) => true | undefined;

/** Generates it for whole records, or else for patches. */
export function compileChange<Owner>(
  codec: Codec,
  key: Field,
  isWhole: boolean,
  beforeChange: (owner: Owner) => void,
): FastChange<Owner> | undefined {
  const { layout } = codec;
  const root = safeRoot(layout);
  if (!root) return undefined;
  const variables = variablesOf(root);
  const body = (): string => `let ${variables.join()};
${compareObjects({ layout, isWhole }, root, "row", "given")}
if (v${key.index} !== undefined) return;
if (${variables.map((variable) => `${variable} === undefined`).join("&&")}) return true;
beforeChange(owner);
${stores(root, "row")}
return true;`;
  return build(layout, { ...scalarBindings(codec), equal, beforeChange }, () =>
    withScalars(layout, "row, given, owner", body()),
  ) as FastChange<Owner> | undefined;
}

function stores(node: TreeNode, place: string): string {
  if (node.kind === "object") {
    return each(childrenOf(node), (child) => stores(child, member(place, child)));
  }
  const variable = variablesOf(node)[0]!;
  return `if (${variable} !== undefined) ${place} = ${variable};`;
}

interface Job {
  readonly layout: Layout;
  readonly isWhole: boolean;
}

/** Here and below, `a` is the table's own value, as it was decoded, and `b` is the caller's. */
function compareObjects(job: Job, node: Branch, a: string, b: string): string {
  const children = childrenOf(node);
  const loadOwn = `if (${a}?.constructor !== Object) return;
${each(children, (child, i) => `const ${a}_${i} = ${member(a, child)};`)}`;
  const compareChild = (child: TreeNode, i: number): string => {
    const [old, value] = [`${a}_${i}`, `${b}_${i}`];
    return `if (${job.isWhole ? "" : `${value} !== undefined && `}!Object.is(${old}, ${value})) {
${compare(job, child, old, value)}
}`;
  };
  // Rare keys that a whole record lacks are a change.
  const load = job.isWhole && node.rest ? loadSource(a, node) : loadOwn;
  return each([loadSource(b, node), load, each(children, compareChild)]);
}

function compare(job: Job, node: TreeNode, a: string, b: string): string {
  const { fields } = job.layout;
  if (node.kind === "object") return compareObjects(job, node, a, b);
  if (node.kind === "list" || fields[node.field.index]!.isArray) {
    return `if (!Array.isArray(${a}) || !Array.isArray(${b}) || ${a}.length !== ${b}.length) return;
for (let i = 0; i < ${a}.length; i++) {
const old = ${a}[i], value = ${b}[i];
same: { ${sameElement(fields, node, "old", "value", node.kind === "list" && !!node.own)} continue; }
if (!equal(${a}, ${b})) return;
break;
}`;
  }
  const field = fields[node.field.index]!;
  const i = field.index;
  if (field.values) {
    return `if (${a} === undefined || typeof ${b} !== "string" || writers[${i}].ids[${b}] === undefined) return; v${i} = ${b};`;
  }
  if (!isFixed(field)) return `if (!equal(${a}, ${b})) return;`;
  return `if (${a} === undefined || ${b} == null) return;
const value = asRead${i}(${b});
if (!${sameScalar(field)}(${a}, value)) v${i} = value;`;
}

/** Statements that break unless two elements are surely the same. A ragged list's old ones may be anything. */
function sameElement(
  fields: readonly Field[],
  node: TreeNode,
  a: string,
  b: string,
  mayBeRagged: boolean,
): string {
  if (node.kind === "leaf") {
    const field = fields[node.field.index]!;
    const asRead = isFixed(field)
      ? `${sameScalar(field)}(${a}, asRead${field.index}(${b}))`
      : `equal(${a}, ${b})`;
    return `if (${b} == null || !(Object.is(${a}, ${b}) || ${asRead})) break same;`;
  }
  const hasAll = (object: string): string => `if (${object}?.constructor !== Object) break same;
{ let keys = 0; for (const key in ${object}) keys++; if (keys !== ${node.children.size}) break same; }`;
  const sameChild = (child: TreeNode): string =>
    sameElement(fields, child, member(a, child), member(b, child), mayBeRagged);
  const hasOld = mayBeRagged ? hasAll(a) : `if (${a} === undefined) break same;`;
  return each([hasAll(b), hasOld, each(childrenOf(node), sameChild)]);
}

/** The function that compares two of a field's values of fixed width. A time may be a Date. */
export function sameScalar({ scalar }: Field): string {
  return scalar.startsWith("TIMESTAMP") ? "equal" : "Object.is";
}
