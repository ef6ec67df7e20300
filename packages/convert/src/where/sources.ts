import { DYNAMIC, keyOf } from "@pilpack/core/forms";
import { pathOf, type TreeField, type TreeNode, treeOf } from "@pilpack/core/nesting";
import { asNested, pathsFor } from "../formats/text/fields.js";
import type { AnyDefinition } from "../options.js";

/** A field in which a record may have the value that a name asks for. */
export interface Source {
  readonly field: TreeField;
  /**
   * The field has that `value`, or is a `column` with one for each element of a list. Or the name is
   * that of an `object` or a `list`, and the field is a part of it.
   */
  readonly role: "value" | "column" | "object" | "list";
  /** Whether the name is that of an object or a list. */
  readonly isBranch?: boolean;
  /** Where the value lies within the field's CBOR. */
  readonly keys: readonly string[];
}

/** Every such field of a Definition. */
export function sourcesOf(definition: AnyDefinition, name: string): Source[] {
  const tree = treeOf(asNested(definition))!;
  const children = new Map(
    Array.from(tree.children, ([key, node]) => [
      node.kind === "leaf" ? keyOf({ ...node.field, name: key }) : key,
      node,
    ]),
  );
  return pathsFor(definition, name).flatMap((path) => {
    const keys = pathOf(path)?.keys ?? [path];
    const node = children.get(keys[0]!) ?? tree.children.get(keys[0]!);
    return node
      ? under(node, keys.slice(1), false)
      : under(tree.children.get(DYNAMIC)!, keys, false);
  });
}

function under(node: TreeNode, keys: readonly string[], isInList: boolean): Source[] {
  if (node.kind === "leaf")
    return [{ field: node.field, role: isInList ? "column" : "value", keys }];
  const whole = (field: TreeField | undefined): Source[] =>
    field ? [{ field, role: "value", keys }] : [];
  if (keys.length === 0) {
    const role = isInList ? "column" : node.kind;
    const parts = node.fields.map((field): Source => ({ field, role, keys }));
    return [...whole(node.own), ...parts].map((source) => ({ ...source, isBranch: true }));
  }
  const child = node.children.get(keys[0]!);
  const inner = child
    ? under(child, keys.slice(1), isInList || node.kind === "list")
    : whole(node.rest);
  return [...whole(node.own), ...inner];
}
