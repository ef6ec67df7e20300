import { each, WIDEST_SPARSE } from "../../compile/build.js";
import { indexOf, type Layout } from "../../definition/layout.js";
import { isSteady } from "../../nesting/split.js";
import type { Branch, TreeNode } from "../../nesting/tree.js";
import { getOwn, isPlainObject, setOwn } from "../../record/objects.js";

/** Up to this many keys, running through them is quicker than looking one up, as they compare by address. */
const FEW_KEYS = 24;

/** After a sparse record, so many more go to the plain writer untried. */
const SPARSE_PAUSE = 128;

/** What the source of this file needs in scope. */
export function loadBindings({ branches }: Layout): object {
  return { getOwn, indexOf, isPlainObject, isSteady, setOwn, branches };
}

/**
 * Source that gets a record's values into `v0` and so on, which the caller declares, or else returns
 * -1. The value of a column is its whole list.
 */
export class LoadSource {
  /** The constants that the statements so far need. */
  readonly definitions: string[] = [];
  /** By column, an expression for its value in `element`. */
  readonly columns: (string | undefined)[] = [];
  readonly #numbers: Map<TreeNode, number>;
  readonly #isNested: boolean;

  constructor({ branches, nests }: Layout) {
    this.#numbers = new Map(branches.map((branch, k) => [branch, k]));
    this.#isNested = !!nests;
  }

  /** The variable for a node's value. */
  variableOf(node: TreeNode): string {
    return node.kind === "leaf" ? `v${node.field.index}` : `o${this.#numbers.get(node)!}`;
  }

  /** Runs `usual` if a branch's `value`, which is not undefined, is of the branch's kind. */
  branch(value: string, branch: Branch, usual: string): string {
    const { kind, own } = branch;
    const test =
      kind === "list"
        ? `Array.isArray(${value})`
        : `typeof ${value} === "object" && ${value} !== null`;
    const asColumns =
      kind === "list"
        ? `if (${value} !== null) return -1; ${setColumns(branch, "null")}`
        : "return -1;";
    return `if (${test}) {\n${usual}\n} else { ${own ? `v${own.index} = ${value};` : asColumns} }`;
  }

  /**
   * Loads an object's keys. One with as many as it has children, and a value for each, has no misspelt
   * key. Any other is read within `for…in`, as loads by name slow down once they have seen many shapes.
   */
  keys(object: string, branch: Branch): string {
    const nodes = [...branch.children.values()];
    const { length } = nodes;
    const [lately, many] = [`lately${this.definitions.length}`, length > FEW_KEYS];
    this.definitions.push(`const ${lately} = { partial: false };`);
    const isSparse = !this.#isNested && length > WIDEST_SPARSE;
    const load = `switch (${many ? this.#nextIndex(branch) : "key"}) {
${each(nodes, (node, i) => `case ${many ? i : JSON.stringify(node.key)}: ${this.variableOf(node)} = value; continue;`)}
}`;
    const byKey = `${each(nodes, (node) => `${this.variableOf(node)} = undefined;`)}
${eachKey(object, branch, load)}
${isSparse ? "" : `${lately}.partial = count !== ${length};`}`;
    if (length === 0 || nodes.some(({ key }) => key in Object.prototype)) return byKey;
    return `let keys = 0;
if (!${lately}.partial) for (const key in ${object}) keys++;
${isSparse ? `if (keys < ${length >> 2}) return -1;` : ""}
if (keys !== ${length} || ${object}.constructor !== Object
${each(nodes, (node) => `|| (${this.variableOf(node)} = ${member(object, node.key)}) === undefined`)}) {
${byKey}
}`;
  }

  /** The same for more keys than one function has room for. Their values go in the list `found`. */
  manyKeys(object: string, branch: Branch): string {
    const { size } = branch.children;
    const load = `if ((${this.#nextIndex(branch)}) >= 0) { found[index] = value; continue; }`;
    // The plain writer is the quicker for a flat record with few keys, and the next are likely to be such.
    const unlessSparse =
      !this.#isNested && `if (count < ${size >> 2}) { pause = ${SPARSE_PAUSE}; return -1; }`;
    return each([
      `const found = blank.slice(0, ${size});`,
      eachKey(object, branch, load),
      unlessSparse,
    ]);
  }

  /** An expression that sets `index` to that of the child for `key`, or -1. Keys mostly come in order. */
  #nextIndex({ children }: Branch): string {
    const id = this.definitions.length;
    this.definitions.push(
      `const keys${id} = ${JSON.stringify([...children.keys()])}, indexes${id} = indexOf(keys${id});`,
    );
    return `index = ++index < ${children.size} && keys${id}[index] === key ? index : indexes${id}[key] ?? -1`;
  }

  /** Checks an array. Its first element says which columns there are, and each must have those and no more. */
  list(list: string, branch: Branch): string {
    const ragged = branch.own
      ? `if (isSteady(branches[${this.#numbers.get(branch)!}], ${list})) return -1; ${setColumns(branch, "undefined")} v${branch.own.index} = ${list};`
      : "return -1;";
    return `const length = ${list}.length;
let i = 0;
if (length === 0) { ${setColumns(branch, list)} }
elements: for (; i < length; i++) {
const element = ${list}[i];
${this.#element("element", "element", branch, list)}
}
if (i < length) { ${ragged} }`;
  }

  /** Checks an `object` within an element, where the expression `path` finds it. */
  #element(object: string, path: string, { children }: Branch, list: string): string {
    const check = (node: TreeNode): string => {
      const [variable, inner] = [this.variableOf(node), member(path, node.key)];
      if (node.kind !== "leaf") {
        return `{ const ${variable} = ${member(object, node.key)};
if (${variable} !== undefined) { keys--; { ${this.#element(variable, inner, node, list)} } }
else if (${node.fields.map(({ index }) => `v${index}`).join("||")}) break elements; }`;
      }
      this.columns[node.field.index] = inner;
      return `{ const value = ${member(object, node.key)};
if (value !== undefined && value !== null) { keys--; if (i === 0) ${variable} = ${list}; else if (${variable} === undefined) break elements; }
else if (value === null || ${variable} !== undefined) break elements; }`;
    };
    return `if (typeof ${object} !== "object" || ${object} === null || ${object}.constructor !== Object && !isPlainObject(${object})) break elements;
let keys = 0;
for (const key in ${object}) keys++;
if (keys === 0) break elements;
${each([...children.values()], check)}
if (keys !== 0) break elements;`;
  }
}

/** A loop in which `load` takes the `value` of each `key` that has a child, and goes on to the next. */
function eachKey(object: string, { name, own, rest }: Branch, load: string): string {
  const rare =
    rest &&
    `if (value !== undefined && Object.hasOwn(${object}, key)) setOwn(v${rest.index} ??= {}, key, value); else `;
  const asEmpty = own ?? rest;
  return `if (!isPlainObject(${object})) return -1;
let index = -1, count = 0;
for (const key in ${object}) {
const value = ${object}[key];
if (value !== undefined) count++;
${load}
${rare ?? ""}return -1;
}
${name && `if (count === 0) ${asEmpty ? `v${asEmpty.index} = {};` : "return -1;"}`}`;
}

function member(object: string, key: string): string {
  const quoted = JSON.stringify(key);
  return key in Object.prototype ? `getOwn(${object}, ${quoted})` : `${object}[${quoted}]`;
}

function setColumns({ fields }: Branch, value: string): string {
  return each(fields, ({ index }) => `v${index} = ${value};`);
}
