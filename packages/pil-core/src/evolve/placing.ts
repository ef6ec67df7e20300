import { CborRef } from "../cbor/ref.js";
import type { Codec } from "../codec.js";
import type { Field } from "../definition/layout.js";
import { describe } from "../errors/mismatch.js";
import { invalid, PilError } from "../errors/pil-error.js";
import { nameOf } from "../nesting/names.js";
import { into, split } from "../nesting/split.js";
import type { Branch, ListNode, ObjectNode, TreeNode } from "../nesting/tree.js";
import { isPlainObject, setOwn, type Entries } from "../record/objects.js";
import { promoter } from "./dynamic.js";
import { ANY_CBOR, plainOf } from "./rewriting.js";
import { rewriting, type Convert } from "./values.js";
import { FORMERLY, listedIn } from "./widening.js";

/** Spreads CBOR values over a target's fields. What it fills is a record's values by their positions. */
export class Placer {
  readonly #to: Codec;
  readonly #converts: Convert[] = [];
  readonly #byFormerName = new Map<string, TreeNode>();

  constructor(to: Codec) {
    this.#to = to;
    for (const field of to.layout.fields.filter(
      ({ branch, name }) => !branch && !name.includes("[]."),
    )) {
      const leaf = { kind: "leaf", key: "", name: field.name, field } as const;
      for (const former of listedIn(field, FORMERLY)) this.#byFormerName.set(former, leaf);
    }
  }

  /** Places a node's value. An object or list that does not fit its leaves goes whole to its own field. */
  place(node: TreeNode, value: unknown, values: unknown[]): void {
    if (node.kind === "leaf") {
      this.#put(node.field.index, value, values);
      return;
    }
    const isWhole = node.fields.every(({ index }) => values[index] === undefined);
    try {
      if (node.kind === "list") this.#spread(node, opened(node, value), values);
      else this.#placeObject(node, value, values, isWhole);
    } catch (error) {
      if (!(error instanceof PilError) || error.kind !== "invalid") throw error;
      if (!node.own || !isWhole) throw invalid("incompatible", error.detail, error.field);
      for (const { index } of node.fields) values[index] = undefined;
      values[node.own.index] = CborRef.of(value);
    }
  }

  #placeObject(node: ObjectNode, value: unknown, values: unknown[], isWhole: boolean): void {
    const entries = entriesOf(value);
    if (!entries?.length) {
      if (node.name !== "" && (isWhole || !entries))
        this.#spread(node, entries ? {} : value, values);
      return;
    }
    let rare: Entries | undefined;
    for (const [key, inner] of entries) {
      const name = nameOf(node.name, key);
      const child = node.children.get(key) ?? this.#byFormerName.get(name);
      if (child) this.place(child, inner, values);
      else if (node.rest) setOwn((rare ??= {}), key, inner);
      else throw invalid("incompatible", `There is no field for the key ${describe(key)}`, name);
    }
    if (rare) values[node.rest!.index] = this.#to.asRead(node.rest!.name, rare);
  }

  #spread(node: Branch, value: unknown, values: unknown[]): void {
    const found: unknown[] = [];
    split(node, value instanceof CborRef && value.value() === null ? null : value, into(found));
    found.forEach((each, index) => this.#put(index, each, values));
  }

  #put(index: number, value: unknown, values: unknown[]): void {
    const field = this.#field(index);
    if (values[index] !== undefined)
      throw invalid("incompatible", "There are two values for one field", field.name);
    values[index] = (this.#converts[index] ??= this.#converterTo(field))(value);
  }

  /** A key of the root fits as it does when it leaves `@fields`; any other, as a CBOR field's value would. */
  #converterTo(field: Field): Convert {
    if (field.scalar === "CBOR" || !field.name.includes(".")) return promoter(this.#to, field);
    const rewrite = rewriting(ANY_CBOR, this.#to, field);
    return (value) => (plainOf(value) === null ? null : rewrite(value));
  }

  #field(index: number): Field {
    return this.#to.layout.fields[index]!;
  }
}

/** The entries of a map with distinct text keys. Those of a CborRef keep their exact bytes. */
export function entriesOf(value: unknown): [key: string, value: unknown][] | undefined {
  if (value instanceof CborRef) {
    if (value.kind !== "map" || !isPlainObject(value.value())) return undefined;
    return Array.from(value.entries(), ([key, inner]) => [key.value() as string, inner]);
  }
  if (!isPlainObject(value)) return undefined;
  // CBOR's undefined must not pass for ABSENT.
  return Object.entries(value).map(([key, inner]) => [
    key,
    inner === undefined ? CborRef.of(inner) : inner,
  ]);
}

/** A list with its elements plain as far as its columns, so that it can be told whether it is steady. */
function opened(list: ListNode, value: unknown): unknown {
  const isItem = value instanceof CborRef && value.kind === "array";
  const elements: unknown = isItem ? [...value.items()] : value;
  return Array.isArray(elements) ? elements.map((element) => openedWithin(list, element)) : value;
}

function openedWithin(node: TreeNode | undefined, value: unknown): unknown {
  if (node?.kind === "leaf") {
    const plain = plainOf(value);
    return plain === undefined || (plain !== null && node.field.type === "ARRAY<CBOR>")
      ? value
      : plain;
  }
  const entries = node && entriesOf(value);
  if (!entries) return value;
  return Object.fromEntries(
    entries.map(([key, inner]) => [key, openedWithin(node.children.get(key), inner)]),
  );
}
