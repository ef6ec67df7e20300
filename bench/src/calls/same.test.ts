import { expect, test } from "vitest";
import { assertSame } from "./same.js";

test("accepts a peer's class, a null on its prototype and undefined for ABSENT", () => {
  const message = Object.assign(Object.create({ note: null }), { id: 1n, gone: undefined });
  expect(() => assertSame([message], [{ id: 1n, note: null }])).not.toThrow();
});

test.each([
  ["a number for a bigint", { id: 1 }, { id: 1n }, ".id"],
  ["null for ABSENT", { id: null }, {}, ".id"],
  ["ABSENT for null", {}, { id: null }, ".id"],
  ["a longer list", { list: [1, 2] }, { list: [1] }, ".list"],
  ["a list for bytes", [[1]], [Uint8Array.of(1)], "[0]"],
  ["a changed byte", [Uint8Array.of(1, 2)], [Uint8Array.of(1, 3)], "[0][1]"],
])("refuses %s", (_, actual, expected, path) => {
  expect(() => assertSame(actual, expected)).toThrow(`result${path} is not`);
});
