import { PilError } from "@pilpack/core";
import { all, SEED } from "@pilpack/testing";
import { tableFromArrays, tableToIPC } from "apache-arrow";
import { parquetHeader } from "hyparquet/src/column.js";
import { ByteWriter, ParquetWriter } from "hyparquet-writer";
import { writePageHeader } from "hyparquet-writer/src/datapage.js";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { readArrow, writeArrow } from "../arrow/index.js";
import { ConvertError } from "../../index.js";
import { readParquet } from "../parquet/index.js";
import {
  bytesOf,
  edgeRecords,
  everyType,
  fixture,
  FORMATS,
  pacsOf,
  readBack,
} from "../../testing/columns.js";
import { definitionOf } from "../../testing/files.js";

const FIELDS = ["BOOL", "I64", "STRING", "ARRAY<STRING>", "CBOR", "state"];
const ROUNDS = Number(process.env.DAMAGE_ROUNDS ?? 150);
const LARGE = [0xff, 0xff, 0xff, 0x7f];

const ours = await Promise.all(
  FORMATS.map(async ({ format, write, read }) => {
    const file = await bytesOf(
      write(pacsOf(everyType(), edgeRecords(40), { maxRecords: 20 }), { fields: FIELDS }),
    );
    return { format, read, file };
  }),
);
const theirs = [
  "pyarrow-lz4.feather",
  "pyarrow-zstd.parquet",
  "pyarrow-gzip.parquet",
  "spark-snappy.parquet",
].map((format) => ({
  format,
  read: format.endsWith("parquet") ? readParquet : readArrow,
  file: new Uint8Array(fixture(format)),
}));

describe.each([...ours, ...theirs])("$format", ({ read, file }) => {
  test("is refused wherever it is cut", async () => {
    for (let length = file.length - 1; length >= 0; length -= length > file.length - 20 ? 1 : 97) {
      await expect(readBack(read, file.subarray(0, length), {})).rejects.toThrow(ConvertError);
    }
  });

  test(
    "is read or refused, whichever of its bytes are wrong",
    { timeout: 400 * ROUNDS },
    async () => {
      let seed = SEED;
      const below = (limit) => (seed = (seed * 48271) % (2 ** 31 - 1)) % limit;
      let refused = 0;
      for (let round = 0; round < ROUNDS; round++) {
        const damaged = file.slice();
        damaged.set(round % 2 ? [below(256)] : LARGE, below(file.length - 4));
        const error = await readBack(read, damaged, {}).then(
          () => undefined,
          (thrown) => thrown,
        );
        if (!error) continue;
        refused++;
        expect([ConvertError, PilError]).toContain(error.constructor);
      }
      expect(refused).toBeGreaterThan(ROUNDS / 10);
    },
  );
});

test("a changed value in a page that has a checksum is refused", async () => {
  const file = new Uint8Array(fixture("spark-snappy.parquet"));
  const reader = { view: new DataView(file.buffer), offset: 4 };
  const { compressed_page_size: size } = parquetHeader(reader);
  file[reader.offset + size - 1] ^= 1;
  await expect(readBack(readParquet, file, {})).rejects.toThrow("does not match its checksum");
});

/** A Parquet file of one page of integers, with whatever it is told to claim. */
function claiming({ rows = 1, values = 1, size = 4, codec = "UNCOMPRESSED" }) {
  const writer = new ByteWriter();
  const schema = [
    { name: "schema", num_children: 1 },
    { name: "x", type: "INT32", repetition_type: "REQUIRED" },
  ];
  const file = new ParquetWriter({ writer, schema });
  const data_page_header = {
    num_values: values,
    encoding: "PLAIN",
    definition_level_encoding: "RLE",
    repetition_level_encoding: "RLE",
  };
  writePageHeader(writer, {
    type: "DATA_PAGE",
    uncompressed_page_size: size,
    compressed_page_size: 4,
    data_page_header,
  });
  writer.appendInt32(7);
  const [num_rows, length] = [BigInt(rows), BigInt(writer.offset - 4)];
  const meta_data = {
    type: "INT32",
    encodings: ["PLAIN"],
    path_in_schema: ["x"],
    codec,
    num_values: num_rows,
    total_compressed_size: length,
    total_uncompressed_size: length,
    data_page_offset: 4n,
  };
  file.row_groups.push({
    columns: [{ file_offset: 4n, meta_data }],
    total_byte_size: length,
    num_rows,
  });
  file.num_rows = num_rows;
  file.finish();
  return writer.getBytes();
}

test.each([
  [{ rows: 2 ** 40 }, "a row group claims more rows than it has"],
  [{ values: 2 ** 30 }, "a page claims more than 33,554,432 values"],
  [{ values: 2 ** 24 }, "a page claims more values than it has"],
  [{ size: 2 ** 30 - 1, codec: "ZSTD" }, "4 bytes claim to hold 1073741823"],
])("a small Parquet file that claims %j is refused", async (claims, message) => {
  expect((await readBack(readParquet, claiming({}), {})).records).toEqual([{ x: 7 }]);
  await expect(readBack(readParquet, claiming(claims), {})).rejects.toThrow(message);
});

test("a small Arrow stream that claims billions of rows is refused", async () => {
  const pacs = pacsOf(definitionOf("x U8"), Array(77).fill({ x: 1 }));
  const file = Buffer.from(await bytesOf(writeArrow(pacs, { format: "stream" })));
  for (let at = 0; at + 8 <= file.length; at += 8) {
    if (file.readBigInt64LE(at) === 77n) file.writeBigInt64LE(2n ** 34n, at);
  }
  await expect(readBack(readArrow, file, {})).rejects.toThrow(
    /a batch of 80 bytes claims more than [\d,]+ rows/,
  );
});

test("a source that fails is not called damaged", async () => {
  const failure = new Error("the disk is gone");
  const source = { size: 100, read: () => Promise.reject(failure) };
  await expect(readParquet(source).then(({ records }) => all(records))).rejects.toBe(failure);
});

test("nor is a listener that fails", async () => {
  const failure = new Error("the listener's own");
  const onNote = () => {
    throw failure;
  };
  const unmarked = tableToIPC(tableFromArrays({ a: Int32Array.of(1) })).subarray(0, -8);
  await expect(readBack(readArrow, unmarked, { onNote })).rejects.toBe(failure);
});

test.each(ours)("a want of memory for $format is called that", async ({ read, file }) => {
  const { records } = await read(file);
  const decode = vi.spyOn(TextDecoder.prototype, "decode").mockImplementation(() => {
    throw new RangeError("Array buffer allocation failed");
  });
  onTestFinished(() => decode.mockRestore());
  await expect(all(records)).rejects.toThrow("there is not enough memory to read the");
});
