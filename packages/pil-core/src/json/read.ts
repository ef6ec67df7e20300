import type { Description } from "../definition/document.js";
import { unknownField } from "../definition/layout.js";
import { DYNAMIC } from "../definition/types.js";
import { describe, mismatch } from "../errors/mismatch.js";
import { invalid } from "../errors/pil-error.js";
import type { JsonForm } from "../forms/json.js";
import { jsonFormOf } from "../forms/written.js";
import { type Entries, setOwn } from "../record/objects.js";
import { cborFromJson } from "./cbor.js";
import { fieldsByKey } from "./columns.js";
import { nodeReader, readValue } from "./nested.js";
import { isJsonObject, type JsonObject, type JsonValue } from "./parse.js";

interface Slot {
  name: string;
  read: JsonForm["read"];
}

/** Turns objects of the JSON form into records of one Definition. */
class RecordReader {
  readonly #slots = new Map<string, Slot>();
  readonly #hasDynamic: boolean;

  constructor(definition: Description) {
    for (const [key, field] of fieldsByKey(definition)) {
      const { name, branch } = field;
      if (name !== DYNAMIC)
        this.#slots.set(key, { name, read: branch ? nodeReader(branch) : jsonFormOf(field).read });
    }
    this.#hasDynamic = definition.fields.some(({ name }) => name === DYNAMIC);
  }

  /** Most objects are records as they stand, so one is copied only when a value changes. */
  read(object: JsonObject): Entries {
    let record: Entries = object;
    for (const key in object) {
      const slot = this.#slots.get(key);
      if (slot?.name !== key) return this.#regroup(object);
      const value = object[key]!;
      const converted = readValue(key, value, slot.read);
      if (converted === value) continue;
      if (record === object) record = { ...object };
      record[key] = converted;
    }
    return record;
  }

  /** The general case, in which some keys are not the names of fields. */
  #regroup(object: JsonObject): Entries {
    const record: Entries = {};
    for (const [key, value] of Object.entries(object)) {
      const slot = this.#slots.get(key);
      if (slot) {
        setOwn(record, slot.name, readValue(key, value, slot.read));
        continue;
      }
      if (!this.#hasDynamic) throw unknownField(key);
      const dynamic = (record[DYNAMIC] ??= {}) as Entries;
      if (key !== DYNAMIC) addEntry(dynamic, key, value);
      else if (isJsonObject(value))
        for (const entry of Object.entries(value)) addEntry(dynamic, ...entry);
      else throw mismatch("an object of dynamic fields", value).at({ field: DYNAMIC });
    }
    return record;
  }
}

function addEntry(dynamic: Entries, key: string, value: JsonValue): void {
  if (Object.hasOwn(dynamic, key))
    throw invalid("value", `The key ${describe(key)} repeats`, DYNAMIC);
  setOwn(dynamic, key, readValue(key, value, readEntry));
}

function readEntry(value: JsonValue): unknown {
  return cborFromJson(value, "entry");
}

const readers = new WeakMap<Description, RecordReader>();

/**
 * The record to encode for an object of the JSON form, as `parseJson` gives it. The object is left
 * unchanged, and is itself the result where nothing needs converting.
 */
export function recordFromJson(definition: Description, object: JsonValue): Entries {
  if (!isJsonObject(object)) throw mismatch("an object", object);
  let reader = readers.get(definition);
  if (!reader) readers.set(definition, (reader = new RecordReader(definition)));
  return reader.read(object);
}
