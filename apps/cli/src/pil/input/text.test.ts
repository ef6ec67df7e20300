import { expect, test } from "vitest";
import { decodeText } from "./text.js";

async function decode(bytes, size) {
  const chunks = [];
  for (let at = 0; at < bytes.length; at += size) chunks.push(bytes.subarray(at, at + size));
  let text = "";
  for await (const part of decodeText(chunks)) text += part;
  return text;
}

const TEXT = "é\ufeff日本\n😀\ufffd";

test.each([1, 2, 3, 5, 100])(
  "characters survive chunks of %i bytes; only a BOM is lost",
  async (size) => {
    expect(await decode(Buffer.from(`\ufeff${TEXT}`), size)).toBe(TEXT);
    expect(await decode(Buffer.from(`\ufeff${TEXT}`, "utf16le"), size)).toBe(TEXT);
    expect(await decode(Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16(), size)).toBe(TEXT);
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

test("a workbook, a gzip file and a PAC are called by their names", async () => {
  await expect(decode(Buffer.from("PK\x03\x04"), 4)).rejects.toThrow("workbook");
  await expect(decode(Buffer.from([0x1f, 0x8b, 8, 0]), 4)).rejects.toThrow("gzip");
  await expect(decode(Buffer.from([0xf0, 1, 0, 0]), 4)).rejects.toThrow("reads a PAC");
});
