import { packFiles, unpackFiles } from "../index.js";

export const COUNT = 4000;

export const recordAt = (id) => ({
  id,
  at: new Date(1.7e12 + 1001 * id + 1).toISOString(),
  day: new Date(1.7e12 + 864e5 * id).toISOString().slice(0, 10),
  key: `00000000-0000-4000-a000-${String(id).padStart(12, "0")}`,
  kind: ["tea", "café", "水"][id % 3],
  price: id + 0.25,
  paid: id % 2 === 0,
  spare: null,
});

/** Lines of JSON, or of a table with its header. `edits` gives the text of some values, by record. */
export function linesOf(format, edits = {}) {
  const delimiter = { csv: ",", tsv: "\t" }[format];
  const spell = delimiter ? (value) => value ?? "" : JSON.stringify;
  const lines = Array.from({ length: COUNT }, (_, id) => {
    const texts = Object.entries(recordAt(id)).map(([key, value]) => [key, spell(value)]);
    const entries = Object.entries({ ...Object.fromEntries(texts), ...edits[id] });
    return delimiter
      ? entries.map(([, text]) => text).join(delimiter)
      : `{${entries.map(([key, text]) => `"${key}":${text}`).join()}}`;
  });
  return delimiter ? [Object.keys(recordAt(0)).join(delimiter), ...lines] : lines;
}

export const textOf = (format, edits) => `${linesOf(format, edits).join("\n")}\n`;

/** All that a job gives, whether it succeeds or not. */
async function outcomeOf(job, files, options) {
  const [chunks, notes] = [[], []];
  const ended = await job(files, (chunk) => chunks.push(chunk), {
    onNote: ({ message }) => notes.push(message),
    ...options,
  }).then(
    ({ records, gaps, definition }) => ({ records, gaps, fields: definition?.fields }),
    ({ message, record }) => ({ error: message, record }),
  );
  return { ...ended, notes, bytes: Buffer.concat(chunks) };
}

export const packing = (files, options) => outcomeOf(packFiles, files, options);
export const unpacking = (files, options) => outcomeOf(unpackFiles, files, options);
