import { copyOf } from "../bytes/bytes.js";
import type { Field } from "../definition/layout.js";
import { describe } from "../errors/mismatch.js";
import { malformed } from "../errors/pil-error.js";
import { BOX_COST, copyCost, LIST_COST, OBJECT_COST } from "../record/costs.js";
import { literal } from "../record/literal.js";
import { stagedText, stageUuid } from "../text/from-utf8.js";
import { readText } from "./text.js";
import { typeReader, type ReadValue, type TypeReader } from "./type-reader.js";

/** Section 2's STRING, in its OFFSET form. */
export const STRING = typeReader(readText, { cost: BOX_COST });

/** Section 2's BYTES. */
export const BYTES = typeReader(
  (source, start, end) => {
    source.spend(copyCost(end - start));
    return copyOf(source.bytes, start, end);
  },
  { cost: OBJECT_COST, mutable: true },
);

/** Section 2's UUID. */
export const UUID = typeReader(({ view }, at) => stagedText(stageUuid(view, at, 0)), {
  cost: LIST_COST,
});

/** The DIRECT form of a STRING with a dictionary: it reads an ID, and gives the entry. */
export function dictionaryReader(
  values: readonly string[],
  { read: readId }: TypeReader,
): TypeReader {
  // Engines index a frozen array more slowly.
  const entries = [...values];
  const read: ReadValue = (source, start, end) => {
    const id = readId(source, start, end) as number;
    if (id < entries.length) return entries[id];
    const detail = `Expected a dictionary ID below ${entries.length}, found ${id}`;
    throw malformed("dictionary-id", detail, start);
  };
  return typeReader(read);
}

/** The OFFSET form of a STRING with a dictionary. A closed field may spell out an entry, too. */
export function literalReader({ values, closed }: Field, exact: boolean): TypeReader {
  if (!closed && !exact) return STRING;
  let entries: Set<string> | undefined;
  const read: ReadValue = (source, start, end) => {
    const text = readText(source, start, end);
    if (closed && !(entries ??= new Set(values)).has(text)) {
      const detail = `Expected an entry of a closed field's dictionary, found ${describe(text)}`;
      throw malformed("closed-field", detail, start);
    }
    return exact ? literal(text) : text;
  };
  return typeReader(read, { cost: exact ? LIST_COST : BOX_COST });
}
