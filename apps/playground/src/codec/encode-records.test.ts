import { expect, test } from "vitest";
import { unwatched } from "../workers/progress.js";
import { encodeRecords } from "./encode-records.js";

const json = `{"pil": 0, "definition": "d", "version": 0, "fields": [{"name": "a", "type": "U8"}]}`;

test.each([
  ["a value out of range", '{"a": 1}\n{\n "a": 256}\n{"a": 3}', '"a": 256}'],
  ["an unknown key", '[{"a": 1},\r\n {"b": 2}]', '"b": 2}]'],
  ["a slip of syntax", '{"a": 1}\n{"a": x}', "x}"],
])("%s is pointed at", async (_, text, rest) => {
  const { mistake, encoding } = await encodeRecords({ text }, { json }, unwatched);
  expect(text.slice(mistake.from).split("\n")[0]).toBe(rest);
  expect(encoding).toBeUndefined();
});

test("awkward records come back as they went in, and have a size in every format", async () => {
  const text =
    '{"n":9007199254740993,"__proto__":[{"x":0.12345678901234567890123}],"@t":null}\n{}\n';
  const { encoding } = await encodeRecords({ text }, undefined, unwatched);
  expect(encoding.json()).toBe(text);
  const sizes = Object.fromEntries(
    (await encoding.sizes()).map(({ format, plain }) => [format, plain]),
  );
  expect(sizes).toMatchObject({ Frames: encoding.bytes("frames").length, JSON: text.length });
  expect(sizes.CBOR).toBeLessThan(sizes.JSON);
});

test("a file in another encoding is refused, and not patched with replacement characters", async () => {
  const file = new File([Buffer.from('{"a":"café"}', "latin1")], "old.json");
  expect((await encodeRecords({ file }, undefined, unwatched)).mistake.message).toMatch(
    /not UTF-8/,
  );
});
