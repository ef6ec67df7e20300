import type { Codec } from "../codec.js";
import type { Field, Layout } from "../definition/layout.js";
import { DYNAMIC } from "../definition/types.js";
import { SuppliedFields } from "../encode/supplied.js";
import { nest, type Values } from "../nesting/nest.js";
import { into, leavesOf, split } from "../nesting/split.js";
import type { Branch, ObjectNode, TreeField, TreeNode } from "../nesting/tree.js";
import { setOwn, type Entries } from "../record/objects.js";
import { equal } from "./equal.js";

/** By position, whether a field goes into a patch even if it did not change. */
export type Kept = readonly (true | undefined)[];

/** A patch, or else the name of something that became ABSENT, which no patch can say. */
export type Changes = Entries | string;

type Visit = (field: Field, old: unknown, value: unknown) => void;

/** Visits, in their order, the fields that either record has. ABSENT is undefined. */
export function eachField(layout: Layout, before: unknown, after: unknown, visit: Visit): void {
  const olds = new SuppliedFields(layout);
  const news = new SuppliedFields(layout);
  const oldCount = olds.collect(before);
  const newCount = news.collect(after);
  const past = layout.fields.length;
  for (let i = 0, k = 0; i < oldCount || k < newCount;) {
    const oldIndex = i < oldCount ? olds.indexes[i]! : past;
    const newIndex = k < newCount ? news.indexes[k]! : past;
    const old = oldIndex <= newIndex ? olds.values[i++] : undefined;
    const value = newIndex <= oldIndex ? news.values[k++] : undefined;
    visit(layout.fields[Math.min(oldIndex, newIndex)]!, old, value);
  }
}

/** Whether a reader would get one value for both. */
export function sameValue(codec: Codec, field: TreeField, a: unknown, b: unknown): boolean {
  if (equal(a, b)) return true;
  if (a === undefined || b === undefined) return false;
  if (field.type === "STRING" && typeof a === "string" && typeof b === "string") return false;
  return equal(codec.lossless.asRead(field.name, a), codec.lossless.asRead(field.name, b));
}

/** The fields that hold a node's value. */
export function fieldsOf(node: TreeNode): readonly TreeField[] {
  if (node.kind === "leaf") return [node.field];
  return node.own ? [node.own, ...node.fields] : node.fields;
}

/** `sameValue`, for all the fields of a list. */
export function sameList(codec: Codec, list: Branch, a: unknown, b: unknown): boolean {
  if (equal(a, b)) return true;
  const [olds, news]: [unknown[], unknown[]] = [[], []];
  split(list, a, into(olds));
  split(list, b, into(news));
  return fieldsOf(list).every((f) => sameValue(codec, f, olds[f.index], news[f.index]));
}

/** The plain path of `diff`, which compares any two records. It does not check the patch. */
export function changes(codec: Codec, before: unknown, after: unknown, kept: Kept): Changes {
  const { layout } = codec;
  if (layout.nests) return nestedChanges(codec, layout.nests, before, after, kept);
  const patch = {};
  let removed: string | undefined;
  eachField(layout, before, after, (field, old, given) => {
    const value = given === undefined && field.name === DYNAMIC ? {} : given;
    if (value === undefined) removed ??= field.name;
    else if (kept[field.index] ?? !sameValue(codec, field, old, value)) {
      setOwn(patch, field.name, value);
    }
  });
  return removed ?? patch;
}

function nestedChanges(
  codec: Codec,
  tree: ObjectNode,
  before: unknown,
  after: unknown,
  kept: Kept,
): Changes {
  const [olds, news] = [leavesOf(tree, before), leavesOf(tree, after)];
  const dynamic = codec.layout.indexes[DYNAMIC];
  if (dynamic !== undefined && olds[dynamic] !== undefined && news[dynamic] === undefined) {
    news[dynamic] = {};
  }
  const sent = new Array<unknown>(news.length);
  let removed: string | undefined;

  /** Sends all of some fields or none. */
  function asWhole(name: string, fields: readonly TreeField[]): void {
    const isSent = (field: TreeField, i = field.index): boolean =>
      (news[i] !== undefined && kept[i]) || !sameValue(codec, field, olds[i], news[i]);
    if (!anyIn(news, fields)) {
      if (anyIn(olds, fields)) removed ??= name;
    } else if (fields.some((field) => isSent(field))) {
      for (const { index } of fields) sent[index] = news[index];
    }
  }

  function within({ children, rest }: Branch): void {
    for (const child of children.values()) {
      if (child.kind === "object" && isFilled(olds, child) && isFilled(news, child)) within(child);
      else asWhole(child.name, fieldsOf(child));
    }
    if (rest) asWhole(rest.name, [rest]);
  }

  within(tree);
  return removed ?? nest(tree, sent);
}

function anyIn(values: Values, fields: readonly TreeField[]): boolean {
  return fields.some(({ index }) => values[index] !== undefined);
}

/** Whether an object is there and has keys. An empty map of rare keys stands for `{}`. */
function isFilled(values: Values, { fields, rest }: Branch): boolean {
  return anyIn(values, fields) && !(rest && equal(values[rest.index], {}));
}
