import type { CborRef } from "./cbor/ref.js";
import { codecOf, type Definition } from "./definition.js";
import { unknownField } from "./definition/layout.js";
import { describe, mismatch } from "./errors/mismatch.js";
import { invalid } from "./errors/pil-error.js";
import { isPlainObject, setOwn, tagOf, type Entries } from "./record/objects.js";
import { DYNAMIC } from "./definition/types.js";

/** The application's object: a record with the entries of `@fields` as keys of its own. */
export function flatten<R extends object>(record: R): Omit<R, "@fields"> & Entries {
  if (!isPlainObject(record)) throw mismatch("a record", record);
  const { [DYNAMIC]: dynamic = {}, ...object } = record as Entries;
  const entries = tagOf(dynamic) === "CborRef" ? (dynamic as CborRef).value() : dynamic;
  if (!isPlainObject(entries)) throw mismatch("an object of dynamic fields", dynamic);
  for (const key of Object.keys(entries)) {
    if (Object.hasOwn(object, key)) {
      throw invalid("value", `The dynamic field ${describe(key)} would hide a field`, DYNAMIC);
    }
    setOwn(object, key, entries[key]);
  }
  return object as Omit<R, "@fields"> & Entries;
}

/** The record for an application's object: keys that are not fields go under `@fields`. */
export function gather<Read, Write>(definition: Definition<Read, Write>, object: object): Write {
  const { indexes, nests } = codecOf(definition).layout;
  if (!isPlainObject(object)) throw mismatch("a plain object", object);
  const record: Entries = {};
  let dynamic: Entries | undefined;
  for (const key of Object.keys(object)) {
    const value = object[key];
    if (key !== DYNAMIC && (nests?.children.has(key) ?? key in indexes)) setOwn(record, key, value);
    else if (key.startsWith("@") || !(DYNAMIC in indexes)) throw unknownField(key);
    else if (value !== undefined) setOwn((dynamic ??= {}), key, value);
  }
  if (dynamic) record[DYNAMIC] = dynamic;
  return record as Write;
}
