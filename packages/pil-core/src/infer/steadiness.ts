import type { KeyColumn } from "./key-column.js";

// Whether values have a shape that is steady enough to repay fields of their own.

/** What a key costs in CBOR beyond its text: the heads of key and value, and its map's share. */
const MEMBER_BYTES = 5;
/** What a field costs in a Definition beyond its name. */
const FIELD_BYTES = 16;

/** An object with more keys than these may have some that are data, and with many more surely has. */
const FEW_KEYS = 12;
const MANY_KEYS = 64;

/** Whether a key costs more spelt out where it occurs than as two bits in every record, and `extra` bytes. */
export function repaysField(key: string, count: number, records: number, extra = 0): boolean {
  return count * (key.length + MEMBER_BYTES) >= records / 4 + extra;
}

/** What most of a column's values are, of those that are not null or empty. */
export function usualShape(column: KeyColumn): "object" | "list" | "leaf" {
  const { count, nulls, empties, objects, steadyLists, isInTable, isInList } = column;
  if (isInTable) return "leaf";
  // Within a list nothing can hold an exception.
  if (isInList) return isUniform(column) ? "object" : "leaf";
  const half = (count - nulls - empties.objects - empties.lists) / 2;
  if (objects > 0 && objects >= half) return isMap(column) ? "leaf" : "object";
  return steadyLists > 0 && steadyLists >= half ? "list" : "leaf";
}

function isUniform({ count, nulls, objects, members, children }: KeyColumn): boolean {
  const isInEvery = (child: KeyColumn): boolean => child.count - child.nulls === objects;
  return (
    objects > 0 &&
    objects === count - nulls &&
    members === objects * children.size &&
    [...children.values()].every(isInEvery)
  );
}

/** A map has many keys, none that is nearly always there, and one kind of value. */
function isMap({ children, objects, members }: KeyColumn): boolean {
  const all = [...children.values()];
  const kinds = new Set(all.flatMap(({ json }) => [...json.kinds]));
  const isSparse = members < (objects * all.length) / 3;
  return (
    all.length > FEW_KEYS &&
    isSparse &&
    kinds.size === 1 &&
    all.every(({ count }) => count < 0.9 * objects)
  );
}

/** The keys of some objects that repay a field, in their order. */
export function steadyKeys({ children, order, objects }: KeyColumn, records: number): string[] {
  return order.filter((key) => {
    const { count, name } = children.get(key)!;
    // These are the JSON form's own escapes.
    if (key === "$cbor" || key === "$literal") return false;
    if (children.size > MANY_KEYS && count < objects / 8) return false;
    const mayBeData = count <= objects / 2 && (children.size > FEW_KEYS || /^\d/.test(key));
    return repaysField(key, count, records, mayBeData ? name.length + FIELD_BYTES : 0);
  });
}
