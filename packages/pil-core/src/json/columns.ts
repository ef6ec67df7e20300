import { CborRef } from "../cbor/ref.js";
import type { Description, FieldDescription } from "../definition/document.js";
import { unknownField } from "../definition/layout.js";
import { DYNAMIC } from "../definition/types.js";
import { describe } from "../errors/mismatch.js";
import { invalid } from "../errors/pil-error.js";
import { type FieldForm, formOf } from "../forms/table.js";
import { jsonFormOf } from "../forms/written.js";
import { type Branch, treeOf } from "../nesting/tree.js";
import { getOwn, type Entries } from "../record/objects.js";
import type { TypeName } from "../definition/types.js";
import { cborToJson } from "./cbor.js";
import { keyOf, needsJsonKey } from "./keys.js";
import { cborWriter, nodeWriter, type Selection, selectionOf } from "./nested.js";
import { stringToJson } from "./string.js";

/** One key of the JSON form: a field, a dynamic field, or `@fields` as a whole. */
export interface JsonColumn {
  readonly key: string;
  /** The field that holds it. */
  readonly field: string;
  readonly type: TypeName;
  readonly form: FieldForm;
  /** The JSON text of its value in a decoded record, or undefined if that is ABSENT. */
  readonly json: (record: Entries) => string | undefined;
  /** The same as part of an object, as in `,"id":1`. It is empty if the value is ABSENT. */
  readonly member: (record: Entries) => string;
}

/** What stands under one key of a record: a field, or a branch as if it were a CBOR one. */
export interface Member extends FieldDescription {
  readonly branch?: Branch;
}

/** What a Definition's records may have, in order, each under its key in the record as `name`. */
function membersOf(definition: Description): readonly Member[] {
  const children = treeOf(definition)?.children.values();
  if (!children) return definition.fields;
  return Array.from(children, (node) =>
    node.kind === "leaf"
      ? { ...node.field, name: node.key }
      : { name: node.key, type: "CBOR", values: undefined, annotations: {}, branch: node },
  );
}

/** Those members by their keys in JSON. */
export function fieldsByKey(definition: Description): Map<string, Member> {
  const byKey = new Map<string, Member>();
  for (const field of membersOf(definition)) {
    const key = keyOf(field);
    const other = byKey.get(key);
    // A user's own key `@fields` goes before ours, which is needed for an empty map only.
    if (other && other.name !== DYNAMIC && field.name !== DYNAMIC) {
      throw invalid("argument", `Two fields have the JSON key ${describe(key)}`, field.name);
    }
    if (!other || other.name === DYNAMIC) byKey.set(key, field);
  }
  return byKey;
}

/**
 * The columns of a Definition's JSON form: all its fields, or those of `keys` in that order. If it is
 * nested, `keys` are paths, and there is a column for each key of the root.
 */
export function jsonColumns(definition: Description, keys?: readonly string[]): JsonColumn[] {
  const members = membersOf(definition);
  if (!keys) return members.map((member) => fieldColumn(member, undefined));
  const byKey = fieldsByKey(definition);
  const hasDynamic = members.some(({ name }) => name === DYNAMIC);
  const tree = treeOf(definition);
  const wanted = tree ? selectionOf(tree, keys) : new Map(keys.map((key) => [key, undefined]));
  return Array.from(wanted, ([key, selection]: [string, Selection]) => {
    const field = byKey.get(key) ?? members.find(({ name }) => name === key);
    if (field) return fieldColumn(field, selection);
    if (!hasDynamic || needsJsonKey(key)) throw unknownField(key);
    return dynamicColumn(key, selection);
  });
}

function writerOf(field: Member, selection: Selection): (value: never) => string | undefined {
  if (field.branch) return nodeWriter(field.branch, selection);
  if (selection) return cborWriter(selection, "field");
  return field.name === DYNAMIC ? dynamicToJson : jsonFormOf(field).write;
}

function fieldColumn(field: Member, selection: Selection): JsonColumn {
  const { name, type } = field;
  const write = writerOf(field, selection);
  const isInherited = name in Object.prototype;
  function json(record: Entries): string | undefined {
    const value = isInherited ? getOwn(record, name) : record[name];
    if (value === undefined) return undefined;
    return value === null ? "null" : write(value as never);
  }
  const key = keyOf(field);
  return { key, field: name, type, form: formOf(field), json, member: memberOf(key, name, json) };
}

function memberOf(key: string, field: string, json: JsonColumn["json"]): JsonColumn["member"] {
  const opening = `,${stringToJson(key)}:`;
  const isFlattened = key === DYNAMIC && field === DYNAMIC;
  return (record) => {
    const value = json(record);
    if (value === undefined) return "";
    return isFlattened && value !== "{}" ? `,${value.slice(1, -1)}` : opening + value;
  };
}

function dynamicColumn(key: string, selection: Selection): JsonColumn {
  const write = cborWriter(selection, "entry");
  function json(record: Entries): string | undefined {
    const entry = dynamicEntries(record[DYNAMIC] ?? {}).find(([found]) => found === key);
    return entry && write(entry[1]);
  }
  const form = formOf({ type: "CBOR", annotations: {} });
  return { key, field: DYNAMIC, type: "CBOR", form, json, member: memberOf(key, DYNAMIC, json) };
}

function dynamicToJson(map: object): string {
  const members = dynamicEntries(map).map(
    ([key, value]) => `${stringToJson(key)}:${cborToJson(value, "entry")}`,
  );
  return `{${members.join(",")}}`;
}

function dynamicEntries(map: object): [key: string, value: unknown][] {
  if (!(map instanceof CborRef)) return Object.entries(map);
  return Array.from(map.entries(), ([key, value]) => [key.value() as string, value]);
}
