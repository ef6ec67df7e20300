import { hasInterop, hex, interop, refusalOf, unhex } from "@pilpack/testing";
import { expect, test } from "vitest";
import { define, definitionFromCbor } from "./index.js";
import { definitionFromJson } from "./json/definition.js";
import { single } from "./testing/examples.js";

const document = {
  pil: 0,
  definition: "payment/transactions",
  version: 3,
  owner: { team: "billing", share: 0.5 },
  fields: [
    { name: "state", type: "STRING", values: ["pending", "authorized"] },
    { name: "note", type: "STRING", unit: "text" },
  ],
};

test("an object, its JSON and its CBOR give one Definition", () => {
  const definition = define(document);
  expect(definitionFromJson(JSON.stringify(document, null, 2)).bytes).toEqual(definition.bytes);
  expect(definitionFromJson(`\ufeff${JSON.stringify(document)}\r\n`).bytes).toEqual(
    definition.bytes,
  );
  expect(definitionFromCbor(definition.bytes)).toMatchObject({
    name: "payment/transactions",
    version: 3n,
    adaptiveIntegers: "none",
    annotations: { owner: document.owner },
    fields: [{ values: ["pending", "authorized"] }, { annotations: { unit: "text" } }],
  });
  expect(hex(definition.encode({ state: "authorized", note: "OK" }))).toBe("b00102004f4b");
});

test.each([
  ["1.0", "f93c00"],
  ["1e2", "f95640"],
  ["-0", "f98000"],
  ["9007199254740993", "1b0020000000000001"],
  ['{"b":"1.0 : \\"","2":0}', "a2616267312e30203a2022613200"],
])("JSON keeps what JSON.parse would lose of %s", (json, cbor) => {
  const text = JSON.stringify({ ...document, last: "?" }).replace('"?"', json);
  expect(hex(definitionFromJson(text).bytes)).toMatch(new RegExp(`646c617374${cbor}$`));
});

test("changing the bytes that went in or came out changes nothing", () => {
  const input = define(document).bytes;
  const original = input.slice();
  const definition = definitionFromCbor(input);
  input.fill(0);
  definition.bytes.fill(0);
  expect(definition.with({}).bytes).toEqual(original);
});

test.runIf(hasInterop)("Go's Definition keeps its bytes, and its later format is named", () => {
  const { goWritten, laterFormat } = interop("go-written.json");
  expect(hex(definitionFromCbor(unhex(goWritten.definition)).bytes)).toBe(goWritten.definition);
  const error = refusalOf(() => definitionFromCbor(unhex(laterFormat.definition)));
  expect(error.message).toMatch(/later PIL/);
});

test("every problem is reported, with its path and its place in the JSON", () => {
  const fields = [{ name: "a", type: "u8" }, { name: "a", type: "U8", values: [] }, {}];
  const text = JSON.stringify({ ...document, pil: 1, fields });
  const { problems } = refusalOf(() => definitionFromJson(text));
  expect(problems.map(({ path, offset, length }) => [path, text.substr(offset, length)])).toEqual([
    ["pil", "1"],
    ["fields[0].type", '"u8"'],
    ["fields[1].name", '"a"'],
    ["fields[1].values", "[]"],
    ["fields[2].name", "{}"],
    ["fields[2].type", "{}"],
  ]);
});

test("bad JSON is placed by line and column", () => {
  expect(refusalOf(() => definitionFromJson('{\n  "pil": 0,\n}')).message).toMatch(
    /line 3, column 1/,
  );
  expect(refusalOf(() => definitionFromJson("")).code).toBe("definition-json");
});

test("deep JSON is refused before it can overflow the stack", () => {
  for (const unit of ["[", '{"a":', "[}", '{"a":]']) {
    expect(["limit", "invalid"]).toContain(
      refusalOf(() => definitionFromJson(unit.repeat(1e5))).kind,
    );
  }
});

test("a profile's problems refuse the Definition", () => {
  const profile = ({ fields }) =>
    fields.flatMap(({ annotations }, i) =>
      annotations.unit ? [] : { path: `fields[${i}]`, message: "No unit" },
    );
  const { problems } = refusalOf(() => define(document, { profile }));
  expect(problems).toEqual([{ code: "profile", path: "fields[0]", message: "No unit" }]);
  expect(define({ ...document, fields: [document.fields[1]] }, { profile }).fields).toHaveLength(1);
});

test("maxDefinitionBytes holds to the byte", () => {
  const { length } = define(document).bytes;
  expect(define(document, { maxDefinitionBytes: length }).bytes).toHaveLength(length);
  const error = refusalOf(() => define(document, { maxDefinitionBytes: length - 1 }));
  expect(error.code).toBe("definition-limit");
});

test.each([
  { exat: true },
  { int64: "string" },
  { maxValues: NaN },
  { maxCborDepth: 1e6 },
  { exact: 1 },
  { profile: 1 },
])("the options %j are refused", (options) =>
  expect(refusalOf(() => single("U8", options)).code).toBe("argument"),
);

test("a profile may be a method of the options' class", () => {
  class Strict {
    *profile() {
      yield { path: "fields", message: "Too few" };
    }
  }
  const document = { pil: 0, definition: "a", version: 0, fields: [{ name: "x", type: "U8" }] };
  expect(refusalOf(() => define(document, new Strict())).code).toBe("profile");
  expect(refusalOf(() => define(document).with(new Strict())).code).toBe("profile");
});
