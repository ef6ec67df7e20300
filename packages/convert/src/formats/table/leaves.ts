import { define } from "@pilpack/core";
import { DYNAMIC } from "@pilpack/core/forms";
import { type JsonColumn, jsonColumns, type JsonObject, recordFromJson } from "@pilpack/core/json";
import {
  flatTwin,
  nestRecord,
  type ObjectNode,
  pathOf,
  type TreeNode,
  treeOf,
} from "@pilpack/core/nesting";
import type { Changes } from "../../fit/changes.js";
import type { AnyDefinition } from "../../options.js";
import { asNested, pathsFor } from "../text/fields.js";

// A table has a column for each field, and so for each leaf of a nested record.

type Entries = Record<string, unknown>;

/** An object's rare keys share a cell, in which they are written as the root's are. */
const RARE_KEYS = define({
  pil: 0,
  definition: "rare",
  version: 0,
  fields: [{ name: DYNAMIC, type: "CBOR" }],
});

const isRest = (name: string): boolean => pathOf(name)!.isRest;

/** The columns of all fields, which read the flat twin's records. A key of the root is named as it is spelt. */
export function leafColumns(definition: AnyDefinition): JsonColumn[] {
  const tree = treeOf(definition);
  if (!tree) return jsonColumns(definition);
  const [{ json }] = jsonColumns(RARE_KEYS) as [JsonColumn];
  const columns = jsonColumns(flatTwin(definition)).map((column): JsonColumn =>
    isRest(column.field)
      ? { ...column, json: (flat) => json({ [DYNAMIC]: flat[column.field] }) }
      : column,
  );
  const names = new Set(columns.map(({ key }) => key));
  for (const [key, node] of tree.children) {
    const index = (node.kind === "leaf" ? node.field : node.own)?.index ?? -1;
    const column = columns[index];
    if (column && column.key === column.field && !names.has(key))
      columns[index] = { ...column, key };
  }
  return columns;
}

/** Whether `""` in a column is the empty string. In any other it is an empty cell. */
export function holdsEmptyText({ type, key, field, form }: JsonColumn): boolean {
  const isAllDynamic = field === DYNAMIC && key === DYNAMIC;
  return /^(?:STRING|BYTES|CBOR)$/.test(type) && !form.means && !isAllDynamic;
}

/** Gives the test of whether a column is a leaf's. The others are ABSENT as a rule, and are read back so. */
export function leafTest(definition: AnyDefinition): (column: JsonColumn) => boolean {
  const leavesIn = (node: TreeNode): string[] =>
    node.kind === "leaf" ? [node.field.name] : [...node.children.values()].flatMap(leavesIn);
  const tree = treeOf(definition);
  const leaves = tree && new Set(leavesIn(tree));
  return ({ field }) => field !== DYNAMIC && (leaves?.has(field) ?? true);
}

/** The columns for some names, each of which has a place. That of an object or list stands for all its fields. */
export function chosenColumns(definition: AnyDefinition, names: readonly string[]): JsonColumn[] {
  const all = leafColumns(definition);
  const tree = treeOf(asNested(definition))!;
  const columns = [...new Set(names)].flatMap((name) => {
    const paths = pathsFor(definition, name);
    const node = paths.map((path) => nodeAt(tree, path)).find(Boolean);
    if (node?.kind === "leaf") return all[node.field.index]!;
    if (node)
      return [...(node.own ? [node.own] : []), ...node.fields].map(({ index }) => all[index]!);
    return all.find(({ key }) => key === name) ?? innerColumn(definition, name, paths);
  });
  return [...new Set(columns)];
}

function nodeAt(tree: ObjectNode, path: string): TreeNode | undefined {
  return pathOf(path)?.keys.reduce<TreeNode | undefined>(
    (node, key) => (node?.kind === "leaf" ? undefined : node?.children.get(key)),
    tree,
  );
}

/** A column of the values that lie within CBOR, at the first of some paths that has one. */
function innerColumn(
  definition: AnyDefinition,
  name: string,
  paths: readonly string[],
): JsonColumn {
  const tree = treeOf(definition);
  const columns = paths.map((path) => jsonColumns(asNested(definition), [path])[0]!);
  const openings = paths.map((path) =>
    (pathOf(path)?.keys.slice(1) ?? []).map((key) => `{${JSON.stringify(key)}:`),
  );
  function json(flat: Entries): string | undefined {
    const record = tree ? nestRecord(tree, flat) : flat;
    for (const [at, column] of columns.entries()) {
      // The JSON has the objects on the way to the value, each with that one key.
      const text = openings[at]!.reduce(
        (text, opening) => (text?.startsWith(opening) ? text.slice(opening.length, -1) : text),
        column.json(record),
      );
      if (text !== undefined) return text;
    }
    return undefined;
  }
  // With no field, the whole table is left to the general writer.
  const field = columns.every((column) => column.field === DYNAMIC) ? DYNAMIC : "";
  return { ...columns[0]!, key: name, field, json };
}

/** Reads a row, as an object of the JSON form with the keys of `leafColumns`, as a nested record. */
export function nestedRowReader(
  definition: AnyDefinition,
  changes: Changes | undefined,
): (row: JsonObject, line: number) => Entries {
  const twin = flatTwin(definition);
  const keys = jsonColumns(twin).map(({ key }) => key);
  const twinKeys = new Map(leafColumns(definition).map(({ key }, at) => [key, keys[at]!]));
  const rests = definition.fields.map(({ name }) => name).filter(isRest);
  return (row, line) => {
    const object = Object.fromEntries(
      Object.entries(row).map(([key, value]) => [twinKeys.get(key) ?? key, value]),
    );
    const flat = recordFromJson(twin, object);
    for (const name of rests) {
      if (object[name])
        flat[name] = recordFromJson(RARE_KEYS, { [DYNAMIC]: object[name] })[DYNAMIC];
    }
    changes?.seeLeaves(object, flat, line);
    return nestRow(treeOf(definition)!, flat);
  };
}

/** Empty cells are null. An object or list that has only those is null if it can be, and otherwise missing. */
function nestRow(tree: ObjectNode, flat: Entries): Entries {
  const isFilled = ({ name }: { name: string }): boolean =>
    Object.hasOwn(flat, name) && flat[name] !== null;
  const settle = (node: TreeNode): void => {
    if (node.kind === "leaf") return;
    const { own, rest, fields, children } = node;
    const isThere = fields.some(isFilled);
    const blank = isThere && node.kind === "object" ? [own, rest] : [isThere && own, ...fields];
    for (const field of blank)
      if (field && !isFilled(field)) Reflect.deleteProperty(flat, field.name);
    if (isThere && node.kind === "object") children.forEach(settle);
  };
  tree.children.forEach(settle);
  return nestRecord(tree, flat);
}
