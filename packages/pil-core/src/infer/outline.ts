import { DYNAMIC } from "../definition/types.js";
import { nameOf, pathOf } from "../nesting/names.js";
import type { Column } from "./column.js";
import type { KeyColumn } from "./key-column.js";
import { steadyKeys, usualShape } from "./steadiness.js";

type Shape = "object" | "list" | "leaf";

/** A field that a key's values need, or some part of them. */
export interface Place {
  /** Its path, spelt as a nested field's name. */
  readonly path: string;
  readonly role: "leaf" | "own" | "rest";
  readonly isInList: boolean;
  /** Why it must be CBOR, whatever its values are. */
  readonly whyCbor?: string | undefined;
  readonly column?: Column | undefined;
}

/** The shape that the paths of one Definition's fields make. */
export class StoredShape {
  readonly paths: ReadonlySet<string>;
  /** The keys within each object, and within each list under its path and `[]`. */
  readonly keys = new Map<string, Set<string>>();

  constructor(paths: Iterable<string>) {
    this.paths = new Set(paths);
    for (const path of this.paths) {
      const { keys, listAt, isRest } = pathOf(path) ?? { keys: [""], listAt: -1, isRest: false };
      let inside = "";
      for (const [depth, key] of keys.entries()) {
        this.#keysIn(inside).add(key);
        inside = nameOf(inside, key) + (depth === listAt ? "[]" : "");
      }
      if (isRest) this.#keysIn(inside);
    }
  }

  #keysIn(inside: string): Set<string> {
    if (!this.keys.has(inside)) this.keys.set(inside, new Set());
    return this.keys.get(inside)!;
  }

  shapeAt(path: string): Shape | undefined {
    if (path === "") return "leaf";
    if (this.keys.has(path)) return "object";
    return this.keys.has(`${path}[]`) ? "list" : this.paths.has(path) ? "leaf" : undefined;
  }
}

/** What decides the shape of a proposal. */
export interface Shaping {
  readonly stored: readonly StoredShape[];
  /** The one of those that is to be extended, and whether its records are kept as they are. */
  readonly newest: StoredShape | undefined;
  readonly isKept: boolean;
  readonly records: number;
  readonly isFlat: boolean;
  /** Whether a new field may not have this name. */
  readonly isTaken: (name: string) => boolean;
}

/**
 * The fields for the values at a path. What is stored keeps its shape, and new values get the one
 * that most have. An own field takes whatever does not fit that, as it takes what `mayBeHidden`.
 */
export function placesAt(
  shaping: Shaping,
  path: string,
  column: KeyColumn | undefined,
  { isInList = false, mayBeHidden = false } = {},
): Place[] {
  const { stored, newest, isFlat } = shaping;
  const shapes = stored.flatMap((each) => each.shapeAt(path) ?? []);
  const branch = shapes.find((each) => each !== "leaf");
  const shape = isFlat
    ? "leaf"
    : (newest?.shapeAt(path) ?? branch ?? shapes[0] ?? (column ? usualShape(column) : "leaf"));

  const inner =
    shape === "object"
      ? objectAt(shaping, path, column, isInList)
      : shape === "list"
        ? listAt(shaping, path, column)
        : undefined;
  if (!inner || (!branch && !inner.isWorthIt)) {
    const whyCbor = branch && `it is stored as ${branch}s too`;
    return [
      { path, role: "leaf", isInList, whyCbor, column: isInList ? column?.asArrays() : column },
    ];
  }
  const needsOwn =
    inner.needsOwn ||
    column?.isInTable === true ||
    (mayBeHidden && shapes.length < stored.length) ||
    shapes.some((each) => each !== shape) ||
    stored.some(({ paths }) => paths.has(path));
  const whyCbor = `for null, or anything that is not such ${shape === "list" ? "a list" : "an object"}`;
  return needsOwn ? [{ path, role: "own", isInList, whyCbor }, ...inner.places] : inner.places;
}

interface Inner {
  readonly places: Place[];
  readonly needsOwn: boolean;
  readonly isWorthIt: boolean;
}

function objectAt(
  shaping: Shaping,
  path: string,
  column: KeyColumn | undefined,
  isInList: boolean,
): Inner {
  const { stored, newest, isKept, records, isTaken } = shaping;
  const rest = `${path}.${DYNAMIC}`;
  const withRest = stored.filter(({ paths }) => paths.has(rest));
  const keys = new Set([newest, ...stored].flatMap((each) => [...(each?.keys.get(path) ?? [])]));
  // A new key stays among the rare ones that are kept, which spares a new version.
  if (column && !(isKept && newest?.paths.has(rest))) {
    const isUsable = (child: KeyColumn): boolean =>
      !isTaken(child.name) && !(isInList && child.count === child.nulls);
    for (const key of steadyKeys(column, records))
      if (isUsable(column.children.get(key)!)) keys.add(key);
  }
  const places = [...keys].flatMap((key) =>
    placesAt(shaping, nameOf(path, key), column?.children.get(key), { isInList }),
  );

  const placed = [...keys].reduce((sum, key) => sum + (column?.children.get(key)?.count ?? 0), 0);
  const { members = 0, count = 0, objects = 0, nulls = 0 } = column ?? {};
  const hasOthers = column && (column.hasOtherKeys || column.order.some((key) => !keys.has(key)));
  if (hasOthers || withRest.length > 0)
    places.push({ path: rest, role: "rest", isInList, whyCbor: "for the object's rare keys" });
  // A key that was rare may have had any value, which only the whole object's own field can take.
  const hasPromoted = withRest.some((each) => each.keys.get(path)!.size < keys.size);
  const isIrregular = isInList && column !== undefined && usualShape(column) === "leaf";
  return {
    places,
    needsOwn:
      hasPromoted || objects + (isInList ? nulls : 0) < count || (isIrregular && objects > 0),
    isWorthIt: keys.size > 0 && (isInList ? !hasOthers : placed >= members / 2),
  };
}

function listAt(shaping: Shaping, path: string, column: KeyColumn | undefined): Inner {
  const all = objectAt(shaping, `${path}[]`, column?.elements, true).places;
  const places = all.filter(({ role }) => role === "leaf");
  const { count = 0, steadyLists = 0, empties } = column ?? {};
  const hasExceptions = all.some(({ whyCbor }) => whyCbor);
  return {
    places,
    needsOwn: hasExceptions || steadyLists + (empties?.lists ?? 0) < count,
    isWorthIt: places.length > 0,
  };
}
