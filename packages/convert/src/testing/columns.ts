import { readFileSync } from "node:fs";
import { readPacs } from "@pilpack/compression";
import { CborRef, define } from "@pilpack/core";
import { packStream } from "@pilpack/pac";
import { all } from "@pilpack/testing";
import { readArrow, writeArrow } from "../formats/arrow/index.js";
import { readParquet, writeParquet } from "../formats/parquet/index.js";

const I64 = [-(2n ** 63n), 2n ** 63n - 1n];

/** Every scalar type, with values at its edges. */
export const EDGES = {
  BOOL: [false, true],
  U8: [0, 255],
  U16: [0, 65535],
  U32: [200, 2 ** 32 - 1],
  U64: [2n ** 32n - 1n, 2n ** 64n - 1n],
  I8: [-128, 127],
  I16: [-32768, -1],
  I32: [-(2 ** 31), 2 ** 31 - 1],
  I64: [...I64, -2n],
  F32: [-0, 0, 2 ** -149, -Infinity, NaN],
  F64: [0, -0, Number.MAX_VALUE, 5e-324, NaN],
  UUID: ["00000000-0000-0000-0000-000000000000", "ff112233-4455-6677-8899-aabbccddeeff"],
  TIMESTAMP_MS: [-1n, ...I64],
  TIMESTAMP_US: [-1n, ...I64],
  TIMESTAMP_NS: [-1n, ...I64],
  REF16: [0, 65535],
  STRING: ["", "é\0😀\ufeff\ufffd", "plain text"],
  BYTES: [new Uint8Array(0), Uint8Array.of(0, 255, 128)],
  CBOR: [{ a: [1.5, null, 2n ** 64n - 1n] }, "text", CborRef.from(Uint8Array.of(0xc1, 1))],
};

/** A field of each type, a dictionary and `@fields`. */
export function everyType(extra) {
  const types = Object.keys(EDGES).flatMap((type) => [type, `ARRAY<${type}>`]);
  const fields = [
    ...types.map((type) => ({ name: type, type })),
    { name: "state", type: "STRING", values: ["open", "paid"] },
    { name: "@fields", type: "CBOR" },
  ];
  return define({ pil: 0, definition: "edges", version: 3, fields, ...extra });
}

/** Records of `everyType`. Every seventh is all NULL, and now and then a literal is new. */
export function edgeRecords(count) {
  return Array.from({ length: count }, (_, n) => {
    const entries = Object.entries(EDGES).flatMap(([type, values]) => [
      [type, values[n % values.length]],
      [`ARRAY<${type}>`, n % 3 === 1 ? [] : values],
    ]);
    entries.push(["state", ["open", "paid", `é${n >> 4}`][n % 3]]);
    if (n % 7 === 6) return Object.fromEntries(entries.map(([name]) => [name, null]));
    return { ...Object.fromEntries(entries), "@fields": { n } };
  });
}

export const pacsOf = (definition, records, options) =>
  readPacs(packStream(definition, records, options));

export const bytesOf = async (chunks) => new Uint8Array(Buffer.concat(await all(chunks)));

export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

/** A file's Definition, and its records as they come out of frames. */
export async function readBack(read, file, options) {
  const { definition, records } = await read(file, options);
  const frames = definition.encodeAll((await all(records)).flat());
  const types = Object.fromEntries(definition.fields.map(({ name, type }) => [name, type]));
  return { definition, types, records: definition.decodeAll(frames) };
}

export const FORMATS = [
  { format: "an Arrow file", write: writeArrow, read: readArrow },
  {
    format: "an Arrow stream",
    write: (pacs, options) => writeArrow(pacs, { ...options, format: "stream" }),
    read: readArrow,
  },
  { format: "Parquet", write: writeParquet, read: readParquet },
];
