import fc from "fast-check";
import { readPacs } from "@pilpack/compression";
import { packStream } from "@pilpack/pac";
import { all, SEED } from "@pilpack/testing";
import { expect, test } from "vitest";
import { pacsToText } from "../../index.js";
import { convert, definitionOf, inferred, write } from "../../testing/files.js";

test("text that a spreadsheet would run gets an apostrophe and loses it, and both are counted", async () => {
  const definition = definitionOf("=name STRING", "n I8");
  const texts = ["=1+1", "+1", "-A1", "@SUM(A1)", "\tx", "'=1", "'tis", "-5"];
  const records = texts.map((text) => ({ "=name": text, n: -5 }));
  const notes = [];
  const table = await write(definition, records, { format: "csv", onNote: (n) => notes.push(n) });
  expect(table.replaceAll(/,.*\n/g, " ")).toBe(
    "'=name '=1+1 '+1 '-A1 '@SUM(A1) '\tx ''=1 'tis -5 ",
  );
  const back = await convert(definition, table);
  expect(back.records).toEqual(records);
  expect([...notes, ...back.notes].map(({ message }) => message.slice(0, 12))).toEqual([
    "7 cells got ",
    "7 cells lost",
  ]);
});

test("verbatim leaves cells as they are, in both directions", async () => {
  const definition = definitionOf("a STRING");
  const records = [{ a: "=1" }, { a: "'=1" }];
  const table = await write(definition, records, { format: "csv", verbatim: true });
  expect(table).toBe("a\n=1\n'=1\n");
  expect(await convert(definition, table, { verbatim: true })).toMatchObject({
    records,
    notes: [],
  });
});

test("every type and dynamic fields survive a table", async () => {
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
    { ...nulls, BYTES: "" },
    ...[1776, "1776", "", "null", "=1", '"', " ", { $cbor: "f6" }].map((CBOR) => ({
      ...nulls,
      CBOR,
    })),
  ];
  const definition = definitionOf(...types.map((type) => `${type} ${type}`), "@fields CBOR");
  const { text } = await convert(definition, JSON.stringify(records), { to: "csv" });
  expect((await convert(definition, text)).records).toEqual(records);
});

const piece = fc.constantFrom(..."ab1 ,;|\t\r\n\"'=-#[\ufeff", "Home | Shop", "1,5", "2020");
const text = fc.string({ unit: piece, maxLength: 4 });
const VALUES = { STRING: text, CBOR: text, F64: fc.constantFrom(1.234, -5), U8: fc.nat(9) };

/** Fields with awkward names, and records that repeat a few awkward values, so that patterns form. */
const tables = (types) =>
  fc
    .uniqueArray(fc.record({ name: text.filter(Boolean), type: fc.constantFrom(...types) }), {
      selector: ({ name }) => name,
      minLength: 1,
      maxLength: 3,
    })
    .chain((fields) => {
      const cells = fields.map(({ name, type }) => [
        name,
        fc.option(type === "STRING" ? fc.oneof(text, text, fc.constant(name)) : VALUES[type]),
      ]);
      const record = fc
        .record(Object.fromEntries(cells), { noNullPrototype: true })
        .filter(
          (one) =>
            Object.values(one).some((value) => value !== null) ||
            fields.some(({ type }) => type === "F64" || type === "U8"),
        );
      const records = fc.tuple(fc.array(record, { maxLength: 3 }), fc.integer({ min: 1, max: 3 }));
      return records.map(([some, times]) => ({ fields, records: Array(times).fill(some).flat() }));
    });

const RUNS = { seed: SEED, numRuns: 1000 };

test.each(["csv", "tsv"])("a %s file that we wrote reads back with no option", async (format) => {
  await fc.assert(
    fc.asyncProperty(tables(Object.keys(VALUES)), async ({ fields, records }) => {
      const definition = definitionOf(...fields);
      const table = await write(definition, records, { format });
      expect((await convert(definition, table)).records).toEqual(records);
    }),
    RUNS,
  );
});

test.each(["csv", "tsv"])(
  "a %s file that we wrote shows its layout with no Definition",
  { tags: "sweep" },
  async (format) => {
    await fc.assert(
      fc.asyncProperty(tables(["STRING"]), async ({ fields, records }) => {
        // A header of numbers may be refused, as a record is.
        fc.pre(fields.every(({ name }) => !/^[-\d,]*$/.test(name.trim())));
        const found = await inferred(await write(definitionOf(...fields), records, { format }));
        expect([found.fields.length, found.records.length]).toEqual([
          fields.length,
          records.length,
        ]);
      }),
      RUNS,
    );
  },
);

test.each([[{ a: "x", b: "starts\n2\tends" }], [{ a: null, b: "starts\n2\tends" }]])(
  "%j is not taken for two rows of TSV",
  async (record) => {
    const definition = definitionOf("a STRING", "b STRING");
    const table = await write(definition, [record], { format: "tsv" });
    expect((await convert(definition, table)).records).toEqual([record]);
  },
);

/** The table and the notes of some records, which generated code must give too. */
async function written(definition, records, options) {
  const [notes, fastNotes] = [[], []];
  const table = await write(definition, records, { ...options, onNote: (n) => notes.push(n) });
  const pacs = readPacs(packStream(definition, Array(200).fill(records).flat()));
  const onNote = (note) => fastNotes.push(note);
  const fast = Buffer.concat(await all(pacsToText(definition, pacs, { ...options, onNote })));
  const rows = table.slice(table.indexOf("\n") + 1);
  expect([fast.toString(), fastNotes]).toEqual([table + rows.repeat(199), notes]);
  return { table, notes };
}

test.each([
  [["a STRING", "b U8"], "csv", ',""'],
  [["a STRING", "b U8"], "tsv", '\t""'],
  [["a F64"], "csv", '""'],
  [[{ name: "a", type: "STRING", means: "date" }], "csv", '""'],
])("a record of NULLs under %j is no blank row of %s", async (fields, format, row) => {
  const definition = definitionOf(...fields);
  const records = [Object.fromEntries(definition.fields.map(({ name }) => [name, null]))];
  const { table, notes } = await written(definition, records, { format });
  expect([table.split("\n")[1], notes]).toEqual([row, []]);
  expect((await convert(definition, table)).records).toEqual(records);
});

test("where every column is text it has to be one, and the note says how to read it back", async () => {
  const definition = definitionOf("a STRING", "b STRING");
  const records = [
    { a: "x", b: "" },
    { a: null, b: null },
  ];
  const { table, notes } = await written(definition, records, { format: "csv" });
  expect(notes).toMatchObject([{ code: "blank-rows" }]);
  expect((await convert(definition, table, notes[0].choices[0].options)).records).toEqual(records);
});

test("the columns in which ABSENT became an empty cell are named", async () => {
  const definition = definitionOf("id U8", "some U8", "none U8", "nulls U8", "@fields CBOR");
  const records = [
    { id: 1, some: 1, nulls: null },
    { id: 2, nulls: 2 },
  ];
  const { notes } = await written(definition, records, { format: "csv", verbatim: true });
  expect(notes).toMatchObject([
    { code: "absent-and-null", message: expect.stringMatching(/ in "some", "none"\.$/) },
  ]);
});
