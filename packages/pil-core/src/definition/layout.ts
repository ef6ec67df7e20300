import { describe, mismatch } from "../errors/mismatch.js";
import { invalid, type PilError } from "../errors/pil-error.js";
import { maskTable, type FieldShape } from "../frame/mask.js";
import { ABSENT, DIRECT, NULL, OFFSET } from "../frame/states.js";
import { branchesOf, treeOf, type Branch, type ObjectNode } from "../nesting/tree.js";
import { asKey } from "../record/objects.js";
import type { Description, FieldDescription } from "./document.js";
import type { Settings } from "./options.js";
import { DYNAMIC, idType, scalarOf, WIDTHS, type ScalarName } from "./types.js";

/** A field, and how it lies in a frame. */
export interface Field extends FieldDescription, FieldShape {
  readonly index: number;
  /** Its type, or that of its elements if it is an array. */
  readonly scalar: ScalarName;
  readonly isArray: boolean;
  /** Whether it can be in the state OFFSET. */
  readonly isVariable: boolean;
  /** Whether it is a signed integer or a timestamp. */
  readonly signed: boolean;
  /** Whether it may hold only its dictionary's entries. */
  readonly closed: boolean;
  /** Whether `Object.prototype` has its name, so that assigning it is not safe. */
  readonly shadows: boolean;
  /** Whether it is a map of the keys that have no field: `@fields`, or a nested object's. */
  readonly isDynamic: boolean;
  /** The object or list whose own field it is, or whose rare keys it holds. */
  readonly branch: Branch | undefined;
}

/** Everything that follows from a Definition and its options. It never changes. */
export interface Layout {
  readonly settings: Settings;
  readonly fields: readonly Field[];
  /** The fields that must have a value. */
  readonly required: readonly Field[];
  readonly indexes: Index;
  /** The shape that the names spell, if the Definition is `nested`. */
  readonly tree: ObjectNode | undefined;
  /** The same, unless this is the flat twin, whose records have a key for each field. */
  readonly nests: ObjectNode | undefined;
  /** The objects and lists in the tree, each before those within it. */
  readonly branches: readonly Branch[];
  readonly maskBytes: number;
  /** Whether any field has a selector. */
  readonly adaptive: boolean;
  readonly maxFrameBytes: number;
  /** The most that the masks, DIRECT values and two-byte End Offsets can take. */
  readonly longestHead: number;
  /** See `maskTable`. */
  readonly table: Int32Array;
}

/** Positions by name. Engines find a key in an object sooner than in a Map. */
export type Index = Readonly<Record<string, number | undefined>>;

/** The position of each of some names. */
export function indexOf(names: readonly string[]): Index {
  const index = Object.create(null) as Record<string, number>;
  names.forEach((name, position) => (index[name] = position));
  return index;
}

/** The longest frame whose End Offsets fit in six bytes. */
const LONGEST_FRAME = 0xfffffffe;

/** Lays out a valid Definition. */
export function layOut(description: Description, settings: Settings, isFlat = false): Layout {
  const narrowest = { none: Infinity, 16: 2, 32: 4 }[description.adaptiveIntegers];
  const closed = new Set(settings.closed);
  const tree = treeOf(description);
  const branches = tree ? branchesOf(tree) : [];
  const byField: Branch[] = [];
  for (const branch of branches) {
    for (const field of [branch.own, branch.rest]) if (field) byField[field.index] = branch;
  }
  const fields = description.fields.map((field, index) =>
    layField(field, index, narrowest, closed.has(field.name), byField[index]),
  );
  const indexes = indexOf(fields.map(({ name }) => name));
  const named = (name: string): Field => fieldNamed({ fields, indexes }, name);
  for (const name of closed) {
    if (!named(name).values) throw mismatch("a dictionary on a closed field", name, "argument");
  }
  const maskBytes = (fields.length + 3) >> 2;
  return {
    settings,
    fields,
    required: Array.from(settings.required, named),
    indexes,
    tree,
    branches,
    nests: isFlat ? undefined : tree,
    maskBytes,
    adaptive: fields.some(({ selectorBits }) => selectorBits > 0),
    maxFrameBytes: Math.min(settings.maxFrameBytes, LONGEST_FRAME),
    longestHead: fields.reduce((sum, { width }) => sum + Math.max(width, 2), 2 * maskBytes),
    table: maskTable(fields),
  };
}

function layField(
  field: FieldDescription,
  index: number,
  narrowest: number,
  closed: boolean,
  branch: Branch | undefined,
): Field {
  const { name, type, values, annotations } = field;
  const scalar = scalarOf(type)!;
  const isArray = type !== scalar;
  const width = isArray ? 0 : WIDTHS[values ? idType(values) : scalar];
  const isVariable = isArray || WIDTHS[scalar] === 0;
  const adaptive = /^[IU]\d/.test(type) && width >= narrowest;
  const isDynamic = name === DYNAMIC || branch?.rest?.index === index;
  return {
    index,
    name: asKey(name),
    type,
    values,
    annotations,
    scalar,
    isArray,
    isVariable,
    width,
    signed: /^(I|TIMESTAMP)/.test(scalar),
    selectorBits: adaptive ? (width === 2 ? 1 : 2) : 0,
    states:
      (1 << ABSENT) |
      (isDynamic ? 0 : 1 << NULL) |
      (width > 0 ? 1 << DIRECT : 0) |
      (isVariable ? 1 << OFFSET : 0),
    closed,
    shadows: name in Object.prototype,
    isDynamic,
    branch,
  };
}

/** The field with this name. */
export function fieldNamed(layout: Pick<Layout, "fields" | "indexes">, name: string): Field {
  const index = typeof name === "string" ? layout.indexes[name] : undefined;
  if (index === undefined) throw unknownField(name);
  return layout.fields[index]!;
}

/** The index for a record's key, or -1. Keys mostly come in order, which saves a lookup. */
export function indexAfter({ fields, indexes }: Layout, previous: number, key: string): number {
  return ++previous < fields.length && fields[previous]!.name === key
    ? previous
    : (indexes[key] ?? -1);
}

/** The refusal of a name that the Definition has no place for. */
export function unknownField(name: unknown): PilError {
  const field = typeof name === "string" ? name : undefined;
  return invalid("unknown-field", `The Definition has no field ${describe(name)}`, field);
}

/** `make` for each field. Plain fields of one type share a result, which keeps a wide codec small. */
export function mapByType<Made>({ fields }: Layout, make: (field: Field) => Made): Made[] {
  const shared = new Map<string, Made>();
  return fields.map((field) => {
    if (field.values || field.isDynamic || field.branch) return make(field);
    if (!shared.has(field.type)) shared.set(field.type, make(field));
    return shared.get(field.type)!;
  });
}
