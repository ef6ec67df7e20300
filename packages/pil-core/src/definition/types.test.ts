import { runInNewContext } from "node:vm";
import { hex, refusalOf, unhex } from "@pilpack/testing";
import { describe, expect, test } from "vitest";
import { literal } from "../index.js";
import { definitionOf, single } from "../testing/examples.js";

const ID = "0190b5a2-7c3e-7abc-8def-0123456789ab";

describe.each([true, false])("with codegen %s", (codegen) => {
  test.each([
    ["U8", [256, -1, 1.5, "1", 1n, NaN, true]],
    ["I8", [128, -129]],
    ["U16", [65536, -1]],
    ["I16", [32768, -32769]],
    ["U32", [2 ** 32, -1, Infinity]],
    ["I32", [2 ** 31, -(2 ** 31) - 1]],
    ["U64", [2n ** 64n, -1n, -1, 2 ** 53, 0.5, "1", new Date(0)]],
    ["I64", [2n ** 63n, -(2n ** 63n) - 1n, -(2 ** 53)]],
    ["F32", [3.5e38, -1e39, "1"]],
    ["F64", [1n, "1"]],
    ["BOOL", [0, "true"]],
    ["UUID", [ID.slice(1), ID.replace("a", "g"), ID.replace("a", "š"), new Uint8Array(15)]],
    ["UUID", [8, 13, 18, 23].map((at) => `${ID.slice(0, at)}0${ID.slice(at + 1)}`)],
    ["TIMESTAMP_MS", [new Date(NaN), "2027-01-01", {}, 2n ** 63n]],
    ["TIMESTAMP_NS", [new Date("2263-01-01")]],
    ["STRING", [1, {}, literal(1), "\ud800", `${"a".repeat(99)}\udc00`, "\ud800".repeat(70_000)]],
    ["BYTES", ["a", [1], new Int8Array(1), new ArrayBuffer(1)]],
    [
      "ARRAY<U8>",
      ["a", [256], [null], Array(1), new Int8Array([-1]), new DataView(new ArrayBuffer(1))],
    ],
    ["ARRAY<STRING>", [[1], [undefined]]],
  ])("%s refuses what it cannot hold, and names the field", (type, values) => {
    for (const x of values) {
      const error = refusalOf(() => single(type, { codegen }).encode({ x }));
      expect(error).toMatchObject({ kind: "invalid", code: "value", field: "x" });
    }
  });

  test.each([
    ["U64", 2 ** 53 - 1, 2n ** 53n - 1n],
    ["I64", -(2 ** 32) - 1, -(2n ** 32n) - 1n],
    ["TIMESTAMP_MS", new Date(-1), -1n],
    ["TIMESTAMP_US", new Date(5), 5000n],
    ["TIMESTAMP_NS", runInNewContext("new Date(1.7e12)"), 1_700_000_000_000_000_000n],
    ["UUID", ID.toUpperCase(), ID],
    ["UUID", unhex(ID.replaceAll("-", "")), ID],
    ["F32", 0.1, Math.fround(0.1)],
    ["STRING", literal("a"), "a"],
    ["BYTES", Buffer.of(1, 2), Uint8Array.of(1, 2)],
    ["BYTES", runInNewContext("Uint8Array.of(1, 2)"), Uint8Array.of(1, 2)],
    ["ARRAY<F64>", Float64Array.of(1.5, -0), [1.5, -0]],
    ["ARRAY<I64>", BigInt64Array.of(-1n), [-1n]],
  ])("%s takes its other forms", (type, x, expected) => {
    const definition = single(type, { codegen });
    expect(definition.decode(definition.encode({ x }))).toStrictEqual({ x: expected });
  });

  test("numbers and Dates stand in for bigints only where they are exact", () => {
    const read = (type, x, options) =>
      single(type, { codegen, ...options }).decode(single(type).encode({ x })).x;
    expect(read("I64", -(2n ** 53n) + 1n, { int64: "number" })).toBe(-(2 ** 53) + 1);
    expect(read("TIMESTAMP_US", -3000n, { timestamps: "date" })).toEqual(new Date(-3));
    expect(read("TIMESTAMP_NS", 7n, { timestamps: "number" })).toBe(7);
    for (const [type, x, options] of [
      ["U64", 2n ** 53n, { int64: "number" }],
      ["U64", 2n ** 64n - 1n, { int64: "number" }],
      ["TIMESTAMP_US", 1n, { timestamps: "date" }],
      ["TIMESTAMP_MS", 8_640_000_000_000_001n, { timestamps: "date" }],
    ]) {
      expect(refusalOf(() => read(type, x, options))).toMatchObject({ code: "inexact", offset: 1 });
    }
  });

  test("a string takes its ID, and a literal never does", () => {
    const definition = definitionOf({ x: ["a", "b"] }, { codegen, exact: true });
    expect(hex(definition.encode({ x: "b" }))).toBe("8001");
    expect(hex(definition.encode({ x: literal("b") }))).toBe("c0010062");
    expect(definition.decode(unhex("c0010062"))).toStrictEqual({ x: literal("b") });
  });

  test.each([
    [256, "80ff"],
    [257, "800001"],
    [65_536, "80ffff"],
    [65_537, "8000000100"],
  ])("the last of %i entries has an ID of the smallest width", (count, frame) => {
    const definition = single(
      Array.from({ length: count }, (_, id) => `e${id}`),
      { codegen },
    );
    expect(hex(definition.encode({ x: `e${count - 1}` }))).toBe(frame);
    expect(definition.decode(unhex(frame)).x).toBe(`e${count - 1}`);
  });
});
