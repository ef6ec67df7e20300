import { ConvertError } from "@pilpack/convert";
import {
  CborRef,
  define,
  type Definition,
  type DefinitionDocument,
  type FieldDocument,
  PilError,
  type ScalarName,
  type TypeName,
} from "@pilpack/core";
import { widenings } from "@pilpack/core/evolve";
import { jsonColumns } from "@pilpack/core/json";
import { UsageError } from "../../terminal/exit.js";
import { blaming } from "../faults.js";
import {
  type ColumnFlags,
  columnFormatOf,
  definitionOfColumns,
  openColumns,
} from "../input/columns.js";
import type { Files } from "../input/files.js";
import type { Source } from "../input/source.js";

/** A Definition for files of columns: `old` or else the first one's, extended to hold them all. */
export function inferFromColumns(
  input: Files,
  flags: ColumnFlags,
  old: Definition | undefined,
): Promise<Definition> {
  async function inferAll(): Promise<Definition> {
    let definition = old;
    for (const source of input) {
      if (!(await columnFormatOf(source))) {
        throw new UsageError("no Definition is inferred from columns and text at once; name one");
      }
      // Under another Definition than its own, it is read again.
      if (old || input.all.length > 1) await source.keep();
      const own = await definitionOfColumns(source, flags);
      definition = definition ? await extended(definition, own, source) : own;
    }
    return definition!;
  }
  return blaming(() => input.name, inferAll);
}

/** A Definition as it would be written. */
export function documentOf({ bytes }: Definition): DefinitionDocument {
  return CborRef.from(bytes).value() as unknown as DefinitionDocument;
}

/** New columns keep their types. A field is widened only as far as the values need, as for text. */
async function extended(old: Definition, own: Definition, source: Source): Promise<Definition> {
  const [fields, columns] = [fieldsByKey(old), fieldsByKey(own)];
  const differing = [...fields].filter(
    ([key, { type }]) => (columns.get(key)?.type ?? type) !== type && widerThan(type).length > 0,
  );
  const changed = await widened(new Map(differing), source);
  for (const [key, column] of columns) {
    // As for text, a key that `@fields` can take stays there.
    if (fields.has(key) || (fields.has("@fields") && column.name === key)) continue;
    // The file's renames are no part of this Definition's history.
    changed.set(key, { ...column, formerly: undefined });
  }
  if (changed.size === 0) return old;
  const all = [...new Map([...fields, ...changed]).values()];
  return define({ ...documentOf(old), version: old.version + 1n, fields: all });
}

/** Reads some columns as these fields, widening each that is refused. Returns the widened ones. */
async function widened(
  fields: ReadonlyMap<string, FieldDocument>,
  source: Source,
): Promise<Map<string, FieldDocument>> {
  const changed = new Map<string, FieldDocument>();
  const untried = new Map(Array.from(fields, ([key, { type }]) => [key, widerThan(type)]));
  while (fields.size > 0) {
    const tried = [...new Map([...fields, ...changed]).values()];
    const definition: Definition = define({ pil: 0, definition: "t", version: 0, fields: tried });
    try {
      const { records } = await openColumns(source, { definition, fields: [...fields.keys()] });
      for await (const batch of records) definition.encodeAll(batch);
      break;
    } catch (error) {
      if (!(error instanceof ConvertError || error instanceof PilError)) throw error;
      // The reader names the column, and the encoder the field.
      const found = [...fields].find(([key, { name }]) => [key, name].includes(error.field!));
      const type = found && error.code === "value" && untried.get(found[0])!.shift();
      if (!type) throw error;
      changed.set(found[0], { ...found[1], type });
    }
  }
  return changed;
}

function widerThan(type: TypeName): TypeName[] {
  const [scalar] = /\w+(?=>?$)/.exec(type)!;
  return widenings(scalar as ScalarName)
    .slice(1)
    .map((wider) => type.replace(scalar, wider) as TypeName);
}

function fieldsByKey(definition: Definition): Map<string, FieldDocument> {
  const keys = new Map(jsonColumns(definition).map(({ key, field }) => [field, key]));
  return new Map(documentOf(definition).fields.map((field) => [keys.get(field.name)!, field]));
}
