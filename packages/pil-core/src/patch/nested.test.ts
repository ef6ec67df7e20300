import { deepStrictEqual as same } from "node:assert";
import { forAll, refusalOf } from "@pilpack/testing";
import { expect, test } from "vitest";
import { codecOf } from "../definition.js";
import { applyPatch, diff, PilError } from "../index.js";
import { flatRecord, treeOf } from "../nesting/index.js";
import { samples } from "../testing/arbitraries.js";
import { definitionOf, nestedOf } from "../testing/examples.js";
import { nestedSamples } from "../testing/nested.js";
import { compileDiff, compileMerge } from "./compile/patches.js";

const units = nestedOf({
  id: "U32",
  at: "CBOR",
  "at.x": "F32",
  "at.y": "F32",
  "tags.main": "STRING",
  "tags.@fields": "CBOR",
  "items[].sku": "ARRAY<STRING>",
  "items[].count": "ARRAY<U8>",
});
const unit = {
  id: 1,
  at: { x: 0.1, y: 2 },
  tags: { main: "a", b: 1, c: 2 },
  items: [
    { sku: "A", count: 1 },
    { sku: "B", count: 2 },
  ],
};
const patchFor = (changes, options) => diff(units, unit, { ...unit, ...changes }, options);

function outcome(call) {
  try {
    return call();
  } catch (error) {
    if (error instanceof PilError) return `${error.code} ${error.field}`;
    throw error;
  }
}

const pairsOf = (records) => records.flatMap((a) => records.map((b) => [a, b]));

test("a nested patch, sent as a frame, gives the later record, unless a field is gone", () => {
  let applied = 0;
  forAll([nestedSamples], ({ types, policy, records }) => {
    const each = nestedOf(types, {}, policy);
    const sent = (record) => each.decode(each.encode(record));
    for (const [before, after] of pairsOf(records.map(sent))) {
      const patch = outcome(() => diff(each, before, after));
      if (typeof patch === "string") {
        expect(patch).toMatch(/^patch-removal/);
        const [had, has] = [before, after].map((record) => flatRecord(treeOf(each), record));
        expect(Object.keys(had).some((name) => !Object.hasOwn(has, name))).toBe(true);
      } else if (before === after) same(patch, {});
      else {
        same(applyPatch(each, before, sent(patch)), after);
        applied++;
      }
    }
  });
  expect(applied).toBeGreaterThan(500);
});

test.each([
  ["flat", samples, definitionOf],
  ["nested", nestedSamples, nestedOf],
])("generated code makes and applies %s patches as the plain path does", (_, inputs, make) => {
  const ran = { diffs: 0, merges: 0 };
  forAll([inputs], ({ types, policy, records }) => {
    const [fast, plain] = [true, false].map((codegen) => make(types, { codegen }, policy));
    const [differ, merger] = [compileDiff(codecOf(fast)), compileMerge(codecOf(fast).layout)];
    for (const [a, b] of pairsOf(records)) {
      const keep = fast.fields.slice(0, records.length % 3).map(({ name }) => name);
      for (const call of [(each) => diff(each, a, b, { keep }), (each) => applyPatch(each, a, b)]) {
        same(...[fast, plain].map((each) => outcome(() => call(each))));
      }
      if (differ?.(a, b, [])) ran.diffs++;
      if (merger?.(a, b)) ran.merges++;
    }
  });
  const canCompile = !process.execArgv.includes("--disallow-code-generation-from-strings");
  expect(Math.min(ran.diffs, ran.merges) > 100).toBe(canCompile);
});

test("a patch has only the leaves that changed, a list as a whole, and all rare keys or none", () => {
  expect(patchFor({ at: { x: Math.fround(0.1), y: 3 } })).toStrictEqual({ at: { y: 3 } });
  const items = [unit.items[0], { sku: "B", count: 3 }];
  expect(patchFor({ items })).toStrictEqual({ items });
  expect(patchFor({ tags: { ...unit.tags, main: "z" } })).toStrictEqual({ tags: { main: "z" } });
  expect(patchFor({ tags: { main: "a", c: 2 } })).toStrictEqual({ tags: { c: 2 } });
  expect(patchFor({ at: null, tags: {} })).toStrictEqual({ at: null, tags: {} });
});

test("a leaf or a whole object can be kept", () => {
  expect(patchFor({}, { keep: ["at.y"] })).toStrictEqual({ at: { y: 2 } });
  expect(patchFor({}, { keep: ["items"] })).toStrictEqual({ items: unit.items });
});

test("what is gone or misspelt is named by its path", () => {
  const refusal = (changes) => refusalOf(() => patchFor(changes));
  expect(refusal({ at: { x: 1 } })).toMatchObject({ code: "patch-removal", field: "at.y" });
  expect(refusal({ items: undefined })).toMatchObject({ code: "patch-removal", field: "items" });
  expect(refusal({ at: { x: 1, z: 1 } })).toMatchObject({ code: "unknown-field", field: "at.z" });
});

test("applying shares the objects that did not change", () => {
  const after = applyPatch(units, unit, { at: { y: 5 } });
  expect(after).toStrictEqual({ ...unit, at: { x: 0.1, y: 5 } });
  expect([after.tags === unit.tags, after.items === unit.items, unit.at.y]).toEqual([
    true,
    true,
    2,
  ]);
});
