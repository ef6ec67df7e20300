import { codecOf, createDefinition, type Definition } from "../definition.js";
import type { Description } from "../definition/document.js";
import { byName, type Entries, getOwn } from "../record/objects.js";
import { nest } from "./nest.js";
import { leavesOf } from "./split.js";
import type { ObjectNode } from "./tree.js";

const twins = new WeakMap<Description, Definition>();

/**
 * The Definition with the same bytes, options and frames whose records have a key for each field's
 * name. It checks each value, but not that the fields of an object or list agree.
 */
export function flatTwin(definition: Description): Definition {
  const codec = codecOf(definition);
  if (!codec.layout.nests) return definition as Definition;
  if (!twins.has(definition)) twins.set(definition, createDefinition(codec.flat, undefined));
  return twins.get(definition)!;
}

/** The flat twin's record for a nested one. It throws for a shape that has no place. */
export function flatRecord(tree: ObjectNode, record: unknown): Entries {
  return byName(tree.fields, leavesOf(tree, record));
}

/** The nested record for one of the flat twin's. It throws if the fields of a branch disagree. */
export function nestRecord(tree: ObjectNode, flat: object): Entries {
  return nest(
    tree,
    tree.fields.map(({ name }) => getOwn(flat as Entries, name)),
  );
}
