import type { Index } from "../definition/layout.js";
import { mismatch } from "../errors/mismatch.js";
import type { Literal } from "../record/literal.js";
import { tagOf } from "../record/objects.js";
import { writeText } from "../text/write.js";
import { typeWriter, type TypeWriter } from "./type-writer.js";

function textOf(value: unknown): string {
  const text = tagOf(value) === "Literal" ? (value as Literal).text : value;
  if (typeof text !== "string") throw mismatch("a string", value);
  return text;
}

/** Section 2's STRING, in its OFFSET form. */
export const STRING = typeWriter((sink, at, value) =>
  writeText(sink, at, typeof value === "string" ? value : textOf(value)),
);

/** The OFFSET form of a closed field, which can only be an entry that is marked as a literal. */
export function closedWriter(ids: Index): TypeWriter {
  return typeWriter((sink, at, value) => {
    const text = textOf(value);
    if (ids[text] === undefined) throw mismatch("an entry of a closed field's dictionary", text);
    return writeText(sink, at, text);
  });
}
