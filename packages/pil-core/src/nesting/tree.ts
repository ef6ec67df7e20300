import {
  MOST_PROBLEMS,
  refusal,
  type Description,
  type FieldDescription,
} from "../definition/document.js";
import { DYNAMIC } from "../definition/types.js";
import { describe } from "../errors/mismatch.js";
import type { Problem } from "../errors/pil-error.js";
import { DEEPEST_PATH, nameOf, pathOf, type Path } from "./names.js";

/** A field, with its position in the Definition. */
export interface TreeField extends FieldDescription {
  readonly index: number;
}

/** A key whose value is one field's. Within a list, that field is a column: an array of every element's. */
export interface Leaf {
  readonly kind: "leaf";
  readonly key: string;
  readonly name: string;
  readonly field: TreeField;
}

/** A key whose value is spread over fields, or else the record itself. */
interface BranchOf<Kind> {
  readonly kind: Kind;
  readonly key: string;
  /** Its path, spelt as a field's name. That of the root is empty. */
  readonly name: string;
  /** By key, in the order of their first fields. A list's are those of its elements. */
  readonly children: Map<string, TreeNode>;
  /** Every field under it, apart from its own. */
  readonly fields: TreeField[];
  /** The CBOR field for a value that the others cannot say, such as null. */
  own?: TreeField | undefined;
  /** The CBOR field for an object's keys that have no child. */
  rest?: TreeField | undefined;
}

/** An object. The root has `@fields` as a leaf, and neither `own` nor `rest`. */
export type ObjectNode = BranchOf<"object">;
/** A list of objects. Nothing within it is a list, or has `own` or `rest`. */
export type ListNode = BranchOf<"list">;
/** An object or a list. */
export type Branch = ObjectNode | ListNode;
/** What a key leads to. */
export type TreeNode = Leaf | Branch;

/** Each takes far more memory than the two bytes of a name that can ask for it. */
const MOST_BRANCHES = 1 << 16;

const trees = new WeakMap<Description["fields"], ObjectNode>();

/** The shape of a Definition's records, which must not be changed. Undefined unless it is `nested`. */
export function treeOf({ annotations, fields }: Description): ObjectNode | undefined {
  if (annotations.nested !== true) return undefined;
  if (!trees.has(fields)) trees.set(fields, growTree(fields));
  return trees.get(fields);
}

/** It refuses the Definition if a field has no place in the tree. */
function growTree(fields: Description["fields"]): ObjectNode {
  const root: ObjectNode = branch("object", "", "");
  const made: Branch[] = [];
  const problems = fields.flatMap((field, index): Problem[] => {
    const path = pathOf(field.name);
    const message = path ? place(root, placedField(field, index), path, made) : BAD_NAME;
    return message ? [{ code: "field-name", path: `fields[${index}].name`, message }] : [];
  });
  if (problems.length > 0) throw refusal(problems.slice(0, MOST_PROBLEMS));
  return root;
}

/** Built key by key, so that all have one hidden class. */
function placedField(
  { name, type, values, annotations }: FieldDescription,
  index: number,
): TreeField {
  return { name, type, values, annotations, index };
}

const BAD_NAME = `Expected up to ${DEEPEST_PATH} keys between dots, none empty, and [] once at most, before a dot`;

function branch<Kind>(kind: Kind, key: string, name: string): BranchOf<Kind> {
  return { kind, key, name, children: new Map(), fields: [], own: undefined, rest: undefined };
}

/** The name under which a branch's children stand. */
export function insideOf({ kind, name }: Branch): string {
  return kind === "list" ? `${name}[]` : name;
}

/** Puts a field in the tree, adding to the branches that were `made`, or says why it cannot be there. */
function place(
  root: Branch,
  field: TreeField,
  { keys, listAt, isRest }: Path,
  made: Branch[],
): string | undefined {
  const { name, type } = field;
  if (keys[0] === DYNAMIC && name !== DYNAMIC) return `The key ${DYNAMIC} is reserved`;
  if (listAt >= 0 && (isRest || !type.startsWith("ARRAY"))) {
    return "A field within a list is an ARRAY, with a value for each element";
  }
  if (isRest && type !== "CBOR") return "The field of an object's rare keys is CBOR";

  let parent = root;
  for (const [depth, key] of keys.entries()) {
    const kind = depth === listAt ? "list" : "object";
    let node = parent.children.get(key);
    parent.fields.push(field);
    if (depth === keys.length - 1 && !isRest) {
      if (!node) parent.children.set(key, { kind: "leaf", key, name, field });
      else if (node.kind === "leaf" || node.own || type !== "CBOR") return clash(node);
      else node.own = field;
      return undefined;
    }
    if (!node || (node.kind === "leaf" && node.field.type === "CBOR")) {
      if (made.length === MOST_BRANCHES) return `Expected up to ${MOST_BRANCHES} objects and lists`;
      const fresh: Branch = branch(kind, key, nameOf(insideOf(parent), key));
      if (node) fresh.own = node.field;
      made.push((node = fresh));
      parent.children.set(key, node);
    }
    if (node.kind !== kind) return clash(node);
    parent = node;
  }
  if (parent.rest) return clash(parent);
  parent.fields.push((parent.rest = field));
  return undefined;
}

function clash(node: TreeNode): string {
  const { name } = node.kind === "leaf" ? node : (node.own ?? node.fields[0]!);
  return `It clashes with ${describe(name)}: a path has one shape, and only CBOR beside its leaves`;
}

/** Every branch under one, each before its own. */
export function branchesOf({ children }: Branch): Branch[] {
  return [...children.values()].flatMap((node) =>
    node.kind === "leaf" ? [] : [node, ...branchesOf(node)],
  );
}
