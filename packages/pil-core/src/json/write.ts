import type { Description } from "../definition/document.js";
import { DYNAMIC } from "../definition/types.js";
import type { Entries } from "../record/objects.js";
import { jsonColumns } from "./columns.js";
import { stringToJson } from "./string.js";

/** Gives a decoded record as one line of JSON. */
export type RecordWriter = (record: object) => string;

/** Writes records of one Definition: all their keys, or those of `keys` in that order. */
export function jsonWriter(definition: Description, keys?: readonly string[]): RecordWriter {
  const columns = jsonColumns(definition, keys).map(({ key, field, json }) => ({
    json,
    first: `{${stringToJson(key)}:`,
    later: `,${stringToJson(key)}:`,
    isFlattened: key === DYNAMIC && field === DYNAMIC,
  }));
  return (record) => {
    let text = "";
    for (const { json, first, later, isFlattened } of columns) {
      const value = json(record as Entries);
      if (value === undefined) continue;
      if (isFlattened && value !== "{}") text += (text === "" ? "{" : ",") + value.slice(1, -1);
      else text += (text === "" ? first : later) + value;
    }
    // Joining makes one flat string. A chain of pieces slows the collector for as long as it is kept.
    return [text === "" ? "{" : text, "}"].join("");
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
