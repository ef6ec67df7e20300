import { all } from "@pilpack/testing";
import { expect, test } from "vitest";
import { chunked } from "../testing/files.js";
import { openText } from "../formats/text/open.js";
import { decodeText } from "./text.js";

const decode = async (bytes, size, options = {}) =>
  (await all((await openText(chunked(bytes, size), options)).text)).join("");

const TEXT = "é\ufeff日本\n😀\ufffd";

test.each([1, 2, 3, 5, 100])(
  "characters survive chunks of %i bytes; only a BOM is lost",
  async (size) => {
    const wide = Buffer.from(`\ufeff${TEXT}`, "utf16le");
    for (const bytes of [Buffer.from(`\ufeff${TEXT}`), wide, Buffer.from(wide).swap16()]) {
      expect(await decode(bytes, size)).toBe(TEXT);
      expect(decodeText(bytes)).toBe(TEXT);
    }
  },
);

test.each([1, 4, 100])("a bad byte is placed, in chunks of %i bytes", async (size) => {
  for (const bad of [
    [0xe9, 0x20],
    [0xef, 0xbf],
    [0xed, 0xa0, 0x80],
  ]) {
    const bytes = Buffer.concat([Buffer.from("\ufffd\nab"), Buffer.from(bad)]);
    await expect(decode(bytes, size)).rejects.toThrow("line 2, column 3");
  }
});

test("another encoding is read when it is named", async () => {
  const bytes = Buffer.from("\x80 \xe9", "latin1");
  expect(await decode(bytes, 9, { encoding: "windows-1252" })).toBe("€ é");
  expect(() => decodeText(bytes, "klingon")).toThrow("is no encoding");
});

test.each([
  ["PK\x03\x04", "workbook"],
  ["PAR1\x15\x04", "Parquet"],
  ["\xff\xfe\0\0a\0\0\0", "UTF-32"],
  ["a\0,\0b\0", '{"encoding":"utf-16le"}'],
])("%j is called by its name", async (start, name) => {
  await expect(decode(Buffer.from(start, "latin1"), 100)).rejects.toThrow(name);
});
