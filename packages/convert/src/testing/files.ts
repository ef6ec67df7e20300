import { define, decodeStream, encodeStream } from "@pilpack/core";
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
export function* chunked(file, size = Infinity) {
  const bytes = Buffer.from(file);
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

export async function collect(stream) {
  const items = [];
  for await (const item of stream) items.push(item);
  return items;
}

export async function write(definition, records, options) {
  return (await collect(writeRecords(definition, records, options))).join("");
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

/** The error that a promise must end with. */
export function refusalOf(promise) {
  return promise.then(
    (result) => Promise.reject(new Error(`Accepted as ${JSON.stringify(result)}`)),
    (error) => error,
  );
}
