import { unknownField } from "../definition/layout.js";
import { describe, mismatch } from "../errors/mismatch.js";
import { invalid, type PilError } from "../errors/pil-error.js";
import { getOwn, isRecordLike, setOwn, type Entries } from "../record/objects.js";
import { nameOf } from "./names.js";
import { insideOf, type Branch, type ListNode, type ObjectNode, type TreeNode } from "./tree.js";

/** Takes a field's value, which is not undefined. */
export type Put = (index: number, value: unknown) => void;

/** A nested record's values by their fields' positions. It checks the shape, and not the values. */
export function leavesOf(tree: ObjectNode, record: unknown): unknown[] {
  const values = new Array<unknown>(tree.fields.length);
  splitRecord(tree, record, into(values));
  return values;
}

/** The same, with work that grows only with the record. */
export function splitRecord(tree: ObjectNode, record: unknown, put: Put): void {
  if (!isRecordLike(record)) throw mismatch("a record", record);
  splitObject(tree, record, put);
}

/** Puts values in a list, at their fields' positions. */
export function into(values: unknown[]): Put {
  return (index, value) => void (values[index] = value);
}

/** Hands over what a node's value says. */
export function split(node: TreeNode, value: unknown, put: Put): void {
  if (node.kind === "leaf") put(node.field.index, value);
  else if (node.kind === "list") splitList(node, value, put);
  else if (!isRecordLike(value) || !splitObject(node, value, put)) {
    if (node.own) put(node.own.index, isRecordLike(value) ? {} : value);
    else if (node.rest && isRecordLike(value)) put(node.rest.index, {});
    else throw needsOwn(node, `Expected an object with a key, found ${shapeOf(value)}`, node.name);
  }
}

/** The value of a key, which a class's getter may give but `Object.prototype` may not. */
export function valueAt(object: Entries, key: string): unknown {
  return key in Object.prototype ? getOwn(object, key) : object[key];
}

/** Returns whether the object has any key that is not undefined. */
function splitObject(node: ObjectNode, given: Entries, put: Put): boolean {
  const object = Object.getPrototypeOf(given) === Object.prototype ? given : asPlain(node, given);
  let hasKey = false;
  let rare: Entries | undefined;
  // Engines load `object[key]` quickly within `for…in`, however many shapes they have met.
  for (const key in object) {
    if (!Object.prototype.hasOwnProperty.call(object, key)) continue;
    const child = node.children.get(key);
    const value = object[key];
    if (!child && !node.rest) throw unknownField(node.name ? nameOf(node.name, key) : key);
    if (value === undefined) continue;
    if (!child) setOwn((rare ??= {}), key, value);
    else if (child.kind === "leaf") put(child.field.index, value);
    else split(child, value, put);
    hasKey = true;
  }
  if (rare) put(node.rest!.index, rare);
  return hasKey;
}

/** A copy of an instance of a class, whose getters `for…in` does not list. */
function asPlain({ children }: ObjectNode, instance: Entries): Entries {
  const keys = new Set([...Object.keys(instance), ...children.keys()]);
  return Object.fromEntries(Array.from(keys, (key) => [key, valueAt(instance, key)]));
}

function splitList(list: ListNode, value: unknown, put: Put): void {
  if (Array.isArray(value) && value.length === 0) {
    for (const { index } of list.fields) put(index, []);
    return;
  }
  const columns = columnsOf(list, value);
  if (columns instanceof Map) for (const [index, column] of columns) put(index, column);
  else if (list.own) put(list.own.index, value);
  else if (value === null) for (const { index } of list.fields) put(index, null);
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
  const columns = new Map<number, unknown[]>();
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
