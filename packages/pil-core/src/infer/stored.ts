import type { Description, FieldDescription } from "../definition/document.js";
import { DYNAMIC } from "../definition/types.js";
import { FORMERLY, FORMERLY_TYPED, listedIn, typeChange } from "../evolve/widening.js";
import { type FieldForm, formOf } from "../forms/table.js";
import { jsonColumns } from "../json/columns.js";
import { keyOf, needsJsonKey } from "../json/keys.js";
import { parseJson } from "../json/parse.js";
import { nameOf, pathOf } from "../nesting/names.js";
import { insideOf, type TreeNode, treeOf } from "../nesting/tree.js";
import { type Entries, getOwn } from "../record/objects.js";
import { extremesOf } from "./meanings.js";
import { Values } from "./values.js";

/** Records that have a Definition already. Their values are read only where its types leave doubt. */
export interface StoredRecords {
  readonly definition: Description;
  /**
   * What is to become of them:
   * - `kept` as they are, to be read through evolution, which the proposal must therefore allow;
   * - `copied` to the proposed Definition;
   * - `typed`: likewise, from or to a format that has values and no spellings;
   * - `cells` of a table, where any value is its text.
   */
  readonly fate: "kept" | "copied" | "typed" | "cells";
  /** Whether the proposal may be a later version of their Definition. It is if they are `kept`. */
  readonly isVersion?: boolean | undefined;
  /** Batches of them, in which these fields are wanted. Without it, they may hold any values. */
  readonly read?: ((fields: readonly string[]) => AsyncIterable<readonly object[]>) | undefined;
}

/** What some stored records have under one key, as far as they have been read. */
export class StoredColumn {
  /** Undefined where the key could only be among the dynamic fields. */
  readonly field: FieldDescription | undefined;
  readonly form: FieldForm;
  readonly fate: StoredRecords["fate"];
  /** Whether they are of an older version, which is known to read as the newest. */
  readonly isSuperseded: boolean;
  /** That of each source that has one. */
  readonly dictionaries: (readonly string[])[] = [];
  readonly seen = new Values(true);
  /** The sources that have not been read to their end. */
  readonly unread = new Set<StoredRecords>();
  /** How many sources store the key in this way. */
  sources = 0;
  #extremes: Values | undefined;

  constructor(
    field: FieldDescription | undefined,
    fate: StoredRecords["fate"],
    isSuperseded: boolean,
  ) {
    this.field = field;
    this.form = formOf(field ?? { type: "CBOR", annotations: {} });
    this.fate = fate;
    this.isSuperseded = isSuperseded;
  }

  /** Values that stand for all that it may have. */
  get atWorst(): Values {
    if (this.unread.size === 0) return this.seen;
    if (this.#extremes) return this.#extremes;
    const { form } = this;
    // A time past the year 9999 is too rare to give up a timestamp for, where nobody can look.
    const canBeRead = [...this.unread].some(({ read }) => read);
    const all = form.means ? extremesOf(form.means) : form.extremes;
    const extremes = canBeRead ? all : all.slice(0, 2);
    const add = (this.#extremes = new Values(true)).adderOf(form);
    for (const value of form.isArray ? [extremes] : extremes) add(value);
    return this.#extremes;
  }

  /** Gives a function that adds what a record of this Definition has, as its flat twin gives it. */
  adderOf(definition: Description, key: string): (record: Entries) => void {
    if (this.field) {
      const [{ name }, add] = [this.field, this.seen.adderOf(this.form)];
      return (record) => {
        const value = getOwn(record, name) ?? null;
        if (value !== null) add(value);
      };
    }
    const { json } = jsonColumns({ ...definition, annotations: {} }, [key])[0]!;
    return (record) => {
      const text = json(record) ?? "null";
      if (text !== "null") this.seen.add(parseJson(text));
    };
  }
}

const fieldsByPath = new WeakMap<Description, Map<string, FieldDescription>>();

/** A Definition's fields, without `@fields`, by their paths in JSON, spelt as nested names are. */
export function fieldsOf(definition: Description): ReadonlyMap<string, FieldDescription> {
  if (!fieldsByPath.has(definition)) {
    const tree = treeOf(definition);
    const paths =
      tree && new Map([...tree.children.values()].flatMap((node) => pathsUnder(node, "")));
    const entries = definition.fields.map(
      (field, index) => [paths?.get(index) ?? nameOf("", keyOf(field)), field] as const,
    );
    fieldsByPath.set(definition, new Map(entries.filter(([, { name }]) => name !== DYNAMIC)));
  }
  return fieldsByPath.get(definition)!;
}

function pathsUnder(node: TreeNode, inside: string): [index: number, path: string][] {
  if (node.kind === "leaf") {
    const key = inside === "" ? keyOf({ ...node.field, name: node.key }) : node.key;
    return [[node.field.index, nameOf(inside, key)]];
  }
  const { name, own, rest, children } = node;
  const paths = [...children.values()].flatMap((child) => pathsUnder(child, insideOf(node)));
  if (own) paths.push([own.index, name]);
  if (rest) paths.push([rest.index, `${name}.${DYNAMIC}`]);
  return paths;
}

/** The key of the root that a path starts with. */
export function rootKeyOf(path: string): string {
  return pathOf(path)?.keys[0] ?? "";
}

export function hasDynamic({ fields }: Description): boolean {
  return fields.some(({ name }) => name === DYNAMIC);
}

/** Whether a key can stand among a Definition's dynamic fields. */
export function mayBeDynamic(definition: Description, key: string): boolean {
  const { fields } = definition;
  const isUsed = treeOf(definition)?.children.has(key) || fields.some(({ name }) => name === key);
  return hasDynamic(definition) && !needsJsonKey(key) && !isUsed;
}

/** Whether a Definition is an earlier version of another. */
export function isEarlier(old: Description, newest: Description): boolean {
  const names = [newest.name, ...listedIn(newest, FORMERLY)];
  return old.version < newest.version && names.includes(old.name);
}

/** Whether any value of one field can be read as another, by their types or by an earlier look. */
export function alwaysEvolves(from: FieldDescription, to: FieldDescription): boolean {
  if (from.type === to.type || listedIn(to, FORMERLY_TYPED).includes(from.type)) return true;
  // Nanoseconds reach only the years from 1678 to 2261.
  return typeChange(from, to) === "widened" && formOf(to).scalar !== "TIMESTAMP_NS";
}
