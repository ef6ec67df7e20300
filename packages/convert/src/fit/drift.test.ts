// @module-tag sweep
import { readFileSync } from "node:fs";
import { listVersions } from "@pilpack/compression";
import { newestOf } from "@pilpack/core/infer";
import { parseJsonRecords } from "@pilpack/core/json";
import { scratch, SEED } from "@pilpack/testing";
import fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { inferFiles, packFiles } from "../index.js";
import { file, packed, rangesOf, unpacked } from "../testing/jobs.js";

// Records whose fields drift from one kind of value to another, split into files and appends.

const RUNS = { seed: SEED, numRuns: 150 };
const KEYS = ["a", "b", "@b", "c"];
const quoted = (...texts) => texts.map((text) => JSON.stringify(text));

/** Values as JSON, by kind. */
const KINDS = [
  ["null"],
  ["0", "7", "255"],
  ["-1", "300", "70000", "5000000000"],
  ["18446744073709551615", "-9007199254740993", "1704067200"],
  ["0.5", "1.9", "-2.25", "0.30000000000000004"],
  ["true", "false"],
  quoted("2024-01-01T00:00:00Z", "9999-12-31T00:00:00Z"),
  quoted("2024-01-01T00:00:00.000Z", "2024-01-01T00:00:00.120Z"),
  quoted("2024-01-01T00:00:00.000001Z", "2024-01-01T00:00:00.000000001Z"),
  quoted("2024-02-01", "2024-01-01T05:00:00+02:00", "2024-01-01 09:00:00"),
  quoted("0b0e9f3c-1111-4222-8333-444455556666", "0B0E9F3C-1111-4222-8333-44445555AAAA"),
  quoted("1.10", "2.50", ".5", "02134", "7"),
  quoted("x", "é, 😀", "null", "[1]"),
  ["[1,2]", "[]", "[-300]", '["x"]', '["2024-01-01T00:00:00Z"]', "[null]"],
  ['{"k":1}', "{}", '{"2":[true],"1":null}'],
];

/** A file's rows: a value for each key, or undefined. Each column keeps to a kind or two. */
const rows = fc
  .array(fc.array(fc.constantFrom(...KINDS, [undefined]), { minLength: 1, maxLength: 2 }), {
    minLength: KEYS.length,
    maxLength: KEYS.length,
  })
  .chain((kinds) =>
    fc.array(fc.tuple(...kinds.map((some) => fc.constantFrom(...some.flat()))), {
      minLength: 1,
      maxLength: 3,
    }),
  );

const FORMATS = ["jsonl", "json", "csv", "tsv", "parquet", "arrow", "pac"];
const parts = (formats) =>
  fc.array(fc.record({ rows, format: fc.constantFrom(...formats) }), {
    minLength: 1,
    maxLength: 3,
  });

const isTable = (format) => format === "csv" || format === "tsv";
const cellOf = (json) =>
  json === undefined || json === "null" ? "" : json.startsWith('"') ? JSON.parse(json) : json;
const objectOf = (row) =>
  `{${['"id":"r"', ...row.flatMap((json, at) => (json === undefined ? [] : `"${KEYS[at]}":${json}`))].join()}}`;

async function fileOf({ rows, format }) {
  const name = `part.${format}`;
  if (isTable(format)) {
    const data = [["id", ...KEYS], ...rows.map((row) => ["r", ...row.map(cellOf)])];
    return file(
      name,
      Papa.unparse(data, { delimiter: format === "csv" ? "," : "\t", quotes: true }).replace(
        /(?<=[,\t])""(?=[,\t\r]|$)/g,
        "",
      ),
    );
  }
  const objects = rows.map(objectOf);
  if (format.startsWith("json"))
    return file(name, format === "json" ? `[${objects}]` : objects.join("\n"));
  const pacs = await packed([file("made.jsonl", objects.join("\n"))]);
  return file(name, format === "pac" ? pacs : await unpacked([pacs], { to: format }));
}

const valueOf = (text) =>
  String(text)
    .replace("T05:00:00+02:00", "T03:00:00Z")
    .replace(/[T ]([\d:]{8})(?:\.(\d*?)0*)?(?!\d)/g, "T$1.$2")
    .replace(/(?<=^"?)(?:[1-9]|0?(?=\.))(?:\.\d+)?(?="?$)/, Number)
    .replace(/,"\w":null|(?<={)(?:"\w":null,?)+/g, "");
const show = (value) =>
  JSON.stringify(value ?? null, (_, each) => (typeof each === "bigint" ? `${each}n` : each));

/**
 * JSON's values come back as the same JSON, and a table's as the same cells. Once Arrow or Parquet is
 * involved, times and decimals keep only their values, and a missing member may be null.
 */
function expectValues(all, jsonl, csv, { mayBeText = false } = {}) {
  const hasColumns = all.some(({ format }) => format === "parquet" || format === "arrow");
  // Leaves that are joined into CBOR again have their keys in JavaScript's order.
  const same = hasColumns
    ? valueOf
    : (text) => text.replace('"1":null,"2":[true]', '"2":[true],"1":null');
  const objects = parseJsonRecords(jsonl);
  const table = Papa.parse(csv, { header: true, skipEmptyLines: true }).data;
  const given = all.flatMap(({ rows, format }) => rows.map((row) => ({ row, format })));
  expect([objects.length, table.length]).toEqual([given.length, given.length]);
  given.forEach(({ row, format }, at) => {
    row.forEach((json, column) => {
      const [key, cell] = [KEYS[column], cellOf(json)];
      // In a CBOR field, text that looks like JSON is written as JSON. A number may be padded.
      const spellings = [cell, JSON.stringify(cell)].map(same);
      const written = same(table[at][key] ?? "");
      // An object may be spread over columns of its own.
      const isSpread =
        json?.startsWith(hasColumns ? "{" : '{"') &&
        written === "" &&
        /[,\t]\\?@?[abc]\./.test(csv);
      if (isSpread) expect(Object.values(table[at]).join()).toMatch(json === "{}" ? /r/ : /1|true/);
      else if (isTable(format) || !/^-?\d/.test(json)) expect(spellings).toContain(written);
      else expect(Number(written.replaceAll('"', ""))).toBe(Number(json));
      if (isTable(format) || (mayBeText && typeof objects[at][key] === "string")) return;
      expect(same(show(objects[at][key]))).toBe(
        same(show(parseJsonRecords(`{"v":${json ?? null}}`)[0].v)),
      );
    });
  });
}

const asCsv = (files, options) => unpacked(files, { ...options, to: "csv", verbatim: true });

test("each value comes back, however the records are split into files and appends", async () => {
  const path = scratch("log");
  let run = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(parts(FORMATS), { minLength: 1, maxLength: 3 }), async (appends) => {
      const log = `${path}${run++}.pac`;
      for (const each of appends)
        await packFiles(await Promise.all(each.map(fileOf)), log, {
          append: true,
          gzip: run % 2 === 0,
        });
      const all = appends.flat();
      expectValues(all, await unpacked([log]), await asCsv([log]));

      // A table's text may have made text of a field, and so of its earlier values.
      const mayBeText = all.some(({ format }) => isTable(format));
      const versions = await listVersions(rangesOf(readFileSync(log)));
      const definition = newestOf(versions.map((each) => each.definition));
      expectValues(all, await unpacked([log], { definition }), await asCsv([log], { definition }), {
        mayBeText,
      });
      const back = await packed([await unpacked([log], { to: "parquet" })]);
      expectValues(
        [...all, { rows: [], format: "parquet" }],
        await unpacked([back]),
        await asCsv([back]),
        { mayBeText },
      );
    }),
    RUNS,
  );
});

test("each value comes back from files that were packed apart", async () => {
  await fc.assert(
    fc.asyncProperty(parts(FORMATS), async (all) => {
      const apart = await Promise.all(
        all.map(async (part, at) => packed([await fileOf(part)], { name: `day ${at}` })),
      );
      expectValues(all, await unpacked([await packed(apart)]), await asCsv(apart));
    }),
    RUNS,
  );
});

test.each([[["jsonl"]], [["csv"]], [FORMATS.slice(0, -1)]])(
  "files of %j get the same types in any order",
  async (formats) => {
    const formsOf = async (all) => {
      const { document } = await inferFiles(await Promise.all(all.map(fileOf)));
      return Object.fromEntries(
        document.fields.map((field) => [
          field.json_key ?? field.name,
          { ...field, name: 0, values: 0 },
        ]),
      );
    };
    await fc.assert(
      fc.asyncProperty(parts(formats), async (all) => {
        const forms = await formsOf(all);
        expect(await formsOf(all.toReversed())).toEqual(forms);
        if (formats.length === 1)
          expect(
            await formsOf([{ format: formats[0], rows: all.flatMap(({ rows }) => rows) }]),
          ).toEqual(forms);
      }),
      RUNS,
    );
  },
);
