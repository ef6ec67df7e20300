import type { Source } from "../bytes/source.js";
import type { CborRef } from "../cbor/ref.js";
import { describe } from "../errors/mismatch.js";
import { PilError } from "../errors/pil-error.js";
import { LIST_COST } from "../record/costs.js";
import { asKey, type Entries, setOwn, tagOf } from "../record/objects.js";
import { branchesOf, type Branch, type ObjectNode, type TreeField } from "./tree.js";

/** A record's values by their fields' positions. ABSENT is undefined. */
export type Values = readonly unknown[];

/** The length of a column, or any number for another value. Null for NULL, and undefined for ABSENT. */
export type SizeOf = (field: TreeField) => number | null | undefined;

/** Refuses a branch's fields unless they say one thing. Returns the size of the first that is there. */
export function checkShape({ kind, own, fields }: Branch, sizeOf: SizeOf): ReturnType<SizeOf> {
  let first = own && sizeOf(own) !== undefined ? own : undefined;
  if (!first && kind === "object") return undefined;
  for (const field of fields) {
    const size = sizeOf(field);
    if (size === undefined) continue;
    first ??= field;
    if (first !== own && size === sizeOf(first)) continue;
    const wanted = first === own ? "nothing beside" : `length ${sizeOf(first)}, like`;
    const detail = `Expected ${wanted} ${describe(first.name)}, found ${first === own ? "a value" : size}`;
    throw new PilError("malformed", "nested-shape", detail, { field: field.name });
  }
  return first && sizeOf(first);
}

/** What each element of a list takes from `maxValues`, apart from its values. */
export function elementCost(list: Branch): number {
  return LIST_COST * (1 + branchesOf(list).length);
}

/** Makes an object of the first `count` of some keys and values. */
export type MakeObject = (
  keys: readonly string[],
  values: readonly unknown[],
  count: number,
) => Entries;

const keyByKey: MakeObject = (keys, values, count) => {
  const object = {};
  for (let i = 0; i < count; i++) setOwn(object, keys[i]!, values[i]);
  return object;
};

/** An object or list, as a Nester finds it. */
interface Part {
  readonly branch: Branch;
  readonly parent: Part | undefined;
  /** For each child: its key, and its field's position or else its part. */
  readonly keys: readonly string[];
  readonly members: (number | Part)[];
  /** Room for the keys that one object has. */
  readonly foundKeys: string[];
  /** What each element of a list takes from `maxValues`. */
  readonly cost: number;
  /** The number of the last record that had a value for it, or within it. */
  seenIn: number;
}

/** Makes nested records of their fields' values, with work that grows only with the objects that are there. */
export class Nester {
  readonly #root: Part;
  /** By field, the part that it belongs to. */
  readonly #owners: Part[] = [];
  readonly #values: unknown[];
  /** The positions of the values that have been put. */
  readonly #indexes: number[] = [];
  readonly #make: MakeObject;
  #record = 0;

  constructor(tree: ObjectNode, make = keyByKey) {
    this.#values = tree.fields.map(() => undefined);
    this.#root = this.#partOf(tree, undefined);
    this.#make = make;
  }

  /** Gives the next record a value for a field, which must have none yet. */
  put(index: number, value: unknown): void {
    this.#values[index] = value;
    this.#indexes.push(index);
    const record = this.#record;
    for (let part = this.#owners[index]; part && part.seenIn !== record; part = part.parent)
      part.seenIn = record;
  }

  /** The record of the values so far. Its objects are charged to `source`, if there is one. */
  record(source?: Source): Entries {
    return this.#objectOf(this.#root, -1, source) ?? {};
  }

  /** Lets go of the values, to start on another record. */
  clear(): void {
    while (this.#indexes.length > 0) this.#values[this.#indexes.pop()!] = undefined;
    this.#record++;
  }

  #partOf(branch: Branch, parent: Part | undefined): Part {
    const keys = Array.from(branch.children.keys(), asKey);
    const cost = branch.kind === "list" ? elementCost(branch) : 0;
    const part: Part = { branch, parent, keys, members: [], foundKeys: [], cost, seenIn: -1 };
    for (const field of [branch.own, branch.rest]) if (field) this.#owners[field.index] = part;
    for (const child of branch.children.values()) {
      if (child.kind === "leaf") this.#owners[child.field.index] = part;
      part.members.push(child.kind === "leaf" ? child.field.index : this.#partOf(child, part));
    }
    return part;
  }

  readonly #sizeOf: SizeOf = ({ index }) => {
    const value = this.#values[index] as { length?: number } | null | undefined;
    return value === null || value === undefined ? value : (value.length ?? 0);
  };

  /** Within a list, `row` is the element's number, and elsewhere -1. */
  #valueOf(part: Part, row: number, source: Source | undefined): unknown {
    const { branch } = part;
    const length = checkShape(branch, this.#sizeOf);
    const own = branch.own && this.#values[branch.own.index];
    if (own !== undefined) return own;
    if (branch.kind === "object") {
      const object = this.#objectOf(part, row, source);
      if (object && row < 0) source?.spend(LIST_COST);
      return object;
    }
    if (typeof length !== "number") return length;
    const elements = [];
    source?.spend(length * part.cost);
    for (let i = 0; i < length; i++) elements.push(this.#objectOf(part, i, source));
    return elements;
  }

  #objectOf(part: Part, row: number, source: Source | undefined): Entries | undefined {
    const { keys, members, foundKeys, branch } = part;
    const values = this.#values;
    const found = new Array<unknown>(members.length);
    let count = 0;
    for (let i = 0; i < members.length; i++) {
      const member = members[i]!;
      let value: unknown;
      if (typeof member === "number")
        value = row < 0 ? values[member] : (values[member] as unknown[] | undefined)?.[row];
      else if (member.seenIn === this.#record) value = this.#valueOf(member, row, source);
      if (value === undefined) continue;
      foundKeys[count] = keys[i]!;
      found[count++] = value;
    }
    const object = count > 0 ? this.#make(foundKeys, found, count) : undefined;
    const rare = branch.rest && (values[branch.rest.index] as Entries | undefined);
    return rare ? withRare(object ?? {}, entriesIn(rare)) : object;
  }
}

const nesters = /* @__PURE__ */ new WeakMap<ObjectNode, Nester>();

/** The nested record that some values make. Its objects are charged to `source`, if there is one. */
export function nest(tree: ObjectNode, values: Values, source?: Source): Entries {
  let nester = nesters.get(tree);
  if (!nester) nesters.set(tree, (nester = new Nester(tree)));
  try {
    for (let index = 0; index < values.length; index++)
      if (values[index] !== undefined) nester.put(index, values[index]);
    return nester.record(source);
  } finally {
    nester.clear();
  }
}

/** A map as an object. Those of an exact flat twin come as a CborRef, whose values stay exact. */
export function entriesIn(map: object): Entries {
  if (tagOf(map) !== "CborRef") return map as Entries;
  return Object.fromEntries(
    Array.from((map as CborRef).entries(), ([key, value]) => [key.value() as string, value]),
  );
}

/** Adds an object's rare keys to it. */
export function withRare(object: Entries, rare: Entries): Entries {
  for (const key of Object.keys(rare)) setOwn(object, key, rare[key]);
  return object;
}
