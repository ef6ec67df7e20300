import { readPacs } from "@pilpack/compression";
import { encodeStream } from "@pilpack/core";
import { JsonReader, parseJsonRecords } from "@pilpack/core/json";
import { treeOf } from "@pilpack/core/nesting";
import { Members } from "@pilpack/core/scan";
import { all, scratch, SEED } from "@pilpack/testing";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import {
  inferDefinition,
  inferFiles,
  packFiles,
  readFrames,
  readRecords,
  writeRecords,
} from "../index.js";
import { chunked } from "../testing/files.js";
import { file, packed, unpacked } from "../testing/jobs.js";
import { nestedRecords } from "../testing/nested.js";

const RUNS = { seed: SEED, numRuns: 50 };
/** With the more, objects come often enough to get code of their own. */
const REPEATS = fc.constantFrom(2, 15);
const SLOW = { timeout: 120_000 };

afterEach(() => vi.restoreAllMocks());

const linesOf = (records) => records.map((record) => `${record}\n`).join("");
const jsonl = (...records) =>
  file("in.jsonl", linesOf(records.map((each) => JSON.stringify(each))));

/** JSON with its keys in order, for comparing. */
const sorted = (text) =>
  JSON.stringify(parseJsonRecords(text), (_, value) => {
    if (typeof value === "bigint") return `${value}n`;
    const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
    return isObject
      ? ["object", ...Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))]
      : value;
  });

/** The first chunk is always the general reader's. */
const chunksOf = ([first, ...others], size = 2 ** 16) => [
  Buffer.from(`${first}\n`),
  ...chunked(linesOf(others), size),
];

const namesUnder = ({ children = [] }) =>
  [...children.values()].flatMap((node) => [node.name, ...namesUnder(node)]);

describe("nested records", SLOW, () => {
  test(
    "come back as they were, from one file, from appends and from files packed apart",
    { tags: "sweep" },
    async () => {
      const path = scratch("nested");
      let run = 0;
      await fc.assert(
        fc.asyncProperty(
          nestedRecords,
          fc.boolean(),
          fc.boolean(),
          async (runs, flat, isSwapped) => {
            const texts = (isSwapped ? runs.toReversed() : runs).map(linesOf);
            const [first, second] = texts.map((text) => file("in.jsonl", text));
            const expected = sorted(texts.join(""));
            expect(sorted(await unpacked([await packed([first, second])]))).toBe(expected);

            const log = `${path}${run++}.pac`;
            await packFiles([first], log, { flat });
            const { definition } = await packFiles([second], log, { append: true });
            expect(sorted(await unpacked([log], { definition }))).toBe(expected);
            const again = await packFiles([first, second], log, { append: true });
            expect(again.definition.version).toBe(definition.version);

            const apart = [await packed([first], { flat }), await packed([second])];
            expect(sorted(await unpacked([await packed(apart)]))).toBe(expected);
            expect(sorted(await unpacked([await packed(apart, { flat: true })]))).toBe(expected);
          },
        ),
        RUNS,
      );
    },
  );

  test(
    "are surveyed and read by generated code as by the general reader",
    { tags: "sweep" },
    async () => {
      const push = vi.spyOn(JsonReader.prototype, "push");
      const read = { alone: 0, besideFastPath: 0 };
      const outcome = async (reader, work) => {
        const notes = [];
        const result = await work({ onNote: (note) => notes.push(note) }).catch(String);
        read[reader] += push.mock.calls.splice(0).join("").length;
        return { result, notes };
      };
      const hex = async (frames) => Buffer.concat(await all(frames)).toString("hex");
      await fc.assert(
        fc.asyncProperty(
          nestedRecords,
          fc.constantFrom(2 ** 16, 700),
          REPEATS,
          async ([usual, odd], size, repeats) => {
            const chunks = chunksOf([...Array(repeats).fill(usual).flat(), ...odd], size);
            const survey = (sampleSize) => async () =>
              (await inferDefinition(chunks, { sampleSize })).text;
            expect(await outcome("besideFastPath", survey(1))).toEqual(
              await outcome("alone", survey(1e9)),
            );

            // The first Definition refuses some of the records.
            for (const sample of [chunksOf(usual), chunks]) {
              const { definition } = await inferDefinition(sample);
              push.mockClear();
              const general = async (options) => {
                const records = readRecords(definition, chunks, options);
                return hex(encodeStream(definition, records)).catch((error) =>
                  Promise.reject(records.locate(error)),
                );
              };
              expect(
                await outcome("besideFastPath", (options) =>
                  hex(readFrames(definition, chunks, options)),
                ),
              ).toEqual(await outcome("alone", general));
            }
          },
        ),
        RUNS,
      );
      expect(read.besideFastPath).toBeLessThan(0.6 * read.alone);
    },
  );

  test("are printed by generated code as by the general writer", async () => {
    const recordAt = vi.spyOn(Members.prototype, "recordAt");
    const decodeBatches = vi.spyOn(Members.prototype, "decodeBatches");
    let [printed, built] = [0, 0];
    const picks = fc.option(fc.array(fc.nat(), { minLength: 1, maxLength: 3 }));
    await fc.assert(
      fc.asyncProperty(
        nestedRecords,
        picks,
        fc.constantFrom("jsonl", "csv"),
        async (runs, chosen, to) => {
          const pacs = await packed([file("in.jsonl", linesOf(runs.flat()))]);
          const [pac] = await all(readPacs([pacs], { carriedOptions: { exact: true } }));
          const tree = treeOf(pac.definition);
          const names = tree ? namesUnder(tree) : pac.definition.fields.map(({ name }) => name);
          const fields = chosen?.map((at) => names[at % names.length]);
          const general = writeRecords(pac.definition, pac.records(), { format: to, fields });
          const expected = (await all(general)).join("");
          for (const spy of [recordAt, decodeBatches]) spy.mockClear();
          expect(await unpacked([pacs], { to, fields })).toBe(expected);
          printed += pac.count;
          built += decodeBatches.mock.calls.length > 0 ? pac.count : recordAt.mock.calls.length;
        },
      ),
      RUNS,
    );
    expect(built).toBeLessThan(0.5 * printed);
  });
});

const ORDERS = [
  {
    id: 1,
    user: { id: 7, geo: { town: "Oslo" } },
    items: [
      { sku: "A", cents: 250 },
      { sku: "B", cents: 5 },
    ],
  },
  { id: 2, user: null, items: [] },
  { id: 3, user: { id: 8, geo: { town: null } }, items: [{ sku: "C", cents: 1 }] },
];

const layoutOf = async (files, options) =>
  (await inferFiles(files, options)).definition.fields.map(({ name, type }) => `${name} ${type}`);

test("steady objects and lists get a field for each leaf, unless that is turned off", async () => {
  expect(await layoutOf([jsonl(...ORDERS)])).toEqual([
    "id I32",
    "user CBOR",
    "user.id I32",
    "user.geo.town STRING",
    "items[].sku ARRAY<STRING>",
    "items[].cents ARRAY<I32>",
  ]);
  expect(await layoutOf([jsonl(...ORDERS)], { flat: true })).toEqual([
    "id I32",
    "user CBOR",
    "items CBOR",
  ]);
});

const many = (make) => jsonl(...Array.from({ length: 300 }, (_, n) => ({ v: make(n) })));

test.each([
  ["a map of ids", (n) => ({ [`u${n}`]: n, [`u${n + 1}`]: n })],
  ["a map of a few words", (n) => ({ [`word${n % 40}`]: n, [`word${(n + 7) % 40}`]: n })],
  ["a ragged list", (n) => [{ a: n }, { b: n }]],
  ["lists in lists", (n) => [[{ a: n }]]],
  ["what is seldom an object", (n) => (n % 4 ? "text" : { a: n })],
])("%s stays CBOR", async (_, make) => {
  expect(await layoutOf([many(make)])).toEqual(["v CBOR"]);
});

test("an object's rare keys share a field, which takes later ones with no new version", async () => {
  const log = scratch("rare.pac");
  const { definition } = await packFiles([many((n) => ({ id: n, [`k${n}`]: true }))], log);
  expect(definition.fields.map(({ name }) => name)).toEqual(["v.id", "v.@fields"]);
  const later = await packFiles([jsonl({ v: { id: 1, nick: "x" } })], log, { append: true });
  expect(later.definition.version).toBe(0n);
});

test.each([[false], [true]])("a path picks a value out (flat: %s)", async (flat) => {
  const pacs = await packed([jsonl(...ORDERS)], { flat });
  expect(await unpacked([pacs], { fields: ["user.id", "items[].sku"] })).toBe(
    linesOf([
      '{"user":{"id":7},"items":[{"sku":"A"},{"sku":"B"}]}',
      '{"user":null,"items":[]}',
      '{"user":{"id":8},"items":[{"sku":"C"}]}',
    ]),
  );
  expect(await unpacked([pacs], { fields: ["id,user.geo.town"], to: "csv" })).toBe(
    "id,user.geo.town\n1,Oslo\n2,\n3,\n",
  );
  await expect(unpacked([pacs], { fields: ["id.x"] })).rejects.toThrow('there is no field "id.x"');
});

test("a table has a column for each leaf, and reads back, by a Definition or by an append", async () => {
  const log = scratch("orders.pac");
  const orders = ORDERS.with(2, {
    ...ORDERS[2],
    user: { id: null, geo: { town: "Bern" } },
    "a.b": 1,
  });
  const { definition } = await packFiles(
    [jsonl(...orders.map((each) => ({ ...each, "a.b": 1 })))],
    log,
  );
  const json = await unpacked([log]);
  const table = await unpacked([log], { to: "csv" });
  expect(table.split("\n", 2)).toEqual([
    "id,user,user.id,user.geo.town,items[].sku,items[].cents,a.b",
    '1,,7,Oslo,"[""A"",""B""]","[250,5]",1',
  ]);
  expect(await unpacked([await packed([file("t.csv", table)], { definition })])).toBe(json);
  const appended = await packFiles([file("t.csv", table)], log, { append: true });
  expect(appended.choices).toEqual([]);
  expect(await unpacked([log])).toBe(json + json);
});

test("a table's column keeps its name beside an object that would give a leaf the same", async () => {
  const pacs = await packed([file("t.csv", "a.b,n\nx,1\n"), jsonl({ a: { b: 2 } })]);
  expect(await unpacked([pacs])).toBe('{"a.b":"x","n":1}\n{"a":{"b":2}}\n');
});

test("values that a named Definition respells are counted by their paths", async () => {
  const at = (time) => ({ log: { steps: [{ at: time }] } });
  const { definition } = await inferFiles([jsonl(at("2024-01-01T00:00:00.001Z"))]);
  const { notes } = await packFiles([jsonl(at("2024-01-01T02:00:00.000+02:00"))], () => undefined, {
    definition,
  });
  expect(notes.map(({ message }) => message)).toEqual([
    expect.stringContaining('1 value of "log.steps[].at"'),
  ]);
});

test("a Definition of several hundred leaves is read and printed by generated code", async () => {
  const record = (n) =>
    Object.fromEntries(
      Array.from({ length: 15 }, (_, group) => [
        `g${group}`,
        (n + group) % 5 === 0
          ? undefined
          : Object.fromEntries(
              Array.from({ length: 20 }, (_, key) => [
                `k${key}`,
                [n * key * 999, `t${n}`, null, key > 9][(key + group) % 4],
              ]),
            ),
      ]),
    );
  const lines = Array.from({ length: 600 }, (_, n) => JSON.stringify(record(n)));
  const { definition } = await inferDefinition(chunksOf(lines));
  expect(definition.fields).toHaveLength(300);
  const push = vi.spyOn(JsonReader.prototype, "push");
  const recordAt = vi.spyOn(Members.prototype, "recordAt");
  const text = await unpacked([await packed([chunksOf(lines)], { definition })]);
  expect(
    text
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toEqual(lines.map((line) => JSON.parse(line)));
  expect(push.mock.calls.join("").length).toBeLessThan(linesOf(lines).length / 4);
  expect(recordAt.mock.calls.length).toBeGreaterThan(0);
  expect(recordAt.mock.calls.length).toBeLessThan(20);
});
