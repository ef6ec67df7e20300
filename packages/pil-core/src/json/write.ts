import type { Description } from "../definition/document.js";
import type { Entries } from "../record/objects.js";
import { jsonColumns } from "./columns.js";

/** Gives a decoded record as one line of JSON. */
export type RecordWriter = (record: object) => string;

/** Writes records of one Definition: all their keys, or those of `keys`, which may be paths, in that order. */
export function jsonWriter(definition: Description, keys?: readonly string[]): RecordWriter {
  const columns = jsonColumns(definition, keys);
  return (record) => {
    let text = "";
    for (const { member } of columns) {
      const part = member(record as Entries);
      text += text === "" ? part.slice(1) : part;
    }
    // Joining makes one flat string. A chain of pieces slows the collector for as long as it is kept.
    return ["{", text, "}"].join("");
  };
}

const writers = new WeakMap<Description, RecordWriter>();

/**
 * A decoded record as one line of JSON, which `recordFromJson` reads back without loss. Decode
 * with `exact` to keep apart a literal and the dictionary entry with the same text.
 */
export function recordToJson(definition: Description, record: object): string {
  let writer = writers.get(definition);
  if (!writer) writers.set(definition, (writer = jsonWriter(definition)));
  return writer(record);
}
