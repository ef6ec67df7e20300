import fc from "fast-check";
import { expect, test } from "vitest";
import { Decimal, parseNumber } from "./number.js";
import { parseJson } from "./parse.js";

test.each([
  ["9007199254740991", 9007199254740991],
  ["9007199254740992", 9007199254740992n],
  ["-9007199254740993", -9007199254740993n],
  ["18446744073709551615", 2n ** 64n - 1n],
  ["18446744073709551616", new Decimal("18446744073709551616")],
  ["-18446744073709551616", -(2n ** 64n)],
  ["-18446744073709551617", new Decimal("-18446744073709551617")],
  ["0.30000000000000004", 0.30000000000000004],
  ["0.10000000000000001", 0.1],
  ["1.000000000000000056e-01", 0.1],
  ["0.50000000000000000000", 0.5],
  ["12345678901234.567", new Decimal("12345678901234.567")],
  ["1e999", new Decimal("1e999")],
  ["1e-999", new Decimal("1e-999")],
  ["0e-999", 0],
  ["5e-324", 5e-324],
  ["-0", -0],
])("%s loses no digit, wherever it stands", (text, value) => {
  expect(parseNumber(text)).toStrictEqual(value);
  expect(parseJson(text)).toStrictEqual(value);
  expect(parseJson(`{"a":[${text}, {"b" :\t${text}}]}`)).toStrictEqual({
    a: [value, { b: value }],
  });
});

test("digits and colons inside strings are only text", () => {
  const object = { a: "x 12345678901234567890", b: '"k": 1', "c\\": " : " };
  expect(parseJson(JSON.stringify(object))).toEqual(object);
});

test.each(['{"a":1,"a":1}', '{"a" :1,"a"\n:2}', '[{"x":{"a":1,"\\u0061":2}}]'])(
  "the repeated key in %s is refused",
  (text) => expect(() => parseJson(text)).toThrow('The key "a" is repeated'),
);

test("the exact parser accepts just what JSON.parse does", () => {
  const pieces = [...'{}[],: \n\t\u00a0-+.01e/\\"', '"a"', '"b":', "true", "null", "//", "nul"];
  const accepts = (parse, text) => {
    try {
      return { value: parse(text) };
    } catch (error) {
      return error.message.includes("repeated") ? accepts(JSON.parse, text) : undefined;
    }
  };
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 5 }), (text) => {
      const exact = accepts(parseJson, `[9007199254740993,[${text}]]`);
      expect(exact?.value[1]).toEqual(accepts(JSON.parse, `[0,[${text}]]`)?.value[1]);
    }),
    { seed: 1, numRuns: 20_000 },
  );
});

test("__proto__ is an own key on the exact path too", () => {
  expect(Object.entries(parseJson('{"__proto__":9007199254740993}'))).toEqual([
    ["__proto__", 9007199254740993n],
  ]);
});

test("nesting is refused past 500 levels, and never overflows the stack", () => {
  const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);
  expect(parseJson(nested(500))).toHaveLength(1);
  for (const depth of [501, 100_000]) expect(() => parseJson(nested(depth))).toThrow("500 deep");
});

test.each([
  ['{"a":1,}', 7],
  ["{'a':1}", 1],
  ['{"a":NaN}', 5],
  ['{"a":1} // note', 8],
  ["", 0],
])("%j is refused at character %i", (text, offset) => {
  expect(() => parseJson(text)).toThrow(expect.objectContaining({ code: "record-json", offset }));
});
