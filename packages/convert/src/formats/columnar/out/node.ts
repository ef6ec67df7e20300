import { type FieldForm, formOf } from "@pilpack/core/forms";
import type { Field } from "@uwdata/flechette";
import { shapeOf, typeOf } from "../in/shapes.js";
import { childrenOf } from "../types.js";

/** A column to write, or a part of one. */
export interface OutNode {
  /** Its name and its type in the file. */
  readonly field: Field;
  /** What messages and the list of ABSENT columns call it. */
  readonly name: string;
  readonly children: readonly OutNode[];
  /** The form that its values have before they take its type. Only a node with no children has one. */
  readonly form?: FieldForm;
  /** Whether its type only holds some of a value's keys, as they were chosen. */
  readonly isPartial?: boolean;
}

/** The node of a type. `form` is that of the field which holds its values, or its elements. */
export function nodeOf(field: Field, name: string, form?: FieldForm): OutNode {
  const inner = childrenOf(field.type);
  const shape = shapeOf(field);
  if (shape.kind !== "plain" && shape.kind !== "json")
    return { field, name, children: inner.map((child) => nodeOf(child, name, form)) };
  return {
    field,
    name,
    children: [],
    form: form ?? formOf({ type: typeOf(shape), annotations: {} }),
  };
}
