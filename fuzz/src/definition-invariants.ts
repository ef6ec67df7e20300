import { type Definition, definitionFromCbor } from "@pilpack/core";
import { same } from "./invariants.js";

/** Words that a Definition knows, and names that would be code if they were pasted into any. */
export const DEFINITION_WORDS = [
  ...["pil", "definition", "version", "fields", "name", "type", "values", "adaptive_integers"],
  ...["none", "16", "32", "U8", "I64", "STRING", "CBOR", "ARRAY<STRING>", "@fields", "OBJECT"],
  ...["__proto__", "constructor", "toString", "0", '"+x+"', "${x}", "\\", "\u2028", "*/"],
];

/** Compiling is slow, so it is done once for each list of fields, until this many are known. */
const MOST_REMEMBERED = 100_000;
const tried = new Set<string>();

/** Holds an accepted Definition to its bytes, and its generated code to its names and entries. */
export function probeDefinition(definition: Definition): void {
  const { fields, bytes } = definition;
  const again = definitionFromCbor(bytes, { codegen: false });
  same("a Definition's bytes give it again", [again.fields, again.bytes], [fields, bytes]);

  const key = JSON.stringify(fields.map(({ name, type, values }) => [name, type, values]));
  if (tried.has(key)) return;
  if (tried.size === MOST_REMEMBERED) tried.clear();
  tried.add(key);
  const full = fields.map(({ name, values }) => [
    name,
    name === "@fields" ? {} : (values?.at(-1) ?? null),
  ]);
  for (const record of [{}, Object.fromEntries(full) as object]) {
    const frame = definition.encode(record);
    same("both code paths encode alike", frame, again.encode(record));
    same("names and entries stay text", definition.decode(frame), record);
  }
}
