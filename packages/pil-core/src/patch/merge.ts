import { unknownField } from "../definition/layout.js";
import { nameOf } from "../nesting/names.js";
import { withRare } from "../nesting/nest.js";
import { valueAt } from "../nesting/split.js";
import type { Branch } from "../nesting/tree.js";
import { isRecordLike, setOwn, type Entries } from "../record/objects.js";

/** A new object: `before` with a valid patch. An object with keys merges into one, and all else replaces. */
export function merge(node: Branch, before: Entries, patch: Entries): Entries {
  const merged = {};
  for (const child of node.children.values()) {
    const [old, sent] = [valueAt(before, child.key), valueAt(patch, child.key)];
    let value = sent === undefined ? old : sent;
    if (child.kind === "object" && isRecordLike(old) && hasKeys(child, sent)) {
      value = merge(child, old, sent);
    }
    if (value !== undefined) setOwn(merged, child.key, value);
  }
  const kept = rareIn(node, before);
  return withRare(merged, (node.rest && rareIn(node, patch)) ?? kept ?? {});
}

function hasKeys(node: Branch, value: unknown): value is Entries {
  if (!isRecordLike(value)) return false;
  for (const key of node.children.keys()) if (valueAt(value, key) !== undefined) return true;
  return !!rareIn(node, value);
}

/** An object's keys that have no child, if there are any. */
function rareIn({ name, children, rest }: Branch, object: Entries): Entries | undefined {
  let rare: Entries | undefined;
  for (const key of Object.keys(object)) {
    if (children.has(key)) continue;
    if (!rest) throw unknownField(name ? nameOf(name, key) : key);
    if (object[key] !== undefined) setOwn((rare ??= {}), key, object[key]);
  }
  return rare;
}
