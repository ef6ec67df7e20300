import { expect, test } from "vitest";
import { hasMeaning, parseMeaning, quantityOf } from "../forms/meanings.js";
import { define } from "../index.js";
import { Cell, infer } from "./index.js";

const proposalOf = (values, options) =>
  infer(
    values.map((v) => ({ v })),
    options,
  );
const cells = (text) => text.split(" ").map((cell) => new Cell(cell, Number(cell)));

test.each([
  ["date", ["2024-02-29", "0001-01-01", null]],
  ["local_datetime(0)", ["2015/01/01 01:00:00"]],
  [undefined, ["2015/01-01"]],
  ["time(0)", ["09:30", "23:59:59"]],
  ["time(3)", ["09:30:00.5", "23:59:59.125"]],
  ["local_datetime(0)", ["2024-01-02 03:04:05", "9999-12-31T23:59"]],
  ["local_datetime(7)", ["2024-01-02T03:04:05.1234567"]],
  [
    "offset_datetime(0)",
    ["2024-01-02T03:04:05Z", "2024-01-02 03:04:05+01", "2024-01-02T03:04-0330"],
  ],
  ["offset_datetime(6)", ["2024-01-02T03:04:05.000Z", "2024-01-02T03:04:05.000001Z"]],
  ["decimal(18,2)", ["19.99", "5"]],
  ["decimal(18,2)", cells("2.50 3 10.25")],
  ["decimal(18,2)", cells("1.10 1.9 2.05")],
  ["decimal(38,23)", ["0.12345678901234567890123"]],
  [undefined, cells("1.10 1.9")],
  [undefined, ["1.9", "1.10"]],
  [undefined, ["12", "501"]],
  [undefined, ["00501", "2.50"]],
  [undefined, ["12E3", "2.50"]],
  [undefined, [new Cell("2,50", 2.5, "2.50"), new Cell("3", 3)]],
  [undefined, ["01/02/2024"]],
  [undefined, ["2023-02-29"]],
  [undefined, ["2024-01-02", "soon"]],
  [undefined, ["2024-01-02", ""]],
  [undefined, ["infinity"]],
  [undefined, ["2024-01-02", new Cell("5", 5)]],
  [undefined, ["2024-01-02T03:04:05", "2024-01-02T03:04:05+01:00"]],
  [undefined, ["9999-12-31T23:59:59.9999999"]],
])("%s is the meaning of %j", (means, values) => {
  const [field] = proposalOf(values).document.fields;
  expect([field.type, field.means]).toEqual(["STRING", means]);
  for (const value of means ? values.filter(Boolean) : [])
    expect(hasMeaning(value.text ?? value, parseMeaning(means))).toBe(true);
});

test("an array's elements have a meaning too", () => {
  const [field] = proposalOf([["2024-01-02"], []]).document.fields;
  expect(field).toMatchObject({ type: "ARRAY<STRING>", means: "date" });
});

test.each([
  ["date", "2025-01-01", "date", 0n],
  ["date", "soon", undefined, 1n],
  ["time(0)", "09:30:00.25", "time(2)", 1n],
  ["decimal(18,2)", "7", "decimal(18,2)", 0n],
  ["decimal(18,2)", "0.125", "decimal(38,3)", 1n],
  [undefined, "2025-01-01", undefined, 0n],
])("a field that means %s takes %s as %s", (before, text, after, version) => {
  const fields = [{ name: "v", type: "STRING", values: ["a"], ...(before && { means: before }) }];
  const extend = define({ pil: 0, definition: "a", version: 0, fields });
  const { document } = proposalOf([text], { extend });
  expect([document.fields[0].means, document.version]).toEqual([after, version]);
});

test("a column that could be either says which it was taken for, and how to change that", () => {
  expect(proposalOf(cells("1.10 1.9")).choices[0].doubt).toMatch(
    /1.10 beside 1.9.*"decimal\(18,2\)"/,
  );
  expect(proposalOf(cells("2.50 3")).choices[0].doubt).toMatch(/decimals.*remove "means"/);
  expect(proposalOf(cells("2.50 3 -1")).choices[0].doubt).toBeUndefined();
});

test.each([
  ["date", "1969-12-31", -1n, 0],
  ["date", "+275760-09-14", 100_000_001n, 0],
  ["time", "24:00:00", 86_400n, 0],
  ["local_datetime", "1969-12-31 23:59:59.5", -5n, 1],
  ["offset_datetime", "1970-01-01T01:00:00.00+01:00", 0n, 2],
  ["duration", "PT-0.500S", -500n, 3],
  ["decimal", "-.5", -5n, 1],
])("as a %s, %s has its value", (kind, text, count, places) => {
  expect(quantityOf(kind, text)).toEqual({ count, places });
});
