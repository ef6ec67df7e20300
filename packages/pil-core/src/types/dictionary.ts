import type { Source } from "../bytes/source.js";
import { malformed } from "../errors/pil-error.js";
import { U16, U32, U8 } from "./numbers.js";
import { valueType, type ValueType } from "./value-type.js";

/** The integer type of a dictionary's IDs. No engine holds the 2³² entries that would need U64. */
export function idType(entries: readonly string[]): ValueType {
  return entries.length <= 0x100 ? U8 : entries.length <= 0x10000 ? U16 : U32;
}

/** The DIRECT form of a mapped STRING. It writes an ID and reads the entry. */
export function dictionaryType(entries: readonly string[]): ValueType {
  const ids = idType(entries);
  const readId = ids.read;

  function read(source: Source, start: number, end: number): string {
    const id = readId(source, start, end) as number;
    if (id < entries.length) return entries[id]!;
    const detail = `Expected a dictionary ID below ${entries.length}, found ${id}`;
    throw malformed("dictionary-id", detail, start);
  }

  return valueType({ ...ids, lane: 0, read, check: read });
}
