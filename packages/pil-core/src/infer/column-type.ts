import type { FieldDescription } from "../definition/document.js";
import { COLUMN_TYPE } from "../forms/meanings.js";
import type { StoredColumn } from "./stored.js";

/** The type that a field's column had in Arrow or Parquet, if it says. */
export function columnTypeOf(field: FieldDescription | undefined): string | undefined {
  const type = field?.annotations[COLUMN_TYPE];
  return typeof type === "string" ? type : undefined;
}

/** That type, if all of a key's values come from columns that had it. Any other value might not suit it. */
export function sharedColumnType(
  stored: readonly StoredColumn[],
  { records, sources }: { readonly records: number; readonly sources: readonly unknown[] },
): string | undefined {
  if (records > 0) return undefined;
  const own = stored.filter(({ isSuperseded }) => !isSuperseded);
  const types = new Set(own.map(({ field }) => columnTypeOf(field)));
  const isEverywhere = stored.reduce((sum, each) => sum + each.sources, 0) === sources.length;
  if (types.size === 1 && isEverywhere) return [...types][0];
  const nullable = new Set([...types].map((type) => type?.replace(/ not null$/, "")));
  if (nullable.size > 1) nullable.delete("null");
  return nullable.size === 1 ? [...nullable][0] : undefined;
}
