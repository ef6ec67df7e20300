import { CborRef } from "../cbor/ref.js";
import { unknownField } from "../definition/layout.js";
import { type PilError, placed } from "../errors/pil-error.js";
import type { JsonForm } from "../forms/json.js";
import { jsonFormOf } from "../forms/written.js";
import { pathOf } from "../nesting/names.js";
import { isSteady } from "../nesting/split.js";
import type { Branch, Leaf, ListNode, ObjectNode, TreeNode } from "../nesting/tree.js";
import { getOwn, isPlainObject, setOwn, type Entries } from "../record/objects.js";
import type { TypeName } from "../definition/types.js";
import { cborFromJson, cborToJson, escapedItem } from "./cbor.js";
import { isJsonObject, type JsonValue } from "./parse.js";
import { stringToJson } from "./string.js";

// The JSON form of an object or list that is spread over fields. What its own field holds is CBOR's.

/** The keys that are wanted of a value, and of theirs in turn. Undefined stands for all. */
export type Selection = Map<string, Selection> | undefined;

/** Gives a value's JSON text, or undefined if nothing of it is wanted. */
export type WriteJson = (value: unknown) => string | undefined;

function formOfLeaf({ field }: Leaf, inList: boolean): JsonForm {
  return jsonFormOf(inList ? { ...field, type: field.type.slice(6, -1) as TypeName } : field);
}

/** How a node's values are read from the JSON form. A shape that has no place is left for the encoder. */
export function nodeReader(node: TreeNode, inList = false): JsonForm["read"] {
  if (node.kind === "leaf") {
    const { read } = formOfLeaf(node, inList);
    return (value) => readValue(node.name, value, read);
  }
  const isList = node.kind === "list";
  const readers = new Map(
    Array.from(node.children, ([key, child]) => [key, nodeReader(child, inList || isList)]),
  );
  const readRare: JsonForm["read"] = (value) => cborFromJson(value, "entry");
  const readObject: JsonForm["read"] = (value) => {
    if (!isJsonObject(value)) return value;
    const object = {};
    for (const [key, inner] of Object.entries(value))
      setOwn(object, key, inner === null ? null : (readers.get(key) ?? readRare)(inner));
    return object;
  };
  return (value) => {
    if (node.own && !isSpread(node, value)) return cborFromJson(value, "field");
    if (!isList) return readObject(value);
    return Array.isArray(value) ? value.map(readObject) : value;
  };
}

/** Reads a value or null. An error names `field`, unless it has one within that to name. */
export function readValue(field: string, value: JsonValue, read: JsonForm["read"]): unknown {
  try {
    return value === null ? null : read(value);
  } catch (error) {
    throw placed(error, { field: (error as Partial<PilError>).field ?? field });
  }
}

/** Whether a value has the JSON form of a branch's leaves, and not that of its own field. */
function isSpread(node: Branch, value: unknown): boolean {
  if (node.kind === "list") return isSteady(node, value);
  return isPlainObject(value) && !escapedItem(value, "field");
}

/** How a node's values, other than null, are written in the JSON form. */
export function nodeWriter(node: TreeNode, selection: Selection, inList = false): WriteJson {
  if (node.kind === "leaf") {
    return selection
      ? cborWriter(selection, "field")
      : (formOfLeaf(node, inList).write as WriteJson);
  }
  const spread =
    node.kind === "list" ? listWriter(node, selection) : objectWriter(node, selection, inList);
  const whole = cborWriter(selection, "field");
  return node.own ? (value) => (isSpread(node, value) ? spread : whole)(value) : spread;
}

function listWriter(list: ListNode, selection: Selection): WriteJson {
  const write = objectWriter(list, selection, true);
  return (value) => `[${(value as unknown[]).map((each) => write(each) ?? "{}").join(",")}]`;
}

function objectWriter(
  { children, rest }: Branch,
  selection: Selection,
  inList: boolean,
): WriteJson {
  const members = Array.from((selection ?? children).keys(), (key) => {
    const [child, inner] = [children.get(key), selection?.get(key)];
    const write = child ? nodeWriter(child, inner, inList) : cborWriter(inner, "entry");
    return { key, opening: `,${stringToJson(key)}:`, write };
  });
  return (value) => {
    const object = value as Entries;
    let text = "";
    for (const { key, opening, write } of members) {
      const inner = getOwn(object, key);
      const json = inner === null ? "null" : inner === undefined ? inner : write(inner);
      if (json !== undefined) text += opening + json;
    }
    for (const key of rest && !selection ? Object.keys(object) : []) {
      if (!children.has(key)) text += `,${stringToJson(key)}:${cborToJson(object[key], "entry")}`;
    }
    return selection && text === "" ? undefined : `{${text.slice(1)}}`;
  };
}

/** Writes the wanted keys of a CBOR value. */
export function cborWriter(selection: Selection, position: "field" | "entry"): WriteJson {
  return (value) => {
    if (!selection) return cborToJson(value, position);
    const picked = pick(value, selection);
    return picked === undefined ? undefined : cborToJson(picked, position);
  };
}

function pick(given: unknown, selection: Selection): unknown {
  if (!selection) return given;
  const value = given instanceof CborRef ? given.value() : given;
  if (value === null) return null;
  if (Array.isArray(value))
    return value.map((each) => pick(each, selection) ?? (each === null ? null : {}));
  if (!isPlainObject(value)) return undefined;
  const entries = Array.from(
    selection,
    ([key, inner]) => [key, pick(getOwn(value, key), inner)] as const,
  ).filter(([, inner]) => inner !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** What some names ask for, by the root's keys. A name that is not a path stands for one key. */
export function selectionOf(tree: ObjectNode, names: readonly string[]): Map<string, Selection> {
  const root = new Map<string, Selection>();
  for (const name of names) {
    const path = pathOf(name) ?? { keys: [name], isRest: false };
    if (path.isRest || !canHold(tree, path.keys)) throw unknownField(name);
    let within: Selection = root;
    for (const [depth, key] of path.keys.entries()) {
      if (depth === path.keys.length - 1) within?.set(key, undefined);
      else if (!within?.has(key)) within?.set(key, new Map());
      within = within?.get(key);
    }
  }
  return root;
}

/** Whether a record could have a value at some keys. The root's own are checked with their columns. */
function canHold(node: TreeNode, keys: readonly string[]): boolean {
  if (keys.length === 0) return true;
  if (node.kind === "leaf") return node.field.type.includes("CBOR");
  const child = node.children.get(keys[0]!);
  if (child) return canHold(child, keys.slice(1));
  return node.name === "" || node.rest !== undefined || (node.kind === "list" && !!node.own);
}
