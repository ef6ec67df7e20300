import { deepStrictEqual as same } from "node:assert";
import { forAll, refusalOf } from "@pilpack/testing";
import { expect, test } from "vitest";
import { applyPatch, diff } from "../index.js";
import { samples } from "../testing/arbitraries.js";
import { definitionOf } from "../testing/examples.js";

const definition = definitionOf({
  id: "U64",
  at: "TIMESTAMP_MS",
  n: "F32",
  any: "CBOR",
  "@fields": "CBOR",
});

test("a patch, sent as a frame, gives the later record and holds nothing that it could omit", () => {
  forAll([samples], ({ types, policy, records }) => {
    const each = definitionOf(types, {}, policy);
    const before = records[0];
    const after = each.decode(each.encode({ ...before, ...records.at(-1) }));
    const patch = diff(each, before, after);
    same(applyPatch(each, before, each.decode(each.encode(patch))), after);
    for (const name of Object.keys(patch)) {
      expect(() =>
        same(applyPatch(each, before, { ...patch, [name]: undefined }), after),
      ).toThrow();
    }
  });
});

test("two forms of one value are no change", () => {
  const before = { id: 1, at: new Date(5), n: 0.1, any: { a: [NaN], b: 2n } };
  const after = { id: 1n, at: 5, n: Math.fround(0.1), any: { b: 2, a: [NaN] } };
  expect(diff(definition, before, after)).toStrictEqual({});
  expect(diff(definition, before, after, { keep: ["id", "@fields"] })).toStrictEqual({ id: 1n });
  expect(diff(definition, { n: 0 }, { n: -0 })).toStrictEqual({ n: -0 });
});

test("a value that the options cannot read is still compared", () => {
  const narrow = definition.with({ int64: "number" });
  expect(diff(narrow, { id: 1 }, { id: 2n ** 60n })).toStrictEqual({ id: 2n ** 60n });
});

test("a field cannot go back to ABSENT, but dynamic fields can all go", () => {
  expect(refusalOf(() => diff(definition, { id: null }, {}))).toMatchObject({
    code: "patch-removal",
    field: "id",
  });
  expect(diff(definition, { "@fields": { a: 1 } }, {})).toStrictEqual({ "@fields": {} });
  expect(diff(definition, { "@fields": {} }, {})).toStrictEqual({});
});

test("applying changes neither argument", () => {
  const before = Object.freeze({ id: 1n, n: 2, "@fields": { a: 1 } });
  const patch = Object.freeze({ id: undefined, n: null, "@fields": { b: 2 } });
  expect(applyPatch(definition, before, patch)).toStrictEqual({
    id: 1n,
    n: null,
    "@fields": { b: 2 },
  });
});

test("a misspelt name or a bad value is refused", () => {
  expect(refusalOf(() => diff(definition, {}, {}, { keep: ["idd"] })).code).toBe("unknown-field");
  expect(refusalOf(() => diff(definition, { idd: 1 }, { idd: 1 })).code).toBe("unknown-field");
  expect(refusalOf(() => diff(definition, {}, { id: -1 })).code).toBe("value");
  expect(refusalOf(() => applyPatch(definition, {}, { "@fields": null })).code).toBe("value");
});
