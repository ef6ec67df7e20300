import { PilError } from "@pilpack/core";
import { DYNAMIC } from "@pilpack/core/forms";
import { jsonColumns } from "@pilpack/core/json";
import { nameOf, treeOf } from "@pilpack/core/nesting";
import { ConvertError } from "../../errors.js";
import type { AnyDefinition } from "../../options.js";
import { listed, quoted } from "../../wording.js";

// What the names that users choose stand for: a key as it is spelt, or else a path.

const nestedViews = new WeakMap<AnyDefinition, AnyDefinition>();

/** A nested description of the same records, so that a path can lead into a flat Definition's CBOR. */
export function asNested(definition: AnyDefinition): AnyDefinition {
  if (treeOf(definition)) return definition;
  if (!nestedViews.has(definition)) {
    const fields = definition.fields.map((field) =>
      field.name === DYNAMIC ? field : { ...field, name: nameOf("", field.name) },
    );
    nestedViews.set(definition, { ...definition, annotations: { nested: true }, fields });
  }
  return nestedViews.get(definition)!;
}

/** The root's keys, and the names of the fields. */
export function namesIn(definition: AnyDefinition): string[] {
  const keys = jsonColumns(definition).map(({ key }) => key);
  return treeOf(definition)
    ? [...new Set([...keys, ...definition.fields.map(({ name }) => name)])]
    : keys;
}

/** The paths at which a record may have what a name asks for. There are none if it cannot have it. */
export function pathsFor(definition: AnyDefinition, name: string): string[] {
  const isNested = treeOf(definition) !== undefined;
  if (
    isNested &&
    definition.fields.some((field) => field.name === name && !name.endsWith(`.${DYNAMIC}`))
  )
    return [name];
  const asKey = nameOf("", name);
  if (jsonColumns(definition).some(({ key, field }) => key === name || field === name))
    return [asKey];
  return [...new Set([name, asKey])].filter((path) => {
    try {
      return jsonColumns(asNested(definition), [path]).length > 0;
    } catch (error) {
      if (error instanceof PilError && error.code === "unknown-field") return false;
      throw error;
    }
  });
}

function noSuchField(definition: AnyDefinition, name: string): ConvertError {
  const known = listed(namesIn(definition));
  return new ConvertError("option", `there is no field ${quoted(name)}, only ${known}`);
}

/** Refuses a choice of no names, or of one that the Definition has no place for. */
export function checkChosen(definition: AnyDefinition, names: readonly string[]): void {
  if (names.length === 0) throw new ConvertError("option", "no field is chosen");
  const unknown = names.find((name) => pathsFor(definition, name).length === 0);
  if (unknown !== undefined) throw noSuchField(definition, unknown);
}
