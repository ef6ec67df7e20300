import fc from "fast-check";
import { rejectionOf, SEED } from "@pilpack/testing";
import { expect, test } from "vitest";
import { readRecords } from "../../index.js";
import { convert, definitionOf, inferred } from "../../testing/files.js";

const DEFINITION = definitionOf("id CBOR");
const idsIn = async (json, path, size) =>
  (await convert(DEFINITION, json, { path, size })).records.map(({ id }) => id);

test.each([
  ['{"data":{"items":[{"id":1},{"id":2}]},"items":[{"id":0}]}', "data.items"],
  ['{"a.b":[{"id":1},{"id":2}]}', "a.b"],
  ['{"\\u0061":[{"id":1}]}\n{"a":[]}\n{"a":[{"id":2}]}\n', "a"],
  ['{"a":{"id":1}}\n{"a":{"id":2}}\n', "a"],
  ['[{"a":[{"id":1}]},{"a":[{"id":2}]}]', "a"],
  ['{"x":{"a":[{"id":0}]},"y":"a","a":[{"id":1},{"id":2}],"z":[1.5e3,null]}', "a"],
])("%s holds two records at %s", async (json, path) => {
  for (const size of [1, 7, 1000]) expect(await idsIn(json, path, size)).toEqual([1, 2]);
});

test("the records are found among any other values, wherever the chunks are cut", async () => {
  const value = fc.jsonValue({ maxDepth: 2, stringUnit: fc.constantFrom(...'{}[]",:\\\na') });
  const ids = fc.array(fc.string({ unit: fc.constantFrom(...'{}[]"\\') }));
  await fc.assert(
    fc.asyncProperty(
      value,
      ids,
      value,
      fc.nat(2),
      fc.integer({ min: 1, max: 40 }),
      async (before, ids, after, indent, size) => {
        const json = JSON.stringify(
          { before, rows: ids.map((id) => ({ id })), after },
          null,
          indent,
        );
        expect(await idsIn(json, "rows", size)).toEqual(ids);
      },
    ),
    { seed: SEED, numRuns: 300 },
  );
});

test.each([
  ['{"x":[\n1],\n "a":[{"id":x}]}', "line 3, column 13: expected a JSON value"],
  ['{"x":\n1,"a":[\n{"other":1}]}', 'line 3, field "other"'],
  ['{"a":[{"id":1}]', "the text ends inside the document"],
  ['{"a":[{"id":1}],"x":tru}', "at tru"],
  ['{"a":[{"id":1}] "x":1}', "expected a comma"],
  ['{"a":[{"id":1}],}', "expected a key"],
  ['{"a":null}', "holds neither records"],
  ['{"a":[]}\n{"error":"limit"}', 'line 2, column 17: the document that ends here has no "a"'],
])("%j is refused with its place", async (json, message) => {
  await expect(idsIn(json, "a", 3)).rejects.toThrow(message);
});

test("a wrong path, and a file that is one record, offer the paths that are there", async () => {
  const json = '{"data":{"rows":[{"id":1}]}}';
  const { choices } = await rejectionOf(idsIn(json, "data.row"));
  expect(choices.map(({ options }) => options.path)).toEqual(["data", "data.rows"]);
  expect((await inferred(json)).notes).toMatchObject([
    { code: "one-record", choices: [{ options: { path: "data.rows" } }] },
  ]);
});

test("records come before the document has ended", async () => {
  function* endless() {
    yield Buffer.from('{"features":[');
    for (;;) yield Buffer.from('{"id":1},');
  }
  const records = readRecords(DEFINITION, endless(), { path: "features" });
  expect((await records[Symbol.asyncIterator]().next()).value).toEqual([{ id: 1 }]);
});
