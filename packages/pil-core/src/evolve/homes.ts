import { rootOf } from "../compile/build.js";
import type { Field, Layout } from "../definition/layout.js";
import { DYNAMIC } from "../definition/types.js";
import { keyOf, needsJsonKey } from "../json/keys.js";
import { pathOf, type Path } from "../nesting/names.js";
import type { ObjectNode, TreeField, TreeNode } from "../nesting/tree.js";

// Where the values of one Definition's fields lie in another's, by their paths in the JSON form.

/** A field's path in the JSON form, whether or not its Definition is nested. */
export function jsonPathOf({ nests }: Layout, field: Field): Path {
  if (field.name === DYNAMIC) return { keys: [], listAt: -1, isRest: true };
  const path = nests ? pathOf(field.name)! : { keys: [field.name], listAt: -1, isRest: false };
  const isRenamed = path.keys.length === 1 && !field.branch && keyOf(field) !== field.name;
  return isRenamed ? { ...path, keys: [keyOf(field)] } : path;
}

/** The tree of that form. Its root holds dynamic fields as any object does its rare keys. */
export function jsonTreeOf(layout: Layout): ObjectNode {
  const { fields } = layout;
  const root: ObjectNode = {
    kind: "object",
    key: "",
    name: "",
    children: new Map(),
    fields: [...fields],
  };
  for (const node of rootOf(layout).children.values()) {
    const key =
      node.kind === "leaf" ? jsonPathOf(layout, fields[node.field.index]!).keys[0] : node.key;
    if (key === undefined) root.rest = fields[layout.indexes[DYNAMIC]!]!;
    else root.children.set(key, { ...node, key });
  }
  return root;
}

/** The CBOR field of a tree whose value may have, somewhere within it, what lies at a path. */
export function holderOf(tree: ObjectNode, { keys, listAt, isRest }: Path): TreeField | undefined {
  let node: TreeNode = tree;
  for (const [depth, key] of keys.entries()) {
    const child: TreeNode | undefined = node.children.get(key);
    if (!child) return depth === 0 && needsJsonKey(key) ? undefined : node.rest;
    if (depth === keys.length - 1 && !isRest) return undefined;
    if (child.kind === "leaf") return child.field.type.includes("CBOR") ? child.field : undefined;
    if ((child.kind === "list") !== (depth === listAt)) return child.own;
    node = child;
  }
  return undefined;
}

/** The node at a path, if the tree has the same objects and list on the way. */
export function nodeAt(tree: ObjectNode, { keys, listAt }: Path): TreeNode | undefined {
  let node: TreeNode | undefined = tree;
  for (const [depth, key] of keys.entries()) {
    if (node?.kind !== (depth > 0 && depth - 1 === listAt ? "list" : "object")) return undefined;
    node = node.children.get(key);
  }
  return node;
}
