import type { Field, Layout } from "../definition/layout.js";

/** What tells a table's rows apart. */
export type RowKey = string | number | bigint;

/** The record's key for a field, if that is at the top level and its values can tell rows apart. */
export function keyNameOf({ nests }: Layout, field: Field | undefined): string | undefined {
  if (!field || !/^([IU]\d|REF16|UUID|STRING)/.test(field.type)) return undefined;
  if (!nests) return field.name;
  return [...nests.children.values()].find((node) => node.name === field.name)?.key;
}

/** Whether a value of such a field is a key, and not ABSENT, NULL or a Literal. */
export function isKey(value: unknown): value is RowKey {
  return value !== undefined && typeof value !== "object";
}
