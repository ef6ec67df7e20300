import { deepStrictEqual as same } from "node:assert";
import { forAll, refusalOf } from "@pilpack/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { CborRef, gather } from "../index.js";
import { jsonWriter, parseJson, recordFromJson, recordToJson } from "../json/index.js";
import { cbor, reader } from "../read.js";
import { definitionOf, documentOf, nestedOf } from "../testing/examples.js";
import { nestedSamples } from "../testing/nested.js";
import { flatRecord, flatTwin, nameOf, nestRecord, pathOf, treeOf } from "./index.js";

const ORDERS = {
  id: "U32",
  "customer.address.town": ["Oslo", "Bergen"],
  "customer.age": "U8",
  "items[].sku": "ARRAY<STRING>",
  "items[].price.cents": "ARRAY<U32>",
};
const ROOMY = {
  ...ORDERS,
  customer: "CBOR",
  "customer.@fields": "CBOR",
  items: "CBOR",
  "@fields": "CBOR",
};
const order = {
  id: 1,
  customer: { address: { town: "Oslo" } },
  items: [
    { sku: "A", price: { cents: 250 } },
    { sku: "B", price: { cents: 5 } },
  ],
};

test("the frames are those of the same fields in a Definition that is not nested", () => {
  const frame = definitionOf(ORDERS).encode({
    id: 1,
    "customer.address.town": "Oslo",
    "items[].sku": ["A", "B"],
    "items[].price.cents": [250, 5],
  });
  expect(nestedOf(ORDERS).encode(order)).toEqual(frame);
  same(nestedOf(ORDERS).decode(frame), order);
  same(reader({ ...documentOf(ORDERS), nested: true }).decode(frame), order);
  expect(nestedOf(ORDERS).view(frame).get("items[].sku")).toEqual(["A", "B"]);
});

test("any record comes back, by way of frames, the flat twin and the JSON form", () => {
  forAll([nestedSamples], ({ types, policy, records }) => {
    const definition = nestedOf(types, { codegen: false }, policy);
    const [twin, exact, tree] = [
      flatTwin(definition),
      definition.with({ exact: true }),
      treeOf(definition),
    ];
    const frames = definition.encodeAll(records);
    same(definition.decodeAll(frames), records);
    same(
      reader({ ...documentOf(types, policy), nested: true }, {}, { cbor }).decodeAll(frames),
      records,
    );
    same(twin.encodeAll(records.map((record) => flatRecord(tree, record))), frames);
    same(
      twin.decodeAll(frames).map((flat) => nestRecord(tree, flat)),
      records,
    );
    same(exact.encodeAll(exact.decodeAll(frames)), frames);
    for (const each of [definition, exact]) {
      const lines = each.decodeAll(frames).map((record) => recordToJson(each, record));
      const read = lines.map((line) => recordFromJson(each, parseJson(line)));
      same(
        each.decodeAll(each.encodeAll(read)).map((record) => recordToJson(each, record)),
        lines,
      );
    }
  });
});

test("a name spells any keys", () => {
  const key = fc.oneof(
    fc.constant("@fields"),
    fc.string({ unit: fc.constantFrom(..."a.[]\\@\n😀"), minLength: 1 }),
  );
  forAll([key, key, key], (a, b, c) => {
    const name = nameOf(nameOf(`${nameOf("", a)}[]`, b), c);
    expect(pathOf(name)).toEqual({ keys: [a, b, c], listAt: 0, isRest: false });
  });
});

test.each([
  { a: "U8", "a.b": "U8" },
  { "a.b": "U8", a: "STRING" },
  { "a.b": "U8", "a[].c": "ARRAY<U8>" },
  { "a[].b": "ARRAY<U8>", "a.@fields": "CBOR" },
  { "a[].b": "ARRAY<CBOR>", "a[].b.c": "ARRAY<U8>" },
  { ab: "U8", "a\\b": "U8" },
  { "a[].b": "U8" },
  { "a[]": "ARRAY<U8>" },
  { "a[].b[].c": "ARRAY<U8>" },
  { "a[].@fields": "ARRAY<CBOR>" },
  { "a.@fields": "STRING" },
  { "\\@fields": "CBOR" },
  { "a..b": "U8" },
  { "a\\": "U8" },
  { ["a.".repeat(32) + "a"]: "U8" },
])("the names %j are refused only where they nest", (types) => {
  const { code, problems } = refusalOf(() => nestedOf(types));
  expect([code, problems[0].path]).toEqual([
    "field-name",
    `fields[${Object.keys(types).length - 1}].name`,
  ]);
  expect(treeOf(definitionOf(types))).toBeUndefined();
});

test.each([
  [{ customer: null }, "customer"],
  [{ customer: {} }, "customer"],
  [{ customer: "Ann" }, "customer"],
  [{ customer: { "address.town": "Oslo" } }, "customer.address\\.town"],
  [{ items: {} }, "items"],
  [{ items: [null] }, "items[]"],
  [{ items: [{}] }, "items[]"],
  [{ items: [{ sku: null }] }, "items[].sku"],
  [{ items: [{ sku: "A", size: 1 }] }, "items[].size"],
  [{ items: [{ sku: "A", price: {} }] }, "items[].price"],
  [{ items: [{ sku: "A" }, order.items[0]] }, "items[].price.cents"],
  [{ items: [order.items[0], { sku: "A" }] }, "items[].price.cents"],
])("%j is refused by its path, unless there is a field to hold it", (record, field) => {
  expect(refusalOf(() => nestedOf(ORDERS).encode(record))).toMatchObject({
    kind: "invalid",
    field,
  });
  same(nestedOf(ROOMY).decode(nestedOf(ROOMY).encode(record)), record);
});

test.each([
  [{ customer: { age: 300 } }, "customer.age"],
  [{ customer: { address: null } }, "customer.address"],
  [{ items: [{ sku: 1 }] }, "items[].sku"],
  [{ "customer.age": 1 }, "customer.age"],
  [{ "@fields": { customer: 1 } }, "@fields"],
])("%j is refused even beside an own field", (record, field) => {
  expect(refusalOf(() => nestedOf(ROOMY).encode(record))).toMatchObject({ kind: "invalid", field });
});

test.each([
  [{ "items[].sku": ["A"], "items[].price.cents": [1, 2] }, "nested-shape"],
  [{ "items[].sku": null, "items[].price.cents": [] }, "nested-shape"],
  [{ items: null, "items[].sku": [] }, "nested-shape"],
  [{ customer: {}, "customer.age": 1 }, "nested-shape"],
  [{ "customer.@fields": { age: 1 } }, "dynamic-key"],
  [{ "customer.@fields": 1 }, "dynamic-map"],
  [{ "customer.@fields": null }, "field-state"],
  [{ "@fields": { "customer.address": 1 }, customer: 1, "customer.age": 1 }, "nested-shape"],
])("a frame of %j says two things, and is refused", (flat, code) => {
  const frame = definitionOf(ROOMY).encode(flat);
  expect(refusalOf(() => nestedOf(ROOMY).decode(frame))).toMatchObject({ kind: "malformed", code });
});

test("an own field's value cannot pass for one that has the leaves' types", () => {
  const roomy = nestedOf(ROOMY);
  const record = { customer: CborRef.of({ age: "old" }), items: CborRef.of([{ sku: 1 }]) };
  same(roomy.decode(roomy.encode(record)), record);
  expect(recordToJson(roomy, record)).toBe('{"customer":{"age":"old"},"items":[{"sku":1}]}');
});

test("required and closed name leaves, and instances of classes nest", () => {
  const strict = nestedOf(ORDERS, {
    required: ["customer.age"],
    closed: ["customer.address.town"],
  });
  expect(refusalOf(() => strict.encode(order)).field).toBe("customer.age");
  class Customer {
    get age() {
      return 7;
    }
  }
  same(strict.decode(strict.encode({ customer: new Customer() })), { customer: { age: 7 } });
  const elsewhere = { customer: { age: 1, address: { town: "Rome" } } };
  expect(refusalOf(() => strict.encode(elsewhere)).field).toBe("customer.address.town");
  same(gather(nestedOf(ROOMY), { ...order, x: 1 }), { ...order, "@fields": { x: 1 } });
});

test("the JSON form can be cut down to some paths", () => {
  const roomy = nestedOf({ ...ROOMY, extra: "CBOR" });
  const write = jsonWriter(roomy, [
    "items[].sku",
    "customer.address.town",
    "customer.vip",
    "extra.a",
    "z.b",
  ]);
  expect(write(order)).toBe(
    '{"items":[{"sku":"A"},{"sku":"B"}],"customer":{"address":{"town":"Oslo"}}}',
  );
  expect(write({ customer: null, items: [{ sku: 1, x: 2 }, {}] })).toBe(
    '{"items":[{"sku":1},{}],"customer":null}',
  );
  expect(
    write({ customer: { age: 1 }, extra: { a: 1, b: 2 }, "@fields": { z: { b: 3, c: 4 } } }),
  ).toBe('{"extra":{"a":1},"z":{"b":3}}');
  expect(write({ customer: { vip: true } })).toBe('{"customer":{"vip":true}}');
  expect(refusalOf(() => jsonWriter(nestedOf(ORDERS), ["customer.vip"])).code).toBe(
    "unknown-field",
  );
});

test("names cannot ask for objects without end", () => {
  const types = Array.from({ length: 3000 }, (_, i) => [`k${i}${".a".repeat(31)}`, "U8"]);
  expect(refusalOf(() => nestedOf(types)).message).toMatch(/up to 65536 objects and lists/);
});
