import { unknownField } from "../definition/layout.js";
import { describe, mismatch } from "../errors/mismatch.js";
import { invalid, type PilError } from "../errors/pil-error.js";
import { getOwn, isRecordLike, setOwn, type Entries } from "../record/objects.js";
import { nameOf } from "./names.js";
import { insideOf, type Branch, type ListNode, type ObjectNode, type TreeNode } from "./tree.js";

/** A nested record's values by their fields' positions. It checks the shape, and not the values. */
export function leavesOf(tree: ObjectNode, record: unknown): unknown[] {
  if (!isRecordLike(record)) throw mismatch("a record", record);
  const values = new Array<unknown>(tree.fields.length);
  splitObject(tree, record, values);
  return values;
}

/** Puts what a node's value says in `values`. */
export function split(node: TreeNode, value: unknown, values: unknown[]): void {
  if (node.kind === "leaf") values[node.field.index] = value;
  else if (node.kind === "list") splitList(node, value, values);
  else if (!isRecordLike(value) || !splitObject(node, value, values)) {
    if (node.own) values[node.own.index] = isRecordLike(value) ? {} : value;
    else if (node.rest && isRecordLike(value)) values[node.rest.index] = {};
    else throw needsOwn(node, `Expected an object with a key, found ${shapeOf(value)}`, node.name);
  }
}

/** The value of a key, which a class's getter may give but `Object.prototype` may not. */
export function valueAt(object: Entries, key: string): unknown {
  return key in Object.prototype ? getOwn(object, key) : object[key];
}

/** Returns whether the object has any key that is not undefined. */
function splitObject(node: ObjectNode, object: Entries, values: unknown[]): boolean {
  let hasKey = false;
  for (const key of Object.keys(object)) {
    if (node.children.has(key)) continue;
    if (!node.rest) throw unknownField(node.name ? nameOf(node.name, key) : key);
    const value = object[key];
    if (value === undefined) continue;
    setOwn((values[node.rest.index] ??= {}) as Entries, key, value);
    hasKey = true;
  }
  for (const child of node.children.values()) {
    const value = valueAt(object, child.key);
    if (value === undefined) continue;
    split(child, value, values);
    hasKey = true;
  }
  return hasKey;
}

function splitList(list: ListNode, value: unknown, values: unknown[]): void {
  const columns = columnsOf(list, value);
  if (columns instanceof Map) for (const [index, column] of columns) values[index] = column;
  else if (list.own) values[list.own.index] = value;
  else if (value === null) for (const { index } of list.fields) values[index] = null;
  else throw columns();
}

/** Whether a value is a list that the columns can hold: objects that have the same leaves, none null. */
export function isSteady(list: ListNode, value: unknown): boolean {
  return columnsOf(list, value) instanceof Map;
}

/** Why a list is not steady. Most such lists go to an own field, and are spared making the error. */
type Unsteady = () => PilError;

function columnsOf(list: ListNode, value: unknown): Map<number, unknown[]> | Unsteady {
  if (!Array.isArray(value))
    return () => needsOwn(list, `Expected an array, found ${describe(value)}`, list.name);
  const columns = new Map(
    value.length > 0 ? [] : list.fields.map(({ index }) => [index, [] as unknown[]]),
  );
  let row = 0;
  const fault = (detail: string, name: string): PilError =>
    needsOwn(list, `${detail}, at element ${row}`, name);

  function add(node: TreeNode, given: unknown): Unsteady | undefined {
    if (node.kind === "leaf") {
      if (given === null) return () => fault("Expected a value, found null", node.name);
      if (row === 0) columns.set(node.field.index, []);
      const column = columns.get(node.field.index);
      if (!column)
        return () =>
          fault("Expected no value, as the first element has none, found one", node.name);
      column.push(given);
      return undefined;
    }
    let hasKey = false;
    if (isRecordLike(given)) {
      const unknown = Object.keys(given).find((key) => !node.children.has(key));
      if (unknown !== undefined) return () => unknownField(nameOf(insideOf(node), unknown));
      for (const child of node.children.values()) {
        const inner = valueAt(given, child.key);
        const unsteady = inner === undefined ? undefined : add(child, inner);
        if (unsteady) return unsteady;
        hasKey ||= inner !== undefined;
      }
    }
    if (hasKey) return undefined;
    return () => fault(`Expected an object with a key, found ${shapeOf(given)}`, insideOf(node));
  }

  for (; row < value.length; row++) {
    const unsteady = add(list, value[row]);
    if (unsteady) return unsteady;
    for (const [index, column] of columns) {
      if (column.length > row) continue;
      const { name } = list.fields.find((field) => field.index === index)!;
      return () => fault("Expected a value, as the first element has one, found none", name);
    }
  }
  return columns;
}

function shapeOf(value: unknown): string {
  return isRecordLike(value) ? "{}" : describe(value);
}

function needsOwn({ name }: Branch, detail: string, field: string): PilError {
  return invalid("value", `${detail}; a CBOR field named ${describe(name)} would hold it`, field);
}
