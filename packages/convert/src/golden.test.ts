import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readPacs } from "@pilpack/compression";
import { digestOf } from "@pilpack/pac";
import { all, scratch } from "@pilpack/testing";
import { tableFromIPC } from "apache-arrow";
import { describe, expect, test } from "vitest";
import { compactFile } from "./index.js";
import { packed, unpacked } from "./testing/jobs.js";

// These files are never regenerated. If this fails, users' stored data no longer opens.
const stored = (release, name) => join(import.meta.dirname, `testing/golden-${release}`, name);

const linesOf = async (file, options) => (await unpacked([file], options)).trimEnd().split("\n");
const firstOf = async (bytes) => (await all(readPacs([bytes])))[0];

describe("what 1.1.0 stored", () => {
  test("a PAC keeps its spellings", async () => {
    const file = stored("1.1.0", "spelling.pac");
    expect(await linesOf(file, { to: "csv", verbatim: true })).toEqual([
      "@at,price,share",
      "2024-03-01T09:30:00Z,315.70,.5",
      "2024-03-01T09:41:07.250Z,2.00,.25",
    ]);
  });

  test.each(["arrow", "arrows", "parquet"])(
    "%s gives back its Definition and ABSENT",
    async (to) => {
      const pac = await packed([stored("1.1.0", `columns.${to}`)]);
      expect(digestOf((await firstOf(pac)).definition)).toBe(
        "fdeb5787b246a855884c74b47917bda19e5f7c1f45a26217743855dd8a6eaa6f",
      );
      expect(await linesOf(pac)).toEqual([
        '{"id":"123e4567-e89b-12d3-a456-426614174000","at":"2024-03-01T09:30:00.000000001Z","state":"paid","ref":7,"note":"é","tags":[1,2],"user":{"n":1},"rare":true}',
        '{"id":null,"at":null,"state":"lost","ref":null,"tags":[],"user":[2]}',
      ]);
    },
  );
});

describe("what 2.0.0 stored", () => {
  const NESTED = [
    {
      user: { name: "Ann", home: { town: "Oslo" }, rare: 1 },
      items: [
        { sku: "A", count: 2 },
        { sku: "B", count: 3 },
      ],
      "a.b": true,
      "@fields": { other: "x" },
    },
    { user: null, items: [] },
    { user: {}, items: [{ sku: "C" }, 7] },
  ];

  test("a nested PAC has its own fields, rare keys and lists", async () => {
    const pac = await firstOf(readFileSync(stored("2.0.0", "nested.pac")));
    expect([...pac.records()].flat()).toStrictEqual(NESTED);
  });

  test.each(["arrow", "parquet"])("structs in %s give back their Definition", async (to) => {
    const pac = await firstOf(await packed([stored("2.0.0", `nested.${to}`)]));
    expect(digestOf(pac.definition)).toBe(
      "0703defcc4197693a594c489712c09fef40b2c199ee464be522e7dc48d593d9d",
    );
    expect([...pac.records()].flat()).toStrictEqual(NESTED.slice(0, 2));
  });

  test("a long Definition in Parquet, which is compressed, comes back", async () => {
    const pac = await packed([stored("2.0.0", "long-definition.parquet")]);
    expect(digestOf((await firstOf(pac)).definition)).toBe(
      "3b2eebb28615ad8088c0120fb1a6eb9eda0051aaa8844f75df1a934e78a26083",
    );
    expect(await linesOf(pac)).toEqual([
      '{"station":"station number 299"}',
      '{"station":"elsewhere"}',
    ]);
  });

  test("`means` and `column_type` keep their text, and give columns their types", async () => {
    const file = stored("2.0.0", "meanings.pac");
    expect(JSON.parse(await unpacked([file]))).toEqual({
      day: "2024-02-29",
      time: "09:30",
      local: "2024-02-29 09:30:00",
      zoned: "2024-02-29T09:30:00+01:00",
      total: "3",
      took: "PT5.5S",
      term: "P14M3DT1.500S",
      seen: { $cbor: "a10181781b323032342d30332d30315430393a33303a30302e3030303030305a" },
    });
    const { schema } = tableFromIPC(await unpacked([file], { to: "arrow" }));
    expect(schema.fields.map(({ type }) => String(type))).toEqual([
      "Date32<DAY>",
      "Time64<MICROSECOND>",
      "Timestamp<MICROSECOND>",
      "Timestamp<NANOSECOND, UTC>",
      "Decimal[18e+2]",
      "Duration<MICROSECOND>",
      "Interval<MONTH_DAY_NANO>",
      "Map<{key:Int32, value:List<Timestamp<MICROSECOND, Europe/Oslo>>}>",
    ]);
  });

  test("a log opens, and its `log` lets compacting infer it anew", async () => {
    const file = join(scratch(), "log.pac");
    copyFileSync(stored("2.0.0", "log.pac"), file);
    const lines = ['{"level":30,"msg":"up"}', '{"level":"warn","msg":"slow","req":{"ms":9}}'];
    expect(await linesOf(file)).toEqual(lines);
    await compactFile(file);
    // Any other file would keep its newest version, which is 1.
    expect((await firstOf(readFileSync(file))).definition.version).toBe(2n);
    expect(await linesOf(file)).toEqual(lines);
  });
});
