import fc from "fast-check";
import { expect, test } from "vitest";
import { definitionOf, parseLines, sandbox } from "../testing/sandbox.js";

async function throughTable(definition, records, format = "csv") {
  const box = sandbox({ def: definition, "in.json": JSON.stringify(records) });
  await box.run("encode @def @in.json -o @frames");
  await box.run(`decode @def @frames -o @table.${format}`);
  await box.run(`encode @def @table.${format} -o @again`);
  await box.run("decode @def @again -o @back");
  return { table: box.text(`table.${format}`), back: parseLines(box.text("back")) };
}

test("text that a spreadsheet would run stays text, and reads back", async () => {
  const texts = ["=1+1", "+1", "-A1", "@SUM(A1)", "\tx", "'=1", "'tis", "-5"];
  const records = texts.map((text) => ({ "=name": text, n: -5 }));
  const { table, back } = await throughTable(definitionOf("=name STRING", "n I8"), records);
  expect(table.split("\n").map((line) => line.split(",")[0])).toEqual([
    "'=name",
    "'=1+1",
    "'+1",
    "'-A1",
    "'@SUM(A1)",
    "'\tx",
    "''=1",
    "'tis",
    "-5",
    "",
  ]);
  expect(back).toEqual(records);
});

test("every type, dynamic fields and a record of nulls survive a table", async () => {
  const types = ["BOOL", "F32", "BYTES", "TIMESTAMP_MS", "ARRAY<STRING>", "CBOR"];
  const nulls = Object.fromEntries(types.map((type) => [type, null]));
  const records = [
    {
      BOOL: true,
      F32: "-Infinity",
      BYTES: "+/8=",
      TIMESTAMP_MS: "2024-01-02T03:04:05.006Z",
      "ARRAY<STRING>": ["a,b"],
      CBOR: { a: [1] },
      extra: "=x",
    },
    nulls,
    ...[1776, "1776", "", "null", "=1", '"', " "].map((CBOR) => ({ ...nulls, CBOR })),
  ];
  const definition = definitionOf(...types.map((type) => `${type} ${type}`), "@fields CBOR");
  expect((await throughTable(definition, records)).back).toEqual(records);
});

test.each(["csv", "tsv"])("any text survives a %s file", async (format) => {
  const text = fc.string({ unit: fc.constantFrom(..."a1 ,;|\t\r\n\"'=-\ufeff"), minLength: 1 });
  const records = fc.sample(fc.record({ a: text, b: text }), { seed: 1, numRuns: 2000 });
  const pairs = await throughTable(definitionOf("a STRING", "b CBOR"), records, format);
  expect(pairs.back).toEqual(records);
  const singles = records.map(({ a }) => ({ a }));
  expect((await throughTable(definitionOf("a STRING"), singles, format)).back).toEqual(singles);
});
