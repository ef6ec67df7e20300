import { define } from "@pilpack/core";
import { flatTwin } from "@pilpack/core/nesting";
import { refusalOf } from "@pilpack/testing";
import { describe, expect, test } from "vitest";
import { openPac, pack, packFrames, readColumns, unpack } from "./index.js";

const FIELDS = [
  { name: "user", type: "CBOR" },
  { name: "user.id", type: "U32" },
  { name: "user.site", type: "STRING" },
  { name: "items[].sku", type: "ARRAY<STRING>" },
  { name: "items[].count", type: "ARRAY<U8>" },
];
const records = Array.from({ length: 100 }, (_, id) => ({
  user: { id, site: "north" },
  items: [{ sku: `A${id}`, count: 1 }],
}));

describe.each([
  ["in one function", 0, true],
  ["in pieces", 300, true],
  ["by the plain path", 0, false],
])("nested records, read %s", (_, spare, codegen) => {
  const more = Array.from({ length: spare }, (_, i) => ({ name: `spare.f${i}`, type: "STRING" }));
  const document = { pil: 0, definition: "orders", version: 0, fields: [...FIELDS, ...more] };
  const orders = define({ ...document, nested: true }, { codegen });

  test("inherit some of an object's leaves and some of a list's columns", () => {
    const pac = pack(orders, records, { common: ["user.site", "items[].count"] });
    const [first, second] = unpack(orders, pac);
    expect(unpack(orders, pac)).toEqual(records);
    expect(first.items[0]).not.toBe(second.items[0]);
    const opened = openPac(orders, pac);
    expect(opened.common).toEqual({ user: { site: "north" }, items: [{ count: 1 }] });
    expect([opened.at(7), opened.view(7).get("user.site")]).toEqual([records[7], "north"]);
    expect(readColumns(orders, pac, ["user.id"])["user.id"].values[7]).toBe(7);
  });

  test("are refused where a column is longer than the common one", () => {
    const rows = records.map((_, i) => ({
      "items[].sku": i === 50 ? ["A", "B"] : [`A${i}`],
      "items[].count": [1],
    }));
    const twin = flatTwin(orders);
    const pac = pack(twin, rows, { common: ["items[].count"] });
    const fault = { code: "nested-shape", field: "items[].count", record: 50 };
    expect(refusalOf(() => unpack(orders, pac))).toMatchObject(fault);
    expect(refusalOf(() => openPac(orders, pac))).toMatchObject(fault);
    expect(refusalOf(() => packFrames(orders, twin.encodeAll(rows)))).toMatchObject(fault);
  });
});
