import { CborRef } from "../cbor/ref.js";
import type { Description, FieldDescription } from "../definition/document.js";
import { unknownField } from "../definition/layout.js";
import { DYNAMIC } from "../definition/types.js";
import { describe } from "../errors/mismatch.js";
import { invalid } from "../errors/pil-error.js";
import { type FieldForm, formOf } from "../forms/table.js";
import { jsonFormOf } from "../forms/written.js";
import type { Entries } from "../record/objects.js";
import type { TypeName } from "../definition/types.js";
import { cborToJson } from "./cbor.js";
import { keyOf, needsJsonKey } from "./keys.js";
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

/** A Definition's fields by their keys in JSON, in their order. */
export function fieldsByKey({ fields }: Description): Map<string, FieldDescription> {
  const byKey = new Map<string, FieldDescription>();
  for (const field of fields) {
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

/** The columns of a Definition's JSON form: all its fields, or those of `keys` in that order. */
export function jsonColumns(definition: Description, keys?: readonly string[]): JsonColumn[] {
  if (!keys) return definition.fields.map(fieldColumn);
  const byKey = fieldsByKey(definition);
  const hasDynamic = definition.fields.some(({ name }) => name === DYNAMIC);
  return [...new Set(keys)].map((key) => {
    const field = byKey.get(key) ?? definition.fields.find(({ name }) => name === key);
    if (field) return fieldColumn(field);
    if (!hasDynamic || needsJsonKey(key)) throw unknownField(key);
    return dynamicColumn(key);
  });
}

function fieldColumn(field: FieldDescription): JsonColumn {
  const { name, type } = field;
  const write = name === DYNAMIC ? dynamicToJson : jsonFormOf(field).write;
  const isInherited = name in Object.prototype;
  function json(record: Entries): string | undefined {
    const value = isInherited && !Object.hasOwn(record, name) ? undefined : record[name];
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

function dynamicColumn(key: string): JsonColumn {
  function json(record: Entries): string | undefined {
    const entry = dynamicEntries(record[DYNAMIC] ?? {}).find(([found]) => found === key);
    return entry && cborToJson(entry[1], "entry");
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
