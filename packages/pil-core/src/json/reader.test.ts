import fc from "fast-check";
import { expect, test } from "vitest";
import { JsonReader, parseJsonRecords } from "./reader.js";

function read(text, size = text.length) {
  const delivered = [];
  const reader = new JsonReader((object, line) => delivered.push([line, object]));
  for (let at = 0; at < text.length; at += size) reader.push(text.slice(at, at + size));
  reader.end();
  return delivered;
}

test("every layout gives the same records, wherever the chunks are cut", () => {
  const text = fc.string({ unit: fc.constantFrom(...'{}[]",:\\\na') });
  const records = fc.array(
    fc.dictionary(text, fc.oneof(text, fc.array(text)), { noNullPrototype: true }),
  );
  const layouts = fc.constantFrom(
    (all) => JSON.stringify(all),
    (all) => JSON.stringify(all, null, 2).replaceAll("\n", "\r\n"),
    (all) => all.map((one) => `${JSON.stringify(one)}\n`).join("\n"),
    (all) => all.map((one) => `\ufeff${JSON.stringify(one, null, 1)}`).join(""),
  );
  fc.assert(
    fc.property(records, layouts, fc.integer({ min: 1, max: 80 }), (all, layout, size) => {
      expect(read(layout(all), size).map(([, object]) => object)).toEqual(all);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a record comes with the line that it starts on", () => {
  expect(read('\n{"a":1}\n\n{\n"a":2\n}\n{"a":3}').map(([line]) => line)).toEqual([2, 4, 7]);
});

test.each(['[["id"],[1]]', '["id"]\n[1]\n'])("%j is refused as rows that are arrays", (text) => {
  expect(() => parseJsonRecords(text)).toThrow("the rows are arrays");
});

test.each([
  ['{"a":1}\n{"a":x}\n', "Line 2, column 6"],
  ['{"a":1}\n{"a":"open\n{"a":"b"}\n', "Line 2, column 6: The string is not closed"],
  ['{"a":1\n{"a":2}\n', "(in the record that starts on line 1)"],
  ['[{"a":1},\n {"a":2,"a":3}]', "Line 2, column 9: The key"],
  ['[{"a":1}', "Expected a comma or ], at the end of the input"],
  ['[{"a":1},]', "Line 1, column 10: Expected a record"],
  ["[1, 2]", "Line 1, column 2: Expected a record in { }, or ], at 1, 2]"],
  ['{"a":1},{"a":2}\n', "Line 1, column 8"],
  ['{"a":"x\ny"}\n', "Line 1, column 6: The string is not closed"],
  ['{"a":1}\n2\n', "Line 2, column 1"],
  ['{"a":1\n"b":2}\n{"a":3},{"a":4}\n', "Line 2, column 1"],
  ['{"a":[{"b":1}\n{"b":2}]}\n{"a":3},0,{"a":4}\n', "Line 2, column 1"],
  ['{"a":1', "Expected }, at the end"],
])("%j is refused with its place, wherever the chunks are cut", (text, message) => {
  expect(() => parseJsonRecords(text)).toThrow(message);
  expect(() => read(text, 1)).toThrow(message.replace(/, at .*/, ""));
});
