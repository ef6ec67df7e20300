import { define, type Definition, type ScalarName } from "@pilpack/core";
import { jsonColumns, type JsonValue, recordFromJson } from "@pilpack/core/json";

/** The JSON form of single values. */
export interface JsonForm {
  read: (json: JsonValue) => unknown;
  write: (value: unknown) => string;
}

/** The JSON form of a type's values, or with the name `@fields`, of the dynamic attributes. */
export function jsonFormOf(type: ScalarName, name = "value"): JsonForm {
  const definition: Definition = define({
    pil: 0,
    definition: "value",
    version: 0,
    fields: [{ name, type }],
  });
  const [column] = jsonColumns(definition);
  return {
    read: (json) => (recordFromJson(definition, { [name]: json }) as Record<string, unknown>)[name],
    write: (value) => column!.json({ [name]: value })!,
  };
}
