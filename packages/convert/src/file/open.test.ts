import { Readable } from "node:stream";
import { runInNewContext } from "node:vm";
import { gunzipSync, gzipSync } from "node:zlib";
import { pack } from "@pilpack/pac";
import { all } from "@pilpack/testing";
import { expect, test } from "vitest";
import { gzipChunks, identifyFile, openFile, parseFileName } from "../index.js";
import { chunked, definitionOf } from "../testing/files.js";

const TEXT = "id,name\n1,Zoë\n".repeat(10_000);
const GZIP = gzipSync(TEXT);
const contentOf = async (source) => Buffer.concat(await all((await openFile(source)).chunks));

test.each(
  Object.entries({
    bytes: (bytes) => bytes,
    "an ArrayBuffer": (bytes) => new Uint8Array(bytes).buffer,
    "another realm's buffer": (bytes) => runInNewContext("new Uint8Array(bytes).buffer", { bytes }),
    "a Blob": (bytes) => new Blob([bytes]),
    "a Node stream": (bytes) => Readable.from(chunked(bytes, 7000)),
    "a web stream that is not iterable": (bytes) => {
      const stream = new Blob([bytes]).stream();
      return { getReader: () => stream.getReader() };
    },
    *"one buffer, reused"(bytes) {
      const buffer = Buffer.alloc(9);
      for (const chunk of chunked(bytes, 9)) yield buffer.subarray(0, chunk.copy(buffer));
    },
  }),
)("%s is read, gzipped or not", async (_, sourceOf) => {
  expect(String(await contentOf(sourceOf(Buffer.from(TEXT))))).toBe(TEXT);
  expect(String(await contentOf(sourceOf(GZIP)))).toBe(TEXT);
});

test("gzip that is cut, damaged or followed by something else is refused", async () => {
  const flipped = Buffer.from(GZIP);
  flipped[GZIP.length - 6] ^= 1;
  for (const bytes of [
    GZIP.subarray(0, -1),
    flipped,
    Buffer.concat([GZIP, Buffer.from("2,b\n")]),
  ]) {
    await expect(contentOf(bytes)).rejects.toMatchObject({ name: "ConvertError", code: "file" });
  }
});

test("a failure of the source is not blamed on gzip, in either direction", async () => {
  function* failing() {
    yield GZIP.subarray(0, 100);
    throw new RangeError("the disk");
  }
  await expect(contentOf(failing())).rejects.toThrow(RangeError);
  await expect(all(gzipChunks(failing()))).rejects.toThrow(RangeError);
});

test("text and bytes are compressed into one gzip file", async () => {
  const chunks = await all(gzipChunks([TEXT, Buffer.from("end")]));
  expect(String(gunzipSync(Buffer.concat(chunks)))).toBe(`${TEXT}end`);
});

test("a PAC whose length is spelt like gzip's signature is a PAC", async () => {
  const definition = definitionOf("b BYTES");
  const ofLength = (length) => pack(definition, [{ b: new Uint8Array(length) }]);
  const pac = ofLength(2 * 0x088b1f - ofLength(0x088b1f).length);
  expect([...pac.subarray(0, 4)]).toEqual([0x1f, 0x8b, 8, 0]);
  expect((await contentOf(pac)).equals(pac)).toBe(true);
});

test("a file is told by its content", () => {
  const definition = definitionOf("n U8");
  const files = {
    pac: pack(definition, [{ n: 1 }]),
    "cbor-definition": definition.bytes,
    "json-definition": Buffer.from('\ufeff{ "pil": 0, "fields": [] }', "utf16le"),
    json: Buffer.from('[{"n":1}]'),
    text: Buffer.from("PAR1,PAR2\n1,2\n"),
    gzip: GZIP,
    png: Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    binary: definition.encode({ n: 1 }),
  };
  expect(Object.values(files).map((file) => identifyFile(file))).toEqual(Object.keys(files));
});

test.each([
  ["data/movies.JSONL.gz", "movies", "jsonl", true],
  ["a.b/rows", "rows", undefined, false],
  ["x.parquet", "x", "parquet", false],
  ["x.feather", "x", "arrow", false],
  ["x.orc", "x", "foreign", false],
  ["x.csv.zst", "x.csv", "foreign", false],
  ["x.constructor", "x", undefined, false],
])("the name %s is understood", (name, stem, format, isGzipped) => {
  expect(parseFileName(name)).toMatchObject({ stem, format, isGzipped });
});

test("text of many blocks becomes one gzip member", async () => {
  const lines = Array.from({ length: 30 }, (_, n) => `line ${n} é\n`.repeat(9000));
  const file = Buffer.concat(await all(gzipChunks(lines)));
  const text = Buffer.from(lines.join(""));
  expect(gunzipSync(file).equals(text)).toBe(true);
  expect(file.readUInt32LE(file.length - 4)).toBe(text.length);
});
