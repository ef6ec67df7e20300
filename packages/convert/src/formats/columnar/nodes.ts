import type { Definition, FieldDescription, TypeName } from "@pilpack/core";
import { COLUMN_TYPE, DYNAMIC, keyOf } from "@pilpack/core/forms";
import { type Leaf, type TreeNode, treeOf } from "@pilpack/core/nesting";

/**
 * What fills each column of a Definition, by the column's name: a field or, if it is nested, an object
 * or a list. A field's column has its JSON key, unless `@fields` itself needs that.
 */
export function nodesOf(definition: Definition): Map<string, TreeNode> {
  const nodes = [
    ...(treeOf(definition)?.children.values() ??
      definition.fields.map((field, index): Leaf => {
        const { name } = field;
        return { kind: "leaf", key: name, name, field: { ...field, index } };
      })),
  ];
  const hasDynamic = nodes.some(({ key }) => key === DYNAMIC);
  return new Map(
    nodes.map((node) => {
      const key = node.kind === "leaf" ? keyOf({ ...node.field, name: node.key }) : node.key;
      return [hasDynamic && key === DYNAMIC ? node.key : key, node];
    }),
  );
}

/** A leaf's field or, within a list, the field that one element's value would have. */
export function singleFieldOf({ field }: Leaf, isInList: boolean): FieldDescription {
  if (!isInList) return field;
  const annotations = { ...field.annotations, [COLUMN_TYPE]: undefined };
  return { ...field, type: field.type.slice("ARRAY<".length, -1) as TypeName, annotations };
}
