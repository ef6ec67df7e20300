import { expect, test } from "vitest";
import { pilpack } from "../adapters/pilpack.js";
import { checksOf } from "../checks/index.js";
import { rulingsUsed } from "../testing/rulings-used.js";
import { loadCases } from "./load.js";

const cases = loadCases();
const byId = new Map(cases.map((each) => [each.id, each]));
const required = cases.filter(({ basis }) => basis === "specification");
const incidental = cases.filter(({ restsOn }) => restsOn);

test("no required case uses what only a ruling allows", () => {
  const resting = required.map((each) => [each.id, ...rulingsUsed(each)]);
  expect(resting.filter(({ length }) => length > 1)).toEqual([]);
});

test("a case that names its rulings names those that its bytes use", () => {
  expect(incidental.map(rulingsUsed)).toEqual(incidental.map(({ restsOn }) => restsOn));
});

test.each([
  ["definitions/document/indefinite-lengths", "an indefinite length in a Definition"],
  ["definitions/document/long-heads", "a long head in a Definition"],
  ["definitions/document/odd-annotation", "a tag in a Definition"],
  ["frames/dictionaries/empty-dictionary", "an empty dictionary"],
  ["frames/arrays/cbor-tagged-null", "a tagged null element"],
  ["frames/cbor/depth-64", "deep CBOR"],
  ["frames/cbor/simple-values", "an unassigned value"],
  ["frames/cbor/simple-24", "a simple value in two bytes"],
  ["frames/cbor/repeated-keys", "a repeated CBOR key"],
  ["frames/cbor/tag-content", "a tag around the wrong content"],
  ["frames/dynamic-fields/chunked-key", "an indefinite length in @fields"],
  ["frames/dynamic-fields/tagged-key", "a tag in @fields"],
  ["pac/common-fields/all-absent-common", "a common frame that shares nothing"],
  ["pac/common-fields/no-members", "a common frame with no members"],
  ["pac/self-checking/checksum", "an extension of pilpack's"],
])("the bytes of %s show %s", (id, ruling) => {
  expect(rulingsUsed(byId.get(id))).toContain(ruling);
});

test("a rule that is broken beside a ruling is broken in a required case too", async () => {
  const reader = pilpack({ codegen: false });
  const rulesOf = async (some) => {
    const rules = new Set();
    for (const each of some.filter(({ refusal, pack }) => refusal && !pack)) {
      rules.add((await reader.ask(checksOf(each)[0].request(""))).code);
    }
    return rules;
  };
  const covered = await rulesOf(required);
  expect([...(await rulesOf(incidental))].filter((rule) => !covered.has(rule))).toEqual([]);
});

// What the reference's PACs are about, where their records happen to use a ruling.
test.each([
  "pac/common-fields/scattered",
  "pac/common-fields/dynamic",
  "pac/extensions/source",
  "pac/extensions/optional-unknown",
  "pac/extensions/required-supported",
  "compression/gzip/huffman",
  "compression/wrapper/stored-block",
])("%s is required", (id) => {
  expect(byId.get(id).basis).toBe("specification");
});
