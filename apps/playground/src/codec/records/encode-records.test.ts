import { expect, test } from "vitest";
import { encodeRecords } from "./encode-records.js";
import { sizesOf } from "./sizes.js";

const definitionOf = (fields) => ({
  json: JSON.stringify({ pil: 0, definition: "d", version: 0, fields }),
});
const definition = definitionOf([
  { name: "a", type: "U8" },
  { name: "user", type: "CBOR" },
]);
const encode = (input, definition, options = {}) =>
  encodeRecords({ input, definition, options }, () => undefined);

test.each([
  ["a value out of range", '{"a": 1}\n{\n "a": 256}\n{"a": 3}', '"a"', ": 256"],
  ["an unknown key", '[{"a": 1},\r\n {"b": 2}]', '"b"', ": 2"],
  ["a slip of syntax", '{"a": 1}\n{"a": x}', "x", "}"],
  ["one record of a line", '[{"a":1},{"a":-1},{"a":3}]', '"a"', ":-1"],
  ["a key that also nests", '{"user":{"a":8},"a":300}', '"a"', ":300"],
  ["a cell of a table", "a,user\r1,x\r300,y\r", "300", ",y"],
  ["a cell behind quotes", 'Title\n\nuser;"a"\n1;1\n"""x;\ny""";1,5\n', "1,5", "\n"],
  ["a row that is too long", "a,user\n1,2\n3,4,5\n6,7\n", "3,4,5", "\n"],
  ["a record under a path", '{"a":{"b":[{"a":1},{"a":-1}]}}', '"a"', ":-1", { path: "a.b" }],
])("%s is pointed at", async (_, text, marked, rest, options) => {
  const { mistake, encoding } = await encode({ text }, definition, options);
  expect(text.slice(mistake.from, mistake.to)).toBe(marked);
  expect(text.slice(mistake.to, mistake.to + rest.length)).toBe(rest);
  expect(encoding).toBeUndefined();
});

async function plainSizes(text, definition) {
  const { encoding } = await encode({ text }, definition);
  const source = { input: { text }, definition, options: {} };
  const sizes = await sizesOf(source, encoding, new AbortController().signal);
  return [Object.fromEntries(sizes.map(({ format, plain }) => [format, plain])), encoding];
}

test("awkward records have their own size as JSON, and frames count their Definition", async () => {
  const text =
    '{"n":9007199254740993,"__proto__":[{"x":0.12345678901234567890123}],"@t":null}\n{}\n';
  const [sizes, encoding] = await plainSizes(text);
  expect(sizes.JSON).toBe(text.length);
  expect(sizes.Frames).toBe(encoding.bytes("frames").length + encoding.definition.bytes.length);
  expect(sizes.CBOR).toBeLessThan(sizes.JSON);
});

test("the size of the JSON does not depend on the Definition", async () => {
  const text = '{"at":1700000000,"x":0.1}\n';
  const own = definitionOf([
    { name: "at", type: "TIMESTAMP_MS" },
    { name: "x", type: "F32" },
  ]);
  expect((await plainSizes(text, own))[0].JSON).toBe(text.length);
});

test("a file in another encoding is refused, with the choice that reads it", async () => {
  const file = new File([Buffer.from('{"a":"café"}', "latin1")], "old.json");
  const { mistake } = await encode({ file });
  expect(mistake.message).toMatch(/not UTF-8/);
  expect((await encode({ file }, undefined, mistake.choices[0].options)).encoding).toBeDefined();
});
