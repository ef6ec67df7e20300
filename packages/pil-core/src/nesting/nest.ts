import type { Source } from "../bytes/source.js";
import type { CborRef } from "../cbor/ref.js";
import { describe } from "../errors/mismatch.js";
import { PilError } from "../errors/pil-error.js";
import { LIST_COST } from "../record/costs.js";
import { setOwn, tagOf, type Entries } from "../record/objects.js";
import { branchesOf, type Branch, type ObjectNode, type TreeField, type TreeNode } from "./tree.js";

/** A record's values by their fields' positions. ABSENT is undefined. */
export type Values = readonly unknown[];

/** The length of a column, or any number for another value. Null for NULL, and undefined for ABSENT. */
export type SizeOf = (field: TreeField) => number | null | undefined;

/** Refuses a branch's fields unless they say one thing. Returns the size of the first that is there. */
export function checkShape({ kind, own, fields }: Branch, sizeOf: SizeOf): ReturnType<SizeOf> {
  let first = own && sizeOf(own) !== undefined ? own : undefined;
  if (!first && kind === "object") return undefined;
  for (const field of fields) {
    const size = sizeOf(field);
    if (size === undefined) continue;
    first ??= field;
    if (first !== own && size === sizeOf(first)) continue;
    const wanted = first === own ? "nothing beside" : `length ${sizeOf(first)}, like`;
    const detail = `Expected ${wanted} ${describe(first.name)}, found ${first === own ? "a value" : size}`;
    throw new PilError("malformed", "nested-shape", detail, { field: field.name });
  }
  return first && sizeOf(first);
}

/** What each element of a list takes from `maxValues`, apart from its values. */
export function elementCost(list: Branch): number {
  return LIST_COST * (1 + branchesOf(list).length);
}

/** The nested record that some values make. Its objects are charged to `source`, if there is one. */
export function nest(tree: ObjectNode, values: Values, source?: Source): Entries {
  const sizeOf: SizeOf = ({ index }) => {
    const value = values[index] as { length?: number } | null | undefined;
    return value === null || value === undefined ? value : (value.length ?? 0);
  };

  /** Within a list, `row` is the element's number. */
  function valueOf(node: TreeNode, row?: number): unknown {
    if (node.kind === "leaf") {
      const value = values[node.field.index];
      return row === undefined ? value : (value as unknown[] | undefined)?.[row];
    }
    const length = checkShape(node, sizeOf);
    const own = node.own && values[node.own.index];
    if (own !== undefined) return own;
    if (node.kind === "object") {
      const object = objectOf(node, row);
      if (object && row === undefined) source?.spend(LIST_COST);
      return object;
    }
    if (typeof length !== "number") return length;
    source?.spend(length * elementCost(node));
    return Array.from({ length }, (_, i) => objectOf(node, i));
  }

  function objectOf({ children, rest }: Branch, row?: number): Entries | undefined {
    let object: Entries | undefined;
    for (const child of children.values()) {
      const value = valueOf(child, row);
      if (value !== undefined) setOwn((object ??= {}), child.key, value);
    }
    const rare = rest && (values[rest.index] as Entries | undefined);
    return rare ? withRare(object ?? {}, entriesIn(rare)) : object;
  }

  return objectOf(tree) ?? {};
}

/** A map as an object. Those of an exact flat twin come as a CborRef, whose values stay exact. */
export function entriesIn(map: object): Entries {
  if (tagOf(map) !== "CborRef") return map as Entries;
  return Object.fromEntries(
    Array.from((map as CborRef).entries(), ([key, value]) => [key.value() as string, value]),
  );
}

/** Adds an object's rare keys to it. */
export function withRare(object: Entries, rare: Entries): Entries {
  for (const key of Object.keys(rare)) setOwn(object, key, rare[key]);
  return object;
}
