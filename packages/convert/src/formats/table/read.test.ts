import { all, rejectionOf } from "@pilpack/testing";
import { expect, test } from "vitest";
import { readRecords, unpackFiles } from "../../index.js";
import { chunked, convert, definitionOf } from "../../testing/files.js";
import { file, packed } from "../../testing/jobs.js";

const DEFINITION = definitionOf("name STRING", "zip STRING", "price F64", "count U64");
const typed = async (csv, options, definition = DEFINITION) =>
  (await convert(definition, csv, options)).records;

test("names match in any case and order, and a missing column is ABSENT", async () => {
  expect(await typed("COUNT,Name\n5.0,x\n")).toEqual([{ name: "x", count: 5 }]);
});

test("with no header, cells go to the fields in their order", async () => {
  expect(await typed("a,b,1.5,2\n", { header: false })).toEqual([
    { name: "a", zip: "b", price: 1.5, count: 2 },
  ]);
  await expect(typed("a,b\n", { header: false })).rejects.toThrow("has 4 fields");
  await expect(typed("a,b,1,2,3\n", { header: false })).rejects.toThrow("no such field");
});

test("empty quotes are the empty string in text, and NULL elsewhere", async () => {
  expect(await typed('name,zip,price\n"",,""\n"a"",""b","",\n')).toEqual([
    { name: "", zip: null, price: null },
    { name: 'a","b', zip: "", price: null },
  ]);
});

test("among dates and decimals they are NULL, so that a file which quotes every cell exports", async () => {
  const rows = '"1","2024-01-01","2.50"\n"2","",""\n"3","2024-01-02","3"\n'.repeat(5000);
  const pacs = await packed([file("quoted.csv", `"id","day","sum"\n${rows}`)]);
  const count = (where) => unpackFiles([pacs], () => undefined, { where, to: "parquet" });
  expect((await count(["day=null", "sum=null"])).records).toBe(5000);
  expect((await count([])).records).toBe(15_000);
});

test.each(["name,count\na,1\n,\n\nb,2\n", "count\n1\n\n \n2\n"])(
  "the blank rows of %j are counted, or kept",
  async (csv) => {
    const { records, notes } = await convert(DEFINITION, csv);
    expect(records.map(({ count }) => count)).toEqual([1, 2]);
    expect(notes[0].message).toBe("Skipped 2 blank rows, from line 3 on.");
    const kept = await typed(csv, notes[0].choices[0].options);
    expect(kept.map(({ count }) => count)).toEqual([1, null, null, 2]);
  },
);

test.each([
  ['name,price\n"a\nb",1\nc,"1,5"\n', 'line 4, column 2 ("price"): "1,5" has a decimal comma'],
  ['name,price\na,"1,234"\n', "a decimal comma or a thousands separator"],
  ["name;price\na;1.234\nb;0,5\n", 'line 2, column 2 ("price"): "1.234" has a decimal point or'],
  ["name,count\na,1.000\n", "a decimal point or a thousands separator"],
  ["name,count\na,-1\n", 'line 2, field "count": expected'],
  ["name,price\na,1,5\n", "line 2: 3 cells, but the header on line 1 names 2"],
  ["name,price\na,1\nb\n", "line 3: 1 cell"],
  ["name,price,\na,1,\nb,2,x\n", 'line 3, column 3 ("column 3"): the Definition has no such'],
  ['name,price\n"a,1\n"b",2\n', "line 2: a quoted cell goes on"],
  ['name,price\na,1\n"b,2\n', "line 3: a cell opens a quote and never closes it"],
  ["name,zip\na,b\n\ufeffname,zip\n", "line 3: the header again"],
  ["name,Name\na,b\n", "column 1 has this name too"],
  ["name,cost\na,1\n", 'line 1, column 2 ("cost"): the Definition has no such field'],
])("%j is refused with its cause", async (csv, message) => {
  await expect(typed(csv)).rejects.toThrow(message);
});

test.each([
  ["01/02/2024", "which is the day and which the month"],
  ["45293", "could count days"],
])("the time %s is refused with its cause", async (cell, message) => {
  const definition = definitionOf("at TIMESTAMP_MS");
  await expect(typed(`at\n${cell}\n`, {}, definition)).rejects.toThrow(message);
});

test("the decimal mark settles what is ambiguous", async () => {
  const price = async (cell, decimal) =>
    (await typed(`name;price\na;${cell}\n`, { decimal }))[0].price;
  expect(await price("1.234,5", "comma")).toBe(1234.5);
  expect(await price("1.234", "comma")).toBe(1234);
  expect(await price("1,234", "point")).toBe(1234);
  await expect(price("1.5", "comma")).rejects.toThrow("with a decimal comma");
  expect(await rejectionOf(price("1,234"))).toMatchObject({
    code: "ambiguous",
    line: 2,
    column: 2,
    field: "price",
    choices: [{ options: { decimal: "comma" } }, { options: { decimal: "point" } }],
  });
});

test("the values that F32 rounds are counted", async () => {
  const csv = 'a,b\n1.5,"[0.1,0.2]"\n16777217,[]\nNaN,[1]\n';
  const { notes } = await convert(definitionOf("a F32", "b ARRAY<F32>"), csv);
  expect(notes.map(({ message }) => message)).toEqual([
    expect.stringContaining('1 value of "a": 16777217 on line 3 became 16777216'),
    expect.stringContaining('2 values of "b"'),
  ]);
});

test("onBadRecord hears of each bad row, and reading goes on", async () => {
  const lines = [];
  const onBadRecord = ({ line }) => lines.push(line);
  const csv = chunked("name,price\na,x\nb\nc,1\n");
  const records = await all(readRecords(DEFINITION, csv, { onBadRecord }));
  expect({ lines, records: records.flat() }).toEqual({
    lines: [2, 3],
    records: [{ name: "c", price: 1 }],
  });
});
