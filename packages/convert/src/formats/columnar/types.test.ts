import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { DuckDBInstance } from "@duckdb/node-api";
import { define } from "@pilpack/core";
import { pack } from "@pilpack/pac";
import { rejectionOf, scratch } from "@pilpack/testing";
import { tableFromIPC } from "@uwdata/flechette";
import * as apache from "apache-arrow";
import { describe, expect, test } from "vitest";
import { inferFiles } from "../../index.js";
import { definitionOf } from "../../testing/files.js";
import { file, packed, unpacked } from "../../testing/jobs.js";
import { fileMessages } from "../arrow/messages.js";
import { rangesOf } from "../../file/chunks.js";
import { textOfType, typeOfText } from "./type-text.js";

const settings = { threads: "1", autoinstall_known_extensions: "false" };
const duck = await (await DuckDBInstance.create(":memory:", settings)).connect();
const rowsOf = async (query) => (await duck.runAndReadAll(query)).getRows();
const carried = (definition, records) => pack(definition, records, { carryDefinition: true });

/** The types and the values that DuckDB finds in a Parquet file. */
async function judged(path) {
  const types = (await rowsOf(`DESCRIBE FROM '${path}'`)).map(([, type]) => type);
  return { types, rows: await rowsOf(`SELECT COLUMNS(*)::VARCHAR FROM '${path}'`) };
}

async function exported(files, options?) {
  const path = scratch("ours.parquet");
  writeFileSync(path, await unpacked([await packed(files)], { ...options, to: "parquet" }));
  return path;
}

async function notesOf(work) {
  const notes = [];
  const result = await work({ onNote: ({ message }) => notes.push(message) });
  return { result, notes: notes.join("\n") };
}

describe("from Parquet and back, by DuckDB's judgement", () => {
  const VALUES = [
    ...[
      "true",
      "(-128)::TINYINT",
      "18446744073709551615::UBIGINT",
      "'NaN'::FLOAT",
      "1e300::DOUBLE",
    ],
    ...[
      "'é'",
      String.raw`'\xFF\x00'::BLOB`,
      "'0f8fad5b-d9cb-469f-a165-70867728950e'::UUID",
      `'{"a":[1]}'::JSON`,
    ],
    ...["9.50::DECIMAL(4,2)", "-99999999999999.9999::DECIMAL(18,4)", "-0.5::DECIMAL(38,30)"],
    ...["DATE '0044-03-15 (BC)'", "'infinity'::DATE", "TIME '24:00:00'", "'12:00:00+00'::TIMETZ"],
    ...[
      "TIMESTAMP '9999-12-31 23:59:59.999999'",
      "'-infinity'::TIMESTAMP",
      "'1969-12-31 23:59:59.999999999'::TIMESTAMP_NS",
    ],
    ...[
      "TIMESTAMPTZ '1961-04-12 06:07:00Z'",
      "'infinity'::TIMESTAMPTZ",
      "INTERVAL '14 months 3 days 1.5 seconds'",
    ],
  ];

  test.each([
    ["alone", (v) => [v, "NULL"]],
    ["in structs", (v) => [`{'a': ${v}, 'b.c': {'@d': ${v}}}`, "{'a': NULL, 'b.c': NULL}", "NULL"]],
    ["in lists", (v) => [`[${v}, ${v}]`, "[]", "NULL"]],
    ["in lists with nulls", (v) => [`[${v}]`, `[NULL, ${v}]`]],
    [
      "in lists of structs",
      (v) => [`[{'a': ${v}, 'b': [${v}]}]`, `[NULL, {'a': NULL, 'b': [NULL]}]`, "[]", "NULL"],
    ],
    ["in maps of lists of lists", (v) => [`MAP {2: [[${v}], NULL], 1: NULL}`, "MAP {}", "NULL"]],
  ])("every type %s", { timeout: 30_000 }, async (_, cellsOf) => {
    const columns = VALUES.map(cellsOf);
    const rows = columns[0].map((_, row) => `(${columns.map((cells) => cells[row]).join()})`);
    const theirs = scratch("theirs.parquet");
    await duck.run(`COPY (FROM (VALUES ${rows.join()})) TO '${theirs}'`);
    const expected = await judged(theirs);
    expect(await judged(await exported([theirs]))).toEqual(expected);
    const arrow = await unpacked([await packed([theirs])], { to: "arrow" });
    expect(await judged(await exported([arrow]))).toEqual(expected);
  });

  test("JSON that will be spelt otherwise is reported", async () => {
    const theirs = scratch("json.parquet");
    await duck.run(
      `COPY (SELECT '{"a": 1}'::JSON AS spaced, '{"a":1}'::JSON AS tight) TO '${theirs}'`,
    );
    const { notes } = await notesOf((options) => packed([theirs], options));
    expect(notes).toMatch(/^"spaced" has JSON that may come back spelt otherwise[^\n]*$/);
  });
});

describe("from text", () => {
  const CSV = `qty,price,day,clock,local,offset,amount,version,code,slashed
20,15,2024-02-29,09:30,2024-01-02 03:04:05,2024-01-02T03:04:05+01:00,9.50,1.10,00501,01/02/2024
1,2,0001-01-01,23:59:59.5,1969-12-31T23:59:59.25,2024-01-02 03:04Z,100,1.9,12E3,01/03/2024
`;

  test("dates and decimals come back as they were spelt, and reach DuckDB as what they are", async () => {
    expect(await unpacked([await packed([file("a.csv", CSV)])], { to: "csv" })).toBe(CSV);
    const path = await exported([file("a.csv", CSV)]);
    expect((await judged(path)).types.join()).toBe(
      "INTEGER,INTEGER,DATE,TIME,TIMESTAMP,TIMESTAMP WITH TIME ZONE,DECIMAL(18,2),VARCHAR,VARCHAR,VARCHAR",
    );
    const totals = `sum(qty * price), max(amount), min(day), max(clock), min(local), min(epoch_ms("offset"))`;
    expect(
      await rowsOf(
        `SELECT COLUMNS(*)::VARCHAR FROM (SELECT ${totals} FROM '${path}' WHERE amount > 9.49)`,
      ),
    ).toEqual([
      [
        "302",
        "100.00",
        "0001-01-01",
        "23:59:59.5",
        "1969-12-31 23:59:59.25",
        String(Date.UTC(2024, 0, 2, 2, 4, 5)),
      ],
    ]);
  });

  test("a later value that is no date takes the meaning away", async () => {
    const files = ["2024-01-02", "soon"].map((day) => file("a.jsonl", `{"day":"${day}"}\n`));
    const apart = await Promise.all(files.map((each) => packed([each])));
    for (const all of [files, apart])
      expect(await judged(await exported(all))).toEqual({
        types: ["VARCHAR"],
        rows: [["2024-01-02"], ["soon"]],
      });
  });

  test("under a named Definition such a value is refused by its column", async () => {
    const pac = carried(definitionOf({ name: "day", type: "STRING", means: "date" }), [
      { day: "soon" },
    ]);
    expect((await rejectionOf(unpacked([pac], { to: "arrow" }))).message).toMatch(
      /field "day".*"soon"/,
    );
  });

  test.each(["snappy", "zstd", "gzip", "none"])(
    "%s is read by DuckDB, and by us",
    async (codec) => {
      const lines = Array.from(
        { length: 30_000 },
        (_, n) => `{"n":${n},"text":"word ${(n * n) % 997}"}\n`,
      ).join("");
      const path = await exported([file("a.jsonl", lines)], { codec });
      const [[name]] = await rowsOf(`SELECT DISTINCT compression FROM parquet_metadata('${path}')`);
      expect(name).toBe(codec === "none" ? "UNCOMPRESSED" : codec.toUpperCase());
      const query = `SELECT count(*) FROM '${path}' WHERE text = 'word ' || (n * n) % 997`;
      expect(await rowsOf(query)).toEqual([[30_000n]]);
      expect(await packed([path])).toEqual(await packed([file("a.jsonl", lines)]));
    },
  );
});

describe.each(["parquet", "arrow", "arrows"])("nested records, in %s", (to) => {
  const definition = define({
    ...{ pil: 0, definition: "orders", version: 0, nested: true },
    fields: [
      { name: "user", type: "CBOR" },
      { name: "user.id", type: "I32" },
      { name: "user.town", type: "STRING", values: ["Oslo"] },
      { name: "user.@fields", type: "CBOR" },
      { name: "items", type: "CBOR" },
      { name: "items[].sku", type: "ARRAY<STRING>" },
      { name: "items[].price.cents", type: "ARRAY<U32>" },
    ],
  });
  const RECORDS = [
    { user: { id: 1, town: "Oslo", rare: [1] }, items: [{ sku: "a", price: { cents: 5 } }] },
    { user: { id: null, town: "Bergen" }, items: [{ sku: "b" }, { sku: "c" }] },
    { user: {}, items: [{ sku: null }, { sku: "d", price: { cents: 7 } }] },
    { user: null, items: [] },
    { user: { id: 2 }, items: null },
  ];
  const linesOf = (records) => records.map((each) => `${JSON.stringify(each)}\n`).join("");
  const through = async (pacs, options?) =>
    unpacked([await packed([await unpacked(pacs, { ...options, to })])]);

  test("come back, with a null where a member was both missing and null", async () => {
    const expected = RECORDS.with(2, { ...RECORDS[2], user: { id: null } });
    expect(await through([carried(definition, RECORDS)])).toBe(linesOf(expected));
  });

  test("are chosen by path", async () => {
    const fields = ["items[].price.cents", "user.rare"];
    expect(await through([carried(definition, RECORDS.slice(0, 2))], { fields })).toBe(
      '{"user":{"rare":[1]},"items":[{"price":{"cents":5}}]}\n{"items":[{},{}]}\n',
    );
  });

  test("are JSON where a later value has another shape, which a stream cannot foresee", async () => {
    const late = [{ user: "nobody", items: [7] }];
    const pacs = [RECORDS, late].map((records) => carried(definition, records));
    const { result, notes } = await notesOf((options) => through([Buffer.concat(pacs)], options));
    expect(result).toBe(linesOf([...RECORDS, ...late]));
    expect(notes).toContain('Written as JSON, as their values have no one shape: "user", "items".');
    expect((await rejectionOf(through([ReadableStream.from(pacs)]))).message).toMatch(
      /"user".*from a file/,
    );
  });
});

describe("Arrow", () => {
  test.each([
    ["a file", Buffer.concat, [apache.tableFromIPC, tableFromIPC]],
    ["a stream", (pacs) => ReadableStream.from(pacs), [apache.tableFromIPC]],
  ])(
    "a file has one dictionary for a column, however late a string comes in %s",
    async (_, sourceOf, readers) => {
      const definition = definitionOf({ name: "s", type: "STRING", values: ["a"] });
      const pacs = ["a", "b", "c", "b"].map((s) => carried(definition, [{ s }]));
      const bytes = new Uint8Array(await unpacked([sourceOf(pacs)], { to: "arrow" }));
      const deltas = [];
      for await (const { dictionary } of fileMessages(rangesOf(bytes)))
        if (dictionary) deltas.push(dictionary.isDelta);
      expect(deltas).toEqual([false]);
      for (const read of readers)
        expect([...read(bytes).getChild("s")]).toEqual(["a", "b", "c", "b"]);
    },
  );

  test.each([
    ["STRING", "dictionary(uint8, ordered)<large_string>", "a"],
    ["STRING", "string_view", "longer than twelve bytes"],
    ["STRING", "duration(s)", "PT-5S"],
    ["STRING", "decimal256(50, 3)", "-1.500"],
    ["F32", "float16 not null", 2 ** -24],
    ["BYTES", "fixed_binary(2)", Uint8Array.of(1, 2)],
    ["TIMESTAMP_US", 'timestamp(us, "+01:00")', -1n],
    ["TIMESTAMP_US", "int96(us)", -1n],
    ["ARRAY<I8>", "fixed_list(2)<int8 not null>", [1, 2]],
    ["CBOR", 'extension(my.point, "")<struct<"a b": large_list<bool>>>', { "a b": [true, null] }],
  ])("a field of %s goes back as %s, through Parquet too", async (type, column_type, v) => {
    expect(textOfType(typeOfText(column_type))).toBe(column_type);
    const records = column_type.endsWith("not null") ? [{ v }] : [{ v }, { v: null }];
    const pac = carried(definitionOf({ name: "v", type, column_type }), records);
    const back = await packed([await unpacked([pac], { to: "parquet" })]);
    const arrow = await unpacked([back], { to: "arrow" });
    expect(textOfType(tableFromIPC(new Uint8Array(arrow)).schema.fields[0])).toBe(column_type);
    expect(await unpacked([await packed([arrow])])).toBe(await unpacked([pac]));
  });

  test.each(["", "list", "list<int7>", "int32 x", "timestamp(h)", "list<".repeat(9999)])(
    "a column_type that is not understood is ignored: %#",
    (text) => expect(typeOfText(text)).toBeUndefined(),
  );
});

describe("other writers' files", () => {
  const pathOf = (name) =>
    fileURLToPath(new URL(`../../testing/fixtures/columns/${name}`, import.meta.url));
  const SITES = '{"v":1,"site":"n"} {"v":3,"site":"n"} {"v":2,"site":"s"}';

  test.each([
    ["date64-with-time/in.arrows", '{"at":"2024-05-06T07:08:09"}', /will come back as timestamp/],
    ["duckdb-infinity", '{"ends":"infinity","d":"infinity"}'],
    ["duration", '{"d":"PT5S"} {"d":"PT5.000000S"}'],
    ["hive-partition-column/data", SITES],
    [
      "hive-partition-column/data/site=n/p0.parquet hive-partition-column/data/site=s/p0.parquet",
      SITES,
    ],
    ["int96-before-1970-refused", '{"born":"1961-04-12T06:07:00.000000000Z"}'],
    [
      "int96-before-1970-silent",
      '{"born":"1961-04-12T06:07:00.000000Z"} {"born":"1984-01-01T09:00:00.000000Z"}',
    ],
    [
      "int96-year-9999",
      '{"until":"9999-12-31T00:00:00.000000Z"} {"until":"2020-01-01T00:00:00.000000Z"}',
    ],
    ["legacy-stream/in.arrows", '{"a":1} {"a":2}'],
    ["list-with-null", '{"r":[1.5,null]} {"r":[2]}'],
    ["pandas-range-index", '{"v":3.5,"year":2019} {"v":4.5,"year":2020} {"v":5.5,"year":2021}'],
    ["repeated-column-name/in.arrows", '{"id":1,"id_2":2}', /Renamed column 2/],
    ["stream-without-end-mark/in.arrows", '{"a":1} {"a":2}', /may have been cut/],
  ])("%s", async (names, lines, note = /^$/) => {
    const { result, notes } = await notesOf((options) =>
      packed(names.split(" ").map(pathOf), options),
    );
    expect((await unpacked([result])).trim().split("\n")).toEqual(lines.split(" "));
    expect(notes).toMatch(note);
  });

  test.each([
    [pathOf("polars-int128/in.arrow"), /Int128/],
    [pathOf("polars-int128/in.parquet"), /Int128/],
    [Buffer.from("PARE\0\0\0\0\0\0\0\0PARE"), /encrypted/],
    [Buffer.from("FEA1\0\0\0\0"), /Feather 1/],
    [Buffer.from("ORC\x11\0\0\x0a\x06"), /ORC/],
    [Buffer.from("Obj\x01\x04\x14avro.codec"), /Avro/],
  ])("one that is not supported is called that: %#", async (source, name) => {
    const { message } = await rejectionOf(packed([source]));
    expect(message).toMatch(name);
    expect(message).toContain("not supported");
  });

  test("a folder's keys have one type in all its files, and a table with a log is refused", async () => {
    const folder = scratch("table");
    const query =
      "FROM (VALUES (1, 2024, '01', 'a/b'), (2, NULL, '10', 'c')) t(v, year, month, site)";
    await duck.run(
      `COPY (${query}) TO '${folder}' (FORMAT parquet, PARTITION_BY (year, month, site))`,
    );
    writeFileSync(join(folder, "_SUCCESS"), "");
    expect((await unpacked([await packed([folder])])).trim().split("\n").sort()).toEqual([
      '{"v":1,"year":2024,"month":"01","site":"a/b"}',
      '{"v":2,"year":null,"month":"10","site":"c"}',
    ]);
    mkdirSync(join(folder, "_delta_log"));
    expect((await rejectionOf(inferFiles([folder]))).message).toContain("_delta_log");
  });
});
