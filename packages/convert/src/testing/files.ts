import { define, decodeStream, encodeStream } from "@pilpack/core";
import { all, cut } from "@pilpack/testing";
import { inferDefinition, readRecords, writeRecords } from "../index.js";

/** A Definition. Each field is a whole object, or `"name TYPE"`. */
export function definitionOf(...fields) {
  const expand = (field) => {
    if (typeof field !== "string") return field;
    const [, name, type] = /(.*) (.*)/.exec(field);
    return { name, type };
  };
  return define({ pil: 0, definition: "test", version: 0, fields: fields.map(expand) });
}

/** A file's bytes, in chunks of `size`. */
export const chunked = (file, size = 2 ** 20) => cut(Buffer.from(file), size);

export async function write(definition, records, options) {
  return (await all(writeRecords(definition, records, options))).join("");
}

/** A file through frames, as text in `format`, with the notes of reading it. */
export async function convert(definition, file, { to: format, size, ...options } = {}) {
  const notes = [];
  const onNote = (note) => notes.push(note);
  const records = readRecords(definition, chunked(file, size), { ...options, onNote });
  const exact = definition.with({ exact: true });
  const decoded = decodeStream(exact, encodeStream(definition, records));
  const text = await write(exact, decoded, { format }).catch((error) => {
    throw records.locate(error);
  });
  const lines = format ? [] : text.split("\n").filter(Boolean);
  return { text, records: lines.map((line) => JSON.parse(line)), notes };
}

/** The same under the Definition that is inferred from the file, with the notes of that. */
export async function inferred(file, { to, size, ...options } = {}) {
  const notes = [];
  const onNote = (note) => notes.push(note);
  const { definition, document } = await inferDefinition(chunked(file, size), {
    ...options,
    onNote,
  });
  const converted = await convert(definition, file, { ...options, to, size });
  return { ...converted, notes, fields: document.fields };
}
